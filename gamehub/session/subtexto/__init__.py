"""The flow of Subtexto."""
