"""The flow of an evening, from one match to the next."""
