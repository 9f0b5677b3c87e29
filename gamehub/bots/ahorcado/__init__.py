"""The computer rival at Ahorcado."""
