"""The Spelling Bee page."""
