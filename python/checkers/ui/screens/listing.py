"""A long table of games, of which one can be opened: past matches, or a collection."""

import tkinter as tk
from functools import partial

from checkers.app.study.shelves import Listed
from checkers.ui.screen import MARGIN, Context, Screen
from checkers.ui.screens.study.screen import open_shelf
from checkers.ui.widgets.fields import Field
from checkers.ui.widgets.table import Table


class Listing(Screen):
    def __init__(self, context: Context, shelf: Listed) -> None:
        super().__init__(context)
        self.shelf = shelf

    def build(self, page: tk.Frame) -> tk.Widget:
        kit, px, text, shelf = self.kit, self.kit.px, self.text, self.shelf
        header = self.header(page, shelf.title(text))
        self._count = kit.label(header, font="small", muted=True)
        self._count.pack(side="left")
        card, inside = kit.card(page, padding=14)
        card.pack(fill="both", expand=True, padx=px(MARGIN), pady=(0, px(MARGIN)))
        columns = {text(f"column.{name}"): share for name, share in shelf.columns.items()}
        row = partial(shelf.row, words=text)
        self.table = table = Table(inside, kit, "rows", columns, row, self._open, "small")
        table.pack(fill="both", expand=True)
        table.let_sort(self._sort)
        for key, by in {"Left": -1, "Right": 1, "space": 0}.items():
            table.tree.bind(f"<{key}>", partial(self._sort_beside, by))
        if shelf.is_searchable:
            search = Field(header, kit, "search", text("file.search"), shelf.query, self._search)
            search.widget.pack(side="left", padx=(px(12), 0), ipadx=kit.em(100))
            for key in ("Down", "Return"):
                search.entry.bind(f"<{key}>", lambda _: table.tree.focus_set())
            table.tree.bind("<Key>", partial(self._start_search, search))
        self._show()
        return table.tree

    def leave(self) -> None:
        self.shelf.index = self.table.selected

    def _show(self) -> None:
        shelf = self.shelf
        self._count.configure(text=self.text("games", count=len(shelf.items)))
        order = list(shelf.columns).index(shelf.order)
        self.table.mark_order(order, is_descending=shelf.is_descending)
        self.table.show(len(shelf.items), shelf.index, self.text(shelf.if_empty))

    def _sort(self, column: int) -> None:
        self.shelf.sort(list(self.shelf.columns)[column])
        self._show()

    def _sort_beside(self, by: int, _: object) -> str:
        columns = list(self.shelf.columns)
        self._sort((columns.index(self.shelf.order) + by) % len(columns))
        return "break"

    def _search(self, query: str) -> None:
        self.shelf.search(query)
        self._show()

    def _start_search(self, search: Field, event: "tk.Event[tk.Misc]") -> None:
        if event.char.isalnum():
            search.entry.focus_set()
            search.entry.insert("end", event.char)

    def _open(self, index: int) -> None:
        self.shelf.index = index
        open_shelf(self.context, self.shelf)
