"""The rules of Ahorcado: no clock, chance or I/O."""
