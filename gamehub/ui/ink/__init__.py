"""The canvas and the rendering of strokes."""
