"""A screen that is one long table, of which a row can be opened."""

import tkinter as tk
from collections.abc import Sequence

from checkers.ui.rows import Rows
from checkers.ui.screen import MARGIN, Screen


class Listing(Screen):
    columns: tuple[tuple[str, int], ...]
    """The key of each column's title, and its share of the width."""
    _selected = 0

    def row(self, index: int) -> Sequence[str]:
        raise NotImplementedError

    def open_row(self, index: int) -> None:
        raise NotImplementedError

    def add_table(self, page: tk.Frame) -> Rows:
        kit, px = self.kit, self.kit.px
        card, inside = kit.card(page)
        card.pack(fill="both", expand=True, padx=px(MARGIN), pady=(0, px(MARGIN)))
        titles, shares = kit.frame(inside, height=28), [share for _, share in self.columns]
        titles.pack(fill="x", padx=(px(12), px(14)))
        for index, (key, _) in enumerate(self.columns):
            kit.label(titles, self.text(key), "small", muted=True).place(
                relx=sum(shares[:index]) / sum(shares)
            )
        self.rows = Rows(inside, kit, shares, self.row, activate=self._open, select=self._select)
        self.rows.pack(fill="both", expand=True)
        self._empty = kit.label(inside, muted=True)
        return self.rows

    def show(self, count: int, if_none: str) -> None:
        self.rows.show(count, self._selected)
        self._empty.configure(text=self.text(if_none))
        if count:
            self._empty.place_forget()
        else:
            self._empty.place(relx=0.5, rely=0.5, anchor="center")

    def _select(self, index: int) -> None:
        self._selected = index

    def _open(self, index: int) -> None:
        self._select(index)
        self.open_row(index)
