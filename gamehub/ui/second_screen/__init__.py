"""The stage on a second display, such as a projector."""
