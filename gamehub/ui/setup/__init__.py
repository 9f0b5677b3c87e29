"""Before a match: the way of playing, who plays, and the options that fold away."""
