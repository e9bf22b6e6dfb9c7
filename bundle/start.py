"""What the bundled program runs."""

import os
import sys

from checkers.__main__ import main


def spare_other_programs() -> None:
    """The system's own, such as gsettings for the theme, must not load the bundle's libraries."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original


def borrow_console() -> None:
    """A windowed program has no console. Started from one, it prints its messages there."""
    if sys.platform == "win32" and not (sys.stdout and sys.stderr):
        from ctypes import windll

        parent = -1
        if windll.kernel32.AttachConsole(parent):
            console = open("CONOUT$", "w", encoding="utf-8", buffering=1)  # noqa: PTH123, SIM115
            sys.stdout, sys.stderr = sys.stdout or console, sys.stderr or console


if __name__ == "__main__":
    spare_other_programs()
    borrow_console()
    main()
