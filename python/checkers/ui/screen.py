"""What the window expects of a screen."""

import tkinter as tk
from typing import TYPE_CHECKING

from checkers.app.match import Result

if TYPE_CHECKING:
    from checkers.ui.window import Window

MARGIN = 20


class Screen:
    """Keeps its state in itself, not in widgets: a new theme or language builds them anew."""

    is_neon = False

    def __init__(self, window: "Window") -> None:
        self.window, self.kit, self.store = window, window.kit, window.store

    def text(self, key: str, **values: object) -> str:
        return self.window.text(key, **values)

    def caro_winner(self, result: str) -> str:
        """Name the side that won a Caro match. A result is that of the side drawn as X."""
        return self.text("caro.side_wins", side="X" if result == Result.WIN else "O")

    def build(self, page: tk.Frame) -> tk.Widget:
        """Fill the page, and return the widget that the keyboard starts on."""
        raise NotImplementedError

    def enter(self) -> None:
        """The screen has come into view."""

    def leave(self) -> None:
        """The screen is covered or closed. Nothing of it may stay running."""

    def escape(self) -> None:
        self.window.back()

    def undo(self) -> None:
        """Ctrl+Z was pressed."""

    def start_anew(self) -> None:
        """Ctrl+N was pressed."""

    def header(self, page: tk.Frame, title: str) -> tk.Frame:
        """Add a row with a way back and a title. It has room for more on the right."""
        kit = self.kit
        row = kit.frame(page)
        row.pack(fill="x", padx=kit.px(MARGIN), pady=(kit.px(16), kit.px(12)))
        kit.button(row, "back", self.text("back"), self.window.back, icon="arrow-left").pack(
            side="left"
        )
        kit.label(row, title, "heading").pack(side="left", padx=kit.px(16))
        return row

    def column(self, page: tk.Frame, widest: int, tallest: int) -> tk.Frame:
        """Return a frame that fills the page up to a size, and is centred in a larger one."""
        frame = self.kit.frame(page)
        frame.pack_propagate(False)

        def fit(event: "tk.Event[tk.Frame]") -> None:
            width, height = (
                min(event.width, self.kit.px(widest)),
                min(event.height, self.kit.px(tallest)),
            )
            frame.place(relx=0.5, rely=0.5, anchor="center", width=width, height=height)

        page.bind("<Configure>", fit)
        return frame

    def centred_card(self, page: tk.Frame, width: int) -> tk.Frame:
        card, inside = self.kit.card(page, padding=28)
        card.place(relx=0.5, rely=0.48, anchor="center", width=self.kit.px(width))
        return inside
