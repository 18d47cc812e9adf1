"""What is told to a player: reasons, reviews, and fixes for the colours."""
