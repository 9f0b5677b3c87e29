"""Ahorcado and Subtexto for a table. docs/contributing/architecture.md says what the public interface is."""

__version__ = "1.1.0"
