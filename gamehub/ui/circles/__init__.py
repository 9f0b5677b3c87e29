"""Families and classes, which players call groups."""
