"""The window: the only place for Tk and Pillow. Not a public interface."""
