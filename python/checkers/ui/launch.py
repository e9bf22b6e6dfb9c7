"""Opening the window, or saying in one line why it cannot be."""

import gc
import signal
from pathlib import Path

_NO_TK = (
    "this Python has no Tk: install python3-tk (Debian, Ubuntu), python3-tkinter (Fedora) or "
    "python-tk (Homebrew), or on Windows choose tcl/tk in Python's installer"
)


class CannotOpenError(Exception):
    """Its message says what to install or do."""


def run(folder: Path, language: str | None, file: Path | None) -> None:
    gc.disable()  # Starting up makes many objects and no garbage, and collecting them slows it.
    try:
        import tkinter
    except ImportError as error:
        raise CannotOpenError(_NO_TK) from error
    from checkers.ui.shell.window import Window

    try:
        window = Window(folder, language)
    except tkinter.TclError as error:
        cause = str(error).splitlines()[0]
        if "display" in cause:
            raise CannotOpenError(
                f"{cause}: start the game from a desktop, or set DISPLAY"
            ) from error
        raise CannotOpenError(f"Tk cannot start ({cause}): reinstall Python's Tk") from error
    gc.freeze()
    gc.enable()
    if file:
        window.stack.read(file)
    # Python would see Ctrl-C only at Tk's next event. Every step is saved, so it may end at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.root.mainloop()
