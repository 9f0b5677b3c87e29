"""The screens on which the drawings are laid out and voted on."""
