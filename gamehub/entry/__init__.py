"""Joins the window, the phones and the bots, which never import each other."""
