"""The Tk root."""

import gc
import sys

import ttkbootstrap as ttk
from PIL import ImageTk

from checkers.ui.canvas.icon import icon
from checkers.ui.platform import APP_ID, desktop


class Root(ttk.App):
    def __init__(self) -> None:
        super().__init__(className=APP_ID, iconphoto=None)
        if sys.platform == "win32":  # In place of ttkbootstrap's, and the same as the shortcut's.
            from ctypes import windll

            windll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_ID)
        if desktop.system(self) == "aqua":  # There, Ctrl+A goes to the start of the line.
            for name in ("TEntry", "TSpinbox", "Text"):
                self.unbind_class(name, "<Control-a>")
        self.unbind_all("<Map>")  # For ttkbootstrap's ScrolledFrame, at a cost to every widget.
        # Tk copies the window's icon, so the image need not be kept.
        image = ImageTk.PhotoImage(icon(256 if sys.platform == "darwin" else 64), master=self)
        self.iconphoto(True, str(image))

    def destroy(self) -> None:
        self.style.clear_image_cache()
        gc.collect(1)  # Images go now, on this thread, rather than on a search's.
        super().destroy()
