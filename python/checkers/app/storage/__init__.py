"""What the player keeps, in one SQLite file."""
