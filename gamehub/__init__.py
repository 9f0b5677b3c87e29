"""Ahorcado and Subtexto for a table. docs/architecture.md says what the public interface is."""

__version__ = "1.1.0"
