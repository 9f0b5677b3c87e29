"""How many parts the figure has. Apart from the rules, which the home screen's art can spare."""

PARTS = 6
