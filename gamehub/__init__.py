"""Ahorcado and Subtexto for one laptop. The public interface is the command line and its files."""

__version__ = "1.0.0"
