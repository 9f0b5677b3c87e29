"""The rules of Subtexto: no clock, chance or I/O."""
