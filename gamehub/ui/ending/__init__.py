"""The end of a match: the podium, the awards and the favourite drawing."""
