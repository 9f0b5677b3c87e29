"""The window: draws views and sends moves, and decides no rule."""
