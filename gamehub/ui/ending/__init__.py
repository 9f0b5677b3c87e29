"""The end of any match: the podium and the awards."""
