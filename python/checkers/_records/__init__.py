"""The record of a game, and a reader and a writer for each format."""
