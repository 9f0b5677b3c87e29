"""Freehand drawings: their strokes, their stored form and their undo history."""
