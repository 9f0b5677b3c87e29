"""The command line. It needs no display and never imports Qt."""
