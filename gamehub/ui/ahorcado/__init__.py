"""The screens of Ahorcado."""
