"""A list that draws only the rows in view, so that its length costs nothing."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from checkers.ui import desktop
from checkers.ui.kit import Kit

ROW_HEIGHT = 30
_BAR_WIDTH = 14


class Rows(tk.Canvas):
    """`shares` are the widths of the columns. `row` gives the texts of a row by its index.

    `activate` is told of a click or of Enter, and `select` of every move of the selection.
    """

    def __init__(
        self,
        parent: tk.Misc,
        kit: Kit,
        shares: Sequence[int],
        row: Callable[[int], Sequence[str]],
        *,
        activate: Callable[[int], object],
        select: Callable[[int], object] = lambda _: None,
    ) -> None:
        ground = parent["background"]
        super().__init__(
            parent, background=ground, highlightthickness=0, width=1, height=1, takefocus=True
        )
        kit.controls["rows"] = self
        self.count, self.selected = 0, 0
        self._kit, self._shares, self._row = kit, shares, row
        self._activate, self._select = activate, select
        self._top = 0.0
        self._has_focus = self._is_dragging = False
        self.bind("<Configure>", lambda _: self.show(self.count, self.selected))
        self.bind("<Button-1>", self._on_press)
        self.bind("<B1-Motion>", self._on_drag)
        self.bind("<FocusIn>", partial(self._on_focus, True))
        self.bind("<FocusOut>", partial(self._on_focus, False))
        desktop.bind_wheel(self, lambda rows: self._scroll_to(self._top + rows))
        for key in ("Up", "Down", "Left", "Right", "Prior", "Next", "Home", "End"):
            self.bind(f"<{key}>", partial(self._on_key, key))
        for key in ("Return", "KP_Enter", "space"):
            self.bind(f"<{key}>", lambda _: self.count and self._activate(self.selected))

    def show(self, count: int, selected: int) -> None:
        """Draw the list, scrolled so that the selected row is in view."""
        self.count, self.selected = count, max(min(selected, count - 1), 0)
        if self.winfo_height() > 1:
            around = min(2, (self._page - 1) // 2)
            first, last = self.selected - around, self.selected + around
            self._scroll_to(min(max(self._top, last + 1 - self._page), first))

    def y_of(self, index: int) -> int:
        return round((index - int(self._top) + 0.5) * self._kit.px(ROW_HEIGHT))

    @property
    def _page(self) -> int:
        return max(self.winfo_height() // self._kit.px(ROW_HEIGHT), 1)

    def _scroll_to(self, top: float) -> None:
        self._top = max(min(top, self.count - self._page), 0)
        self.delete("all")
        first = int(self._top)
        for index in range(first, min(first + self._page, self.count)):
            self._draw_row(index)
        if self.count > self._page:
            self._draw_bar()

    def _draw_row(self, index: int) -> None:
        px, palette, y = self._kit.px, self._kit.palette, self.y_of(index)
        width, half = self.winfo_width() - px(_BAR_WIDTH), px(ROW_HEIGHT) // 2
        if index == self.selected:
            ring = palette.text if self._has_focus and self._kit.input.by_keyboard else ""
            self.create_rectangle(
                0, y - half + 1, width, y + half - 1, fill=palette.control, outline=ring
            )
            self.create_rectangle(
                0, y - half + 1, px(4), y + half - 1, fill=palette.accent, width=0
            )
        x, unit = px(12.0), (width - px(12)) / sum(self._shares)
        font = self._kit.font("body")
        for share, text in zip(self._shares, self._row(index), strict=True):
            fitted = self._kit.shortened(text, "body", round(share * unit) - px(8))
            self.create_text(x, y, text=fitted, anchor="w", font=font, fill=palette.text)
            x += round(share * unit)

    def _draw_bar(self) -> None:
        px, height = self._kit.px, self.winfo_height() - self._kit.px(8)
        length = max(height * self._page / self.count, px(20))
        top = px(4) + (height - length) * self._top / (self.count - self._page)
        x, colour = self.winfo_width() - px(5), self._kit.palette.muted
        self.create_line(x, top, x, top + length, width=px(5), capstyle="round", fill=colour)

    def _on_press(self, event: "tk.Event[tk.Misc]") -> None:
        self._is_dragging = event.x >= self.winfo_width() - self._kit.px(_BAR_WIDTH)
        if self._kit.input.is_second_click(event, same_widget=False):
            return
        self.focus_set()
        offset = event.y // self._kit.px(ROW_HEIGHT)
        if self._is_dragging:
            self._on_drag(event)
        elif 0 <= offset < self._page and (index := int(self._top) + offset) < self.count:
            self.show(self.count, index)
            self._activate(index)

    def _on_drag(self, event: "tk.Event[tk.Misc]") -> None:
        if self._is_dragging:
            self._scroll_to(event.y / self.winfo_height() * self.count - self._page / 2)

    def _on_key(self, key: str, event: object) -> None:
        self._kit.input.on_key(event)
        distance = {"Prior": self._page, "Next": self._page, "Home": self.count, "End": self.count}
        step = distance.get(key, 1) * (-1 if key in ("Up", "Left", "Prior", "Home") else 1)
        self.show(self.count, self.selected + step)
        self._select(self.selected)

    def _on_focus(self, has_focus: bool, _: object) -> None:
        self._has_focus = has_focus
        self._scroll_to(self._top)
