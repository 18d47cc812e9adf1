"""What one tile or cell shows: its letter and its colour."""
