"""An evening: its set-up, the table between its matches, and the crowning."""
