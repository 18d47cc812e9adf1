"""Wordhive: an offline solver for Wordle and the Spelling Bee."""

__version__ = "1.2.0"
