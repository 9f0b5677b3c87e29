"""The end of a Subtexto match: its drawings round the podium, and the favourite."""
