"""Wordle: its rules, the odds of each answer, and the search for the best guess."""
