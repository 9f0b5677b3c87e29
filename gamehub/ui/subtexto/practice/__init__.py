"""The practice round against three scripted players."""
