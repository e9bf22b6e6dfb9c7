"""Studying a record: its edits, its analysis and its review."""
