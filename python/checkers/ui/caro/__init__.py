"""How Caro looks, and its own screens."""
