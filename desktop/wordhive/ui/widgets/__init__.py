"""Widgets that both pages use."""
