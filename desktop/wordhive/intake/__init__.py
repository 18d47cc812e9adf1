"""The one way in: working out what a paste, a drop or a file is."""
