"""The local server: it sends scenes to phones and receives their requests. It has no Qt."""
