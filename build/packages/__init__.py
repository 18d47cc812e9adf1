"""The downloads: PyInstaller freezes the program, and each system wraps it in its own way."""
