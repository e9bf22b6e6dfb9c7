"""The window, its stack of screens and its keys."""
