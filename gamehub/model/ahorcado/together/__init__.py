"""Ahorcado where everybody guesses at once, each on a board of their own."""
