"""A match's drawings, on the screen and as files."""
