"""The Tk root. ttkbootstrap joins it when first needed, for a quick launch."""

import gc
import sys
import tkinter as tk
from tkinter import ttk

from PIL import ImageTk

from checkers.ui.art import emblems
from checkers.ui.palette import DARK, LIGHT, Palette

NAME = "checkers-caro"


def _introduce_to_windows() -> None:
    """Ask for real pixels rather than a stretched picture, and for our own task bar icon."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.user32.SetProcessDPIAware()
        windll.shell32.SetCurrentProcessExplicitAppUserModelID(NAME)


class Root(tk.Tk):
    def __init__(self) -> None:
        _introduce_to_windows()
        super().__init__(className=NAME)
        self._theme = ""
        self._icons: dict[tuple[str, int, str], ImageTk.PhotoImage] = {}
        ttk.Style(self).theme_use("default")  # The one theme that is the same on every system.
        # Tk copies the window's icon, so the image need not be kept.
        icon = ImageTk.PhotoImage(
            emblems.icon(256 if sys.platform == "darwin" else 64), master=self
        )
        self.iconphoto(True, str(icon))

    def icon(self, name: str, pixels: int, colour: str) -> str:
        """Return the image of one of the Bootstrap icons."""
        key = name, pixels, colour
        if key not in self._icons:
            from ttkbootstrap.style import IconRenderer

            self._icons[key] = ImageTk.PhotoImage(IconRenderer.render(*key), master=self)
        return str(self._icons[key])

    def theme_dialogs(self, palette: Palette) -> bool:
        """Theme ttkbootstrap's dialogs like the palette. If True, widgets must be built anew."""
        import ttkbootstrap

        theme = f"{NAME}-{'dark' if palette.is_dark else 'light'}"
        if theme == self._theme:
            return False
        if not self._theme:
            ttkbootstrap.Theme(
                name=NAME,
                primary=LIGHT.accent,
                success=LIGHT.accent,
                info=LIGHT.accent,
                warning=LIGHT.warning,
                danger=LIGHT.warning,
                light={"background": LIGHT.page, "foreground": LIGHT.text},
                dark={"background": DARK.page, "foreground": DARK.text},
            ).register()
            self.bind_class("TEntry", "<FocusIn>", "%W selection range 0 end; %W icursor end")
        ttkbootstrap.Style(theme)
        self._theme = theme
        return True

    def destroy(self) -> None:
        if self._theme:
            import ttkbootstrap

            ttkbootstrap.Style.instance = None  # It would outlive the root that it belongs to.
            gc.collect()  # Its images go now, on this thread, rather than on a search's.
        self._icons.clear()
        super().destroy()
