"""Reading a file on another thread, so that a large one does not freeze the window."""

import tkinter as tk
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from checkers.app import files
from checkers.app.job import Job
from checkers.app.notice import Cause
from checkers.app.replay import CheckersReplay, Replay
from checkers.ui.progress import Progress
from checkers.ui.screen import Screen
from checkers.ui.screens.file_games import FileGames
from checkers.ui.screens.replay import ReplayScreen

if TYPE_CHECKING:
    from checkers.ui.window import Window


def _read(path: Path, progress: list[float], stop: Event) -> list[Replay] | str:
    """Return the file's games, or why it cannot be read."""
    games: list[Replay] = []
    try:
        for game, progress[0] in files.replays_in(path):
            if stop.is_set():
                break
            games.append(game)
    except OSError as error:
        return Cause.of(error)
    except ValueError as error:
        return error.args[0] if isinstance(error.args[0], str) else str(error)
    return games


class Loading(Screen):
    def __init__(self, window: "Window", path: Path) -> None:
        super().__init__(window)
        self._path = path

    def build(self, page: tk.Frame) -> tk.Widget:
        kit, px = self.kit, self.kit.px
        inside = self.centred_card(page, 480)
        kit.paragraph(inside, self.text("file.reading", name=self._path.name), "strong").pack(
            fill="x"
        )
        self._bar = Progress(inside, kit)
        self._bar.pack(fill="x", pady=px(20))
        cancel = kit.button(inside, "cancel", self.text("cancel"), self.window.back)
        cancel.pack(anchor="e")
        return cancel

    def enter(self) -> None:
        progress = [0.0]
        work = partial(_read, self._path, progress)
        self._job = Job(
            self.window.root,
            work,
            self._on_read,
            lambda: self._bar.show(progress[0]),
            abandonable=True,
        )

    def leave(self) -> None:
        self._job.cancel()

    def _on_read(self, games: list[Replay] | str) -> None:
        if isinstance(games, str):
            self.window.back()
            self.window.tell("file.unreadable", warning=True, name=self._path.name, cause=games)
        elif len(games) == 1:
            self.window.replace(ReplayScreen(self.window, games[0]))
        else:
            records = [game.record for game in games if isinstance(game, CheckersReplay)]
            self.window.replace(FileGames(self.window, self._path.name, records))
