"""Checkers, as the app plays and studies it."""
