"""The keys that work on every screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from checkers.ui import desktop, routes

if TYPE_CHECKING:
    from checkers.ui.window import Window


def bind(window: "Window") -> None:
    def handle(action: Callable[[], object], event: object) -> str:
        window.kit.input.on_key(event)
        action()
        return "break"

    actions: dict[str, Callable[[], object]] = {
        "Escape": lambda: window.screen.escape(),
        "F1": lambda: routes.how_to_play(window),
    }
    shortcuts: dict[str, Callable[[], object]] = {
        "z": lambda: window.screen.undo(),
        "n": lambda: window.screen.start_anew(),
        "o": lambda: routes.choose_file(window),
    }
    for letter, action in shortcuts.items():
        for key in (letter, letter.upper()):  # Caps Lock changes the key's name.
            actions[f"{desktop.shortcut_key(window.root)}-{key}"] = action
    for sequence, action in actions.items():
        window.root.bind(f"<{sequence}>", partial(handle, action))
    window.root.bind("<Key>", window.kit.input.on_key)
