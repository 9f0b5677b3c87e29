"""The screens on which players read their words and draw."""
