"""Setting up Ahorcado: for a table, for one player, or as a lesson."""
