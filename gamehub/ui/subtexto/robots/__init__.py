"""What the screens of Subtexto add for a match with the robots."""
