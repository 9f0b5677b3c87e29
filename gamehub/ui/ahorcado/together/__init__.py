"""The screens of Ahorcado where everybody guesses at once."""
