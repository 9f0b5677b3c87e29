"""What every game is built on: states, moves, matches, results and game files."""
