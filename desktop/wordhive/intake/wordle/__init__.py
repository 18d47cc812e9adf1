"""Reading what comes in for Wordle and its kin, and merging it into a game."""
