"""Players' names, and renaming, merging or removing a player."""
