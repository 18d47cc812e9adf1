"""Wordle boards in a picture, one or many."""
