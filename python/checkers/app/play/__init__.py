"""Playing a match: which one, and its timing."""
