"""Setting up Subtexto."""
