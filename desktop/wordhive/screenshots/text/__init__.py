"""Words in a picture: its lines of text, and which of them are a Bee's found words."""
