"""A list on paper: exercises to photocopy, and their answer key."""
