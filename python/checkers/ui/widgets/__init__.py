"""What screens are made of: the widgets of ttkbootstrap in our themes, and the board."""
