"""The flow of Ahorcado where everybody guesses at once."""
