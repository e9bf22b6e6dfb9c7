"""What the two boards have in common: a grid that is clicked by mouse or by keyboard."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from checkers.ui.grid import Grid, Point
from checkers.ui.kit import Kit
from checkers.ui.scene import Scene

Target = TypeVar("Target")
_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class Board(Scene, Generic[Target]):
    """Draws a match and reports clicks; it decides nothing. Without `click` it is only shown."""

    merges_double_clicks = False

    def __init__(
        self, parent: tk.Misc, kit: Kit, ground: str, click: Callable[[Target], object] | None
    ) -> None:
        super().__init__(parent, ground)
        self.kit = kit
        self.cells = Grid(0, 0, 1, 0)
        self.cursor: Target | None = None
        self._click = click
        self._shows_cursor = kit.input.by_keyboard
        self._has_focus = False
        if click is None:
            return
        kit.controls["board"] = self
        self.configure(takefocus=True)
        self.bind("<Button-1>", self._on_press)
        self.bind("<FocusIn>", partial(self._on_focus, True))
        self.bind("<FocusOut>", partial(self._on_focus, False))
        for key, step in _ARROWS.items():
            self.bind(f"<{key}>", partial(self._on_key, step))
        for key in ("Return", "KP_Enter", "space"):
            self.bind(f"<{key}>", partial(self._on_key, None))

    @property
    def is_playable(self) -> bool:
        return self._click is not None

    @property
    def visible_cursor(self) -> Target | None:
        return self.cursor if self._has_focus and self._shows_cursor else None

    def place_of(self, target: Target) -> Point:
        """Return the column and the row on screen."""
        raise NotImplementedError

    def target_in(self, place: Point) -> Target | None:
        raise NotImplementedError

    def move_cursor(self, step: Point) -> None:
        raise NotImplementedError

    def centre_of(self, target: Target) -> Point:
        return self.cells.centre(*self.place_of(target))

    def target_at(self, x: int, y: int) -> Target | None:
        place = self.cells.place_at(x, y)
        return self.target_in(place) if place else None

    def _on_press(self, event: "tk.Event[tk.Misc]") -> None:
        if self.kit.input.is_second_click(event, same_widget=self.merges_double_clicks):
            return
        self.focus_set()
        if self._shows_cursor:
            self._shows_cursor = False
            self.redraw()
        if self._click and (target := self.target_at(event.x, event.y)) is not None:
            self._click(target)

    def _on_key(self, step: Point | None, _: object) -> None:
        """The first key only reveals the cursor, so that nothing unseen is clicked."""
        was_shown, self._shows_cursor = self._shows_cursor, True
        if was_shown and step:
            self.move_cursor(step)
        self.redraw()
        if was_shown and not step and self._click and self.cursor is not None:
            self._click(self.cursor)

    def _on_focus(self, has_focus: bool, _: object) -> None:
        self._has_focus = has_focus
        self._shows_cursor |= self.kit.input.by_keyboard
        self.redraw()
