"""The list of finished matches."""

import time
import tkinter as tk
from collections.abc import Sequence

from checkers import Level
from checkers.app.match import Result
from checkers.app.replay import local_time
from checkers.ui import routes
from checkers.ui.screens.listing import Listing


class History(Listing):
    columns = (("column.date", 3), ("column.game", 2), ("column.level", 2), ("column.result", 2))

    def build(self, page: tk.Frame) -> tk.Widget:
        self._matches = self.store.finished()
        self.header(page, self.text("home.history"))
        rows = self.add_table(page)
        self.show(len(self._matches), "history.empty")
        return rows

    def row(self, index: int) -> Sequence[str]:
        match = self._matches[index]
        level = match.level if match.level in tuple(Level) else "two_players"
        result = self.text(f"history.{match.result}")
        if level == "two_players" and match.result != Result.DRAW:
            result = self.caro_winner(match.result)
        date = time.strftime(self.text("history.date"), local_time(match.ended_at))
        return date, self.text(f"{match.game}.name"), self.text(f"level.{level}"), result

    def open_row(self, index: int) -> None:
        listed = self._matches[index]
        if match := self.store.finished_match(listed.id):
            routes.replay_match(self.window, match, listed.ended_at)
        else:
            self.window.refresh()
