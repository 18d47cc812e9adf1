"""What Hints says of a game in progress. None of it names the answer."""
