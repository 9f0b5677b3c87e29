"""Rules, words and saved scores. Never imports Qt."""
