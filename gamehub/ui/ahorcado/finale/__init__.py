"""The show that ends an Ahorcado match."""
