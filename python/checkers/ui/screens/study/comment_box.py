"""The comment on the move shown, to read and to write."""

import tkinter as tk
from collections.abc import Callable

from checkers.ui.platform import desktop
from checkers.ui.widgets.fields import text_area
from checkers.ui.widgets.kit import Kit

LONGEST = 100_000
"""Of a longer comment only so many characters show, and it cannot be changed: Tk would freeze."""


class CommentBox:
    """`typed` is told the text after every change that the player makes."""

    def __init__(
        self, parent: tk.Misc, kit: Kit, hint: str, typed: Callable[[str], object]
    ) -> None:
        self.widget, inside = kit.track(parent, padx=8, pady=5)
        frame, self.text = text_area(inside, kit, "small")
        frame.pack(fill="both", expand=True)
        kit.control("comment", self.text, hint).configure(takefocus=True)
        kit.ring_on_focus(self.widget, self.text)
        self._hint = kit.label(frame, hint, "small", muted=True)
        self._hint.bind("<Button-1>", lambda _: self.text.focus_set())
        self._typed, self._shown = typed, ""
        self.text.bind("<<Modified>>", lambda _: self.commit())
        desktop.bind_wheel(self.text, lambda lines: self.text.yview_scroll(lines, "units"), notch=1)
        self._show_hint()

    def show(self, comment: str) -> None:
        if comment == self._shown:
            return
        self._shown = comment
        self.text.configure(state="normal")
        self.text.replace("1.0", "end", comment[:LONGEST] + "…" * (len(comment) > LONGEST))
        self.text.configure(state="disabled" if len(comment) > LONGEST else "normal")
        self.text.edit_modified(False)
        self._show_hint()

    def commit(self) -> None:
        """Report what has been typed, without waiting for Tk to say so."""
        if self.text.winfo_exists() and self.text.edit_modified():
            self.text.edit_modified(False)
            self._shown = self.text.get("1.0", "end").strip()
            self._show_hint()
            self._typed(self._shown)

    def _show_hint(self) -> None:
        if self.text.compare("end-1c", "==", "1.0"):
            self._hint.place(x=4, y=1)
        else:
            self._hint.place_forget()
