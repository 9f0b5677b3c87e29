"""The window's use of the saved data: opening it, backups, and what is shown when it fails."""
