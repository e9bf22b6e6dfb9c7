"""A progress bar."""

import tkinter as tk

from checkers.ui.kit import Kit


class Progress(tk.Frame):
    def __init__(self, parent: tk.Misc, kit: Kit) -> None:
        super().__init__(parent, background=kit.palette.control, height=kit.px(8))
        self._done = tk.Frame(self, background=kit.palette.accent)

    def show(self, share: float) -> None:
        self._done.place(relwidth=share, relheight=1)
