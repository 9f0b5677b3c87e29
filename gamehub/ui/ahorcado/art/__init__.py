"""Ahorcado's pictures: the bear, the meadow and the robots."""
