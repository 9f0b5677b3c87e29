"""GameHub: party games for one table. Start at docs/contributing/architecture.md."""

__version__ = "2.0.0"
