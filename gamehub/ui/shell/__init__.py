"""The window itself: starting, moving between screens, and showing the open match."""
