"""The web server that phones talk to. It knows no game."""
