"""Pictures, drawn with Pillow because the canvas of Tk does not smooth edges."""
