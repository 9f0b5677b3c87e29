"""The beats of the reveal. Each is staged from its scene alone, so it can tell nothing more."""
