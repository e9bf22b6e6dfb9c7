"""Asking before something is lost."""

import tkinter as tk
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from checkers.ui.screen import Screen

if TYPE_CHECKING:
    from checkers.ui.window import Window


class Question(Screen):
    """`answers` maps the key of each button's text to what it does. Cancel is always there."""

    def __init__(
        self, window: "Window", topic: str, answers: Mapping[str, Callable[[], object]]
    ) -> None:
        super().__init__(window)
        self._topic, self._answers = topic, answers
        self.is_neon = window.screen.is_neon

    def build(self, page: tk.Frame) -> tk.Widget:
        kit, px = self.kit, self.kit.px
        inside = self.centred_card(page, 400 + 110 * len(self._answers))
        kit.paragraph(inside, self.text(f"{self._topic}.title"), "heading").pack(fill="x")
        kit.paragraph(inside, self.text(f"{self._topic}.text"), muted=True).pack(
            fill="x", pady=(px(8), px(24))
        )
        buttons = kit.frame(inside)
        buttons.pack(anchor="e")
        cancel = kit.button(buttons, "cancel", self.text("cancel"), self.window.back)
        cancel.pack(side="left")
        for key, action in self._answers.items():
            kit.button(buttons, key, self.text(key), action, "primary").pack(
                side="left", padx=(px(8), 0)
            )
        return cancel
