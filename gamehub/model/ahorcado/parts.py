"""How many parts the figure has: a module of its own, so that art need not import the rules."""

PARTS = 6
