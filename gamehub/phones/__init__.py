"""The local server: it sends scenes to phones and receives their requests. No Qt, and no rule."""
