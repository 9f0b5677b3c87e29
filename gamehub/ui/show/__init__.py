"""The lit stage, and what moves on it. A frame depends on nothing but the time."""
