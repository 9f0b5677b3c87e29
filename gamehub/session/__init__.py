"""The flow of a match: requests go in, and scenes and events come out. Never imports Qt."""
