"""Computer players: given what a seat sees, they give its move. No Qt."""
