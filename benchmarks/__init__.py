"""Measurements of speed, strength and footprint. Each module says how to run it."""
