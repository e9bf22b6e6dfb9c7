"""The game without a window: matches, their timing and their storage. Not a public interface."""
