"""A Spelling Bee's hive in a picture."""
