"""The users' own word lists: the shelf, the editor and importing."""
