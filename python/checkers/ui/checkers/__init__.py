"""How checkers looks, and its own screens."""
