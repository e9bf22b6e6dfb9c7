"""A player for the real window, who has only a mouse and a keyboard."""

import time
import tkinter as tk

from checkers.app.checkers_match import CheckersMatch
from checkers.ui import desktop
from checkers.ui.window import Window

PATIENCE_SECONDS = 30
_INTERPRETERS = []
"""Tcl aborts if a closed window's interpreter is collected on a search's thread."""


class Robot:
    def __init__(self, folder, language="en"):
        self.window = Window(folder, language)
        self.root = self.window.root
        _INTERPRETERS.append(self.root.tk)
        self.is_open = True
        self._errors = []
        self._clock = 0
        self.root.report_callback_exception = lambda _, error, __: self._errors.append(error)
        self.wait_until(self.root.winfo_viewable)
        self.take_focus()

    @property
    def screen(self):
        return self.window.screen

    @property
    def screen_name(self):
        return type(self.screen).__name__

    @property
    def match(self):
        return self.screen.match

    @property
    def controls(self):
        return self.window.kit.controls

    def take_focus(self):
        self.root.focus_lastfor().focus_force()
        self.settle()

    def settle(self):
        """Handle what is pending. An exception in any callback is raised here."""
        if self.is_open:
            self.root.update()
        if self._errors:
            raise self._errors.pop()

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        self.settle()
        while not condition():
            assert time.monotonic() < deadline, "the window is stuck"
            time.sleep(0.001)
            self.settle()

    def wait_for_turn(self):
        self.wait_until(lambda: not self.match.cpu_to_move)

    def resize(self, width, height):
        self.root.geometry(f"{width}x{height}")
        self.settle()
        self.wait_until(lambda: not any(getattr(each, "_resizing", 0) for each in self.widgets()))

    def click_at(self, widget, x, y, *, quickly=False):
        """`quickly` makes it the second click of a double click."""
        self._clock += 100 if quickly else 1000
        root_x, root_y = widget.winfo_rootx() + x, widget.winfo_rooty() + y
        where = {"x": x, "y": y, "rootx": root_x, "rooty": root_y, "time": self._clock}
        for event in ("<Motion>", "<Button-1>", "<ButtonRelease-1>"):
            if widget.winfo_exists():
                widget.event_generate(event, **where)
        self.settle()

    def press(self, *names):
        for name in names:
            control = self.controls[name]
            assert control.winfo_viewable(), f"{name} is not on screen"
            self.click_at(control, control.winfo_width() // 2, control.winfo_height() // 2)

    def click(self, *targets, quickly=False):
        for target in targets:
            board = self.screen.board
            self.click_at(board, *board.centre_of(target), quickly=quickly)

    def key(self, *keys):
        for key in keys:
            if self.root.focus_get() is None:
                self.take_focus()
            key = key.replace("Ctrl", desktop.shortcut_key(self.root))
            self.root.focus_get().event_generate(f"<{key}>" if "-" in key else f"<Key-{key}>")
            self.settle()

    def tab_to(self, name):
        for _ in range(40):
            if self.root.focus_get() is self.controls[name]:
                return
            self.key("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    def targets(self):
        """What a click on the board could usefully hit next."""
        match = self.match
        if isinstance(match, CheckersMatch):
            return sorted(match.landings or match.movable)
        board = self.screen.board
        size = range(match.board.size)
        cells = (board.target_in((column, row)) for row in size for column in size)
        taken = set(match.board.moves)
        return [cell for cell in cells if cell not in taken]

    def play(self, random, until=lambda match: False, click=None):
        """Play at random to the end, or until a condition holds on the player's turn."""
        self.wait_for_turn()
        while self.match.result is None and not until(self.match):
            (click or self.click)(random.choice(self.targets()))
            self.wait_for_turn()

    def widgets(self, parent=None):
        for child in (parent or self.root).winfo_children():
            yield child
            yield from self.widgets(child)

    def words(self):
        """All the text on screen."""
        found = []
        for widget in filter(tk.Misc.winfo_viewable, self.widgets()):
            if isinstance(widget, tk.Canvas):
                texts = (item for item in widget.find_all() if widget.type(item) == "text")
                found += [widget.itemcget(item, "text") for item in texts]
            elif "text" in widget.keys():  # noqa: SIM118
                found.append(str(widget["text"]))
        return "\n".join(found)

    def is_enabled(self, name):
        return not self.controls[name].instate(["disabled"])

    def timers(self):
        return self.root.tk.splitlist(self.root.tk.call("after", "info"))

    def close(self):
        if self.is_open:
            self.is_open = False
            self.root.tk.call(self.root.protocol("WM_DELETE_WINDOW"))
            self.settle()
