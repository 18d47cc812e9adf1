"""Screenshots: pixels in, a board or a hive out."""
