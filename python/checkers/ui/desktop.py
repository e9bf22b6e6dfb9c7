"""What differs between Windows, macOS and Linux."""

import os
import tkinter as tk
from collections.abc import Callable
from threading import Event

from checkers.ui.grid import Point

SMALLEST = (860, 520)
"""The window's least size at 100% scaling."""
_TRIMMINGS = (16, 80)
"""Room on the screen for the window's frame, its title and a task bar, at 100% scaling."""


def system(widget: tk.Misc) -> str:
    """Return x11, win32 or aqua."""
    return str(widget.tk.call("tk", "windowingsystem"))


def shortcut_key(widget: tk.Misc) -> str:
    return "Command" if system(widget) == "aqua" else "Control"


def system_scale(root: tk.Tk) -> float:
    """Return 1.5 at 150% scaling. macOS scales the whole window itself."""
    if system(root) == "aqua":
        return 1.0
    dpi = root.winfo_fpixels("1i")
    if system(root) == "x11" and can_draw_any_language(root):
        # Desktops set Xft.dpi, which Tk obeys in fonts but does not report. An em space tells it.
        dpi = int(root.tk.call("font", "measure", ("sans-serif", 72), "\u2003")) or dpi
        root.tk.call("tk", "scaling", dpi / 72)
    return dpi / 96


def screen_size(root: tk.Tk) -> Point:
    return root.winfo_screenwidth(), root.winfo_screenheight()


def fitting_scale(screen: Point, wanted: float) -> float:
    """Return the nearest scale at which the smallest window is whole on the screen."""
    most = min(screen[axis] / (SMALLEST[axis] + _TRIMMINGS[axis]) for axis in (0, 1))
    return min(max(round(wanted * 4) / 4, 1), most)


def open_at(root: tk.Tk, size: Point, scale: float) -> None:
    """Size the window, within the screen. No position is remembered: its monitor may be gone."""
    room = [screen_size(root)[axis] / scale - _TRIMMINGS[axis] for axis in (0, 1)]
    fitted = [max(min(size[axis], room[axis]), SMALLEST[axis]) for axis in (0, 1)]
    width, height = (round(side * scale) for side in fitted)
    left, top = (round(max(room[axis] - fitted[axis], 0) * scale / 2) for axis in (0, 1))
    root.minsize(round(SMALLEST[0] * scale), round(SMALLEST[1] * scale))
    # X11 reports all monitors as one screen, so there the window manager finds the place.
    root.geometry(f"{width}x{height}" + ("" if system(root) == "x11" else f"+{left}+{top}"))


def is_maximised(root: tk.Tk) -> bool:
    zoomed = system(root) == "x11" and root.getboolean(
        root.tk.call("wm", "attributes", root, "-zoomed")
    )
    return zoomed or root.state() == "zoomed"


def can_draw_any_language(root: tk.Tk) -> bool:
    """On X11, a Tk built without Xft garbles Vietnamese."""
    if system(root) != "x11":
        return True
    try:
        return str(root.tk.call("tk::pkgconfig", "get", "fontsystem")) == "xft"
    except tk.TclError:  # Too old to tell. The Tk of every distribution has Xft.
        return True


def system_languages(root: tk.Tk) -> list[str]:
    """Tcl asks the environment, the Windows registry or macOS, but not GNU's LANGUAGE."""
    return [*os.environ.get("LANGUAGE", "").split(":"), str(root.tk.call("::msgcat::mclocale"))]


def system_is_dark(_: Event) -> bool:
    """Ask the system, which may start a process: call this as a job."""
    import darkdetect

    return bool(darkdetect.isDark())


def bind_wheel(widget: tk.Misc, scroll: Callable[[float], object]) -> None:
    """Report the wheel in rows, downwards. Tk 8.6 tells it in three different ways."""
    rows_per_unit = 1 if system(widget) == "aqua" and tk.TkVersion < 8.7 else 3 / 120
    widget.bind("<MouseWheel>", lambda event: scroll(-event.delta * rows_per_unit))
    if system(widget) == "x11":
        widget.bind("<Button-4>", lambda _: scroll(-3))
        widget.bind("<Button-5>", lambda _: scroll(3))


def add_mac_menus(
    root: tk.Tk, text: Callable[[str], str], commands: dict[str, Callable[[], object]]
) -> None:
    """Give the application menu About, Settings and a Quit that saves, and add a File menu."""
    root.createcommand("::tk::mac::Quit", commands["quit"])
    root.createcommand("::tk::mac::ShowPreferences", commands["settings"])
    if old := root.children.get("menus"):
        old.destroy()
    bar = tk.Menu(root, name="menus")
    application, file = tk.Menu(bar, name="apple", tearoff=False), tk.Menu(bar, tearoff=False)
    application.add_command(label=text("about.title"), command=commands["about"])
    file.add_command(label=text("home.open"), command=commands["open"], accelerator="Command-O")
    bar.add_cascade(menu=application)
    bar.add_cascade(menu=file, label=text("menu.file"))
    root.configure(menu=bar)
