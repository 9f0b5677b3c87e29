"""Subtexto for one or two people, with robots who draw."""
