"""The phases of Subtexto, and who may ask for what in each."""
