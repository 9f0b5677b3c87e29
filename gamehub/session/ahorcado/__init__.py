"""The flow of Ahorcado."""
