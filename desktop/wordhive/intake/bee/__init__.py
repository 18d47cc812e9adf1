"""Reading what comes in for the Spelling Bee, and merging it into a game."""
