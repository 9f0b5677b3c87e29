"""The practice round against three robots."""
