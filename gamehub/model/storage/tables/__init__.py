"""Reading and writing each kind of saved data."""
