"""What the user has stored: puzzles, settings, what was learned, and imported lists."""
