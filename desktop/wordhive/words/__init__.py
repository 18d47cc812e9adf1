"""Word lists, and what is known about each word."""
