"""A match of Subtexto to look at again, and to save as pictures."""
