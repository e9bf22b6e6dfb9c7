"""The field in which the size of the Caro board is typed or stepped."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from checkers.app.settings import CARO_SIZES
from checkers.ui.kit import Kit
from checkers.ui.strings import Strings


class SizeField:
    """`choose` is told only of a size that is allowed and new. Any other is refused beside it."""

    def __init__(
        self, parent: tk.Misc, kit: Kit, text: Strings, size: int, choose: Callable[[int], object]
    ) -> None:
        self._kit, self._text, self._size, self._choose = kit, text, size, choose
        self.widget, inside = kit.track(parent)
        self.label = kit.label(inside, text("caro.size"), "small")
        self.label.configure(width=1)
        self.label.pack(side="left", fill="x", expand=True, padx=(kit.px(8), 0))
        smaller = kit.button(inside, "smaller", "", partial(self._step, -1), "segment", "dash")
        self._entry = entry = kit.entry(inside, "size", 3)
        larger = kit.button(inside, "larger", "", partial(self._step, 1), "segment", "plus")
        for part in (smaller, entry, larger):
            part.pack(side="left", fill="y")
        entry.configure(justify="center")
        entry.insert(0, str(size))
        for key in ("Return", "KP_Enter", "Tab"):
            entry.bind(f"<{key}>", lambda _: "break" if self.commit() else None)
        entry.bind("<Up>", lambda _: self._step(1))
        entry.bind("<Down>", lambda _: self._step(-1))

    @property
    def wanted(self) -> int:
        """The size that has been typed, if that is allowed."""
        typed = self._typed()
        return typed if typed is not None and typed in CARO_SIZES else self._size

    def enable(self, enabled: bool) -> None:
        for name in ("smaller", "size", "larger"):
            self._kit.controls[name]["state"] = "normal" if enabled else "disabled"

    def clear_refusal(self) -> None:
        self.label.configure(text=self._text("caro.size"), foreground=self._kit.palette.text)

    def commit(self) -> bool:
        """Act on what has been typed, and tell whether anything had been."""
        typed = self._entry.get().strip()
        if typed == str(self._size):
            return False
        self._offer(self._typed())
        return True

    def _typed(self) -> int | None:
        typed = self._entry.get().strip()
        return int(typed) if typed.isdecimal() and len(typed) < 9 else None

    def _step(self, by: int) -> None:
        self._offer((self._typed() or self._size) + by)

    def _offer(self, size: int | None) -> None:
        self._entry.delete(0, "end")
        self._entry.insert(0, str(self._size))
        if size is None or size not in CARO_SIZES:
            allowed = self._text("caro.size_range", least=CARO_SIZES[0], most=CARO_SIZES[-1])
            self.label.configure(text=allowed, foreground=self._kit.palette.warning)
        elif size != self._size:
            self._choose(size)
