"""The screen on which the table guesses, and its parts."""
