"""The ttkbootstrap root, themed to match the palettes."""

import ttkbootstrap
from PIL import ImageTk

from checkers.ui.art import emblems
from checkers.ui.palette import DARK, LIGHT, Palette

NAME = "checkers-caro"


def create() -> ttkbootstrap.App:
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
    root = ttkbootstrap.App(theme=f"{NAME}-light", iconphoto=None, className=NAME)
    # Tk copies the icon, so the image need not be kept.
    root.iconphoto(True, ImageTk.PhotoImage(emblems.icon(64), master=root))  # type: ignore[arg-type]
    return root


def use(root: ttkbootstrap.App, palette: Palette) -> None:
    """Give ttkbootstrap's own widgets, such as its file dialog, the palette's lightness."""
    theme = f"{NAME}-{'dark' if palette.is_dark else 'light'}"
    if root.style.theme_use() != theme:
        root.style.theme_use(theme)
    root.configure(background=palette.page)
