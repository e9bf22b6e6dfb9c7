"""The games of a file, searchable by player and event."""

import tkinter as tk
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from checkers import pdn
from checkers.app.replay import CheckersReplay
from checkers.ui import routes
from checkers.ui.screens.listing import Listing

if TYPE_CHECKING:
    from checkers.ui.window import Window

_SEARCHED = ("Black", "White", "Event")


def _folded(text: str) -> str:
    """Without case or accents, so that "duc" finds "Đức"."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("đ", "d"))
    return (
        letters
        if letters.isascii()
        else "".join(c for c in letters if not unicodedata.combining(c))
    )


class FileGames(Listing):
    columns = (
        ("column.number", 2),
        ("black", 5),
        ("white", 5),
        ("column.event", 6),
        ("column.result", 4),
    )

    def __init__(self, window: "Window", name: str, games: list[pdn.Game]) -> None:
        super().__init__(window)
        self._name, self._games, self._query = name, games, ""
        self._found: Sequence[int] = range(len(games))

    def build(self, page: tk.Frame) -> tk.Widget:
        kit, px = self.kit, self.kit.px
        header = self.header(page, kit.shortened(self._name, "heading", px(260)))
        track, field = kit.track(header, padx=10)
        track.pack(side="right", fill="y")
        kit.label(field, self.text("file.search"), "small", muted=True).pack(
            side="left", padx=(0, px(8))
        )
        self._entry = kit.entry(field, "search", 18)
        self._entry.pack(side="left", fill="y")
        self._entry.insert(0, self._query)
        # Validation sees every edit, pasting included.
        self._entry.configure(
            validate="key", validatecommand=(self._entry.register(self._search), "%P")
        )
        rows = self.add_table(page)
        for key in ("Down", "Return"):
            self._entry.bind(f"<{key}>", lambda _: rows.focus_set())
        self.show(len(self._found), "file.none_found")
        return rows if self._selected else self._entry

    def row(self, index: int) -> Sequence[str]:
        game = self._games[self._found[index]]
        result = self.text("file.faulty") if game.error else game.result.replace("1/2", "½")
        return str(self._found[index] + 1), *(game.tags.get(tag, "") for tag in _SEARCHED), result

    def open_row(self, index: int) -> None:
        routes.replay(self.window, CheckersReplay(self._games[self._found[index]]))

    @cached_property
    def _haystacks(self) -> list[str]:
        return [
            _folded(" ".join(game.tags.get(tag, "") for tag in _SEARCHED)) for game in self._games
        ]

    def _search(self, query: str) -> bool:
        self._query, self._selected, self._found = query, 0, range(len(self._games))
        for word in _folded(query).split():
            self._found = [index for index in self._found if word in self._haystacks[index]]
        self.show(len(self._found), "file.none_found")
        return True
