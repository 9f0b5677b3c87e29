"""Short sounds, and the speaker that plays them."""
