"""What differs between Windows, macOS and Linux."""

APP_ID = "checkers-caro"
"""By which a desktop matches the window to its shortcut."""
