"""The screens of Subtexto."""
