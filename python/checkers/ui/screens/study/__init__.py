"""The study board and its panes."""
