"""The flow of Subtexto with the robots: what it adds to the phases of the full game."""
