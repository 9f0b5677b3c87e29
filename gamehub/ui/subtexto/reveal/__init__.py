"""The reveal. Each of its steps, or beats, is staged from its own scene alone."""
