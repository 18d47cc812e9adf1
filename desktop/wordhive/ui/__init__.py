"""The window. Widgets draw a state and report what the user did; they hold no rule."""
