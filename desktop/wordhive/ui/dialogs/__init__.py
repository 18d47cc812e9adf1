"""Windows beside the main one. None is modal."""
