"""Backups, checks for damage, and recovery."""
