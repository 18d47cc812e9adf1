"""What is told to a player: hints, reasons, reviews, and fixes for the colours."""
