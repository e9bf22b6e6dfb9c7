"""Asking for a file: with the system's own dialog, or on Linux with ttkbootstrap's, translated."""

from pathlib import Path
from typing import TYPE_CHECKING

from ttkbootstrap import Querybox

from checkers.ui import desktop

if TYPE_CHECKING:
    from checkers.ui.window import Window


def _prepare(window: "Window") -> None:
    """The catalogue's `dialog.` keys are the English words that ttkbootstrap looks up."""
    if desktop.system(window.root) == "x11" and window.root.theme_dialogs(window.kit.palette):
        window.refresh()
    call, language = window.root.tk.call, window.text.language
    call("::msgcat::mclocale", language)
    for english, translated in window.text.section("dialog.").items():
        call("namespace", "eval", "::", ("::msgcat::mcset", language, english, translated))


def _chosen(window: "Window", name: str | None) -> Path | None:
    if not name:
        return None
    window.last_folder = str(Path(name).parent)
    return Path(name)


def ask_to_open(window: "Window") -> Path | None:
    _prepare(window)
    games = (window.text("file.games"), ("*.pdn", "*.psq", "*.PDN", "*.PSQ"))
    kinds = [games, (window.text("dialog.All Files"), ("*",))]
    name = Querybox.get_open_filename(
        window.root,
        title=window.text("dialog.Open"),
        filetypes=kinds,
        initialdir=window.last_folder,
    )
    return _chosen(window, name)


def ask_to_save(window: "Window", suggestion: str) -> Path | None:
    _prepare(window)
    suffix = Path(suggestion).suffix
    name = Querybox.get_save_filename(
        window.root,
        title=window.text("dialog.Save As"),
        filetypes=[(window.text("file.games"), (f"*{suffix}",))],
        initialdir=window.last_folder,
        initialfile=suggestion,
        defaultextension=suffix,
    )
    return _chosen(window, name)
