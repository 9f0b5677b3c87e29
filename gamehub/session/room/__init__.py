"""The room: who is here today, who gets in, and what their phones may ask."""
