"""An evening of several matches: its programme, its points and its awards."""
