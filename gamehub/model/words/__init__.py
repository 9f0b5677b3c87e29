"""Built-in words, players' own lists, and dealing without repeats."""
