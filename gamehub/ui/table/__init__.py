"""What both games share around a match: set-up, the host, the menu and the ending."""
