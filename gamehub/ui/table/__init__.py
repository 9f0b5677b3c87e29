"""What all games share during a match: curtains, the menu, and coming and going."""
