"""What playing either game looks like from the window's side."""

import time
import tkinter as tk
from tkinter import ttk
from typing import TYPE_CHECKING, Generic, TypeVar

from checkers.app.caro_match import CaroMatch
from checkers.app.checkers_match import CheckersMatch
from checkers.app.driver import Driver
from checkers.ui import routes
from checkers.ui.kit import FontName, enable
from checkers.ui.screen import Screen
from checkers.ui.screens.question import Question

if TYPE_CHECKING:
    from checkers.ui.window import Window

M = TypeVar("M", CheckersMatch, CaroMatch)


class Play(Screen, Generic[M]):
    """`seconds` is the time played so far, or None for an unsaved practice match."""

    _undo_button: ttk.Button

    def __init__(self, window: "Window", match: M, seconds: float | None) -> None:
        super().__init__(window)
        self._is_from_replay: bool = seconds is None
        save = None if seconds is None else self.store.save
        self.driver: Driver[M] = Driver(match, window.root, self._on_change, save, seconds or 0)
        self._first: M = match
        self._shown: M = match

    @property
    def match(self) -> M:
        return self.driver.match

    def draw(self, *, slide: bool = False) -> None:
        """Bring the widgets up to date with the match."""
        enable(self._undo_button, self.driver.can_undo)

    def sound_of_step(self, before: M) -> str:
        return "move"

    def enter(self) -> None:
        self.driver.start()

    def leave(self) -> None:
        self.driver.stop()

    def undo(self) -> None:
        self.driver.undo()

    def restart_practice(self, match: M) -> None:
        """A practice match gives way only to another, so that the saved one is never touched."""
        window = self.window

        def restart() -> None:
            window.back()
            window.replace(type(self)(window, match, None))

        if self.driver.can_undo and self.match.result is None:
            window.open(Question(window, "restart_practice", {"restart_practice.yes": restart}))
        else:
            window.replace(type(self)(window, match, None))

    def replay(self) -> None:
        routes.replay_match(self.window, self.match, time.time())

    def back_button(self, parent: tk.Misc, *, with_text: bool) -> ttk.Button:
        key, icon = ("back", "arrow-left") if self._is_from_replay else ("home", "house")
        return self.kit.button(
            parent, "back", self.text(key) if with_text else "", self.window.back, icon=icon
        )

    def undo_button(self, parent: tk.Misc, font: FontName) -> ttk.Button:
        text, icon = self.text("undo"), "arrow-counterclockwise"
        self._undo_button = self.kit.button(parent, "undo", text, self.undo, icon=icon, font=font)
        return self._undo_button

    def help_button(self, parent: tk.Misc) -> ttk.Button:
        return self.kit.button(
            parent, "help", "", lambda: routes.how_to_play(self.window), icon="question-lg"
        )

    def settings_button(self, parent: tk.Misc) -> ttk.Button:
        return self.kit.button(
            parent, "settings", "", lambda: routes.settings(self.window), icon="gear"
        )

    def _on_change(self, match: M, stepped: bool) -> None:
        before, self._shown = self._shown, match
        self.draw(slide=stepped and self.store.settings.motion)
        if stepped:
            self.window.sound(match.result or self.sound_of_step(before))
