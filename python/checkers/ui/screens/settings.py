"""The choices that hold for both games. Each applies at once."""

import tkinter as tk
from collections.abc import Mapping
from functools import partial

from checkers._catalogue import catalogue, languages
from checkers.app.settings import TEXT_SIZES, THEMES
from checkers.ui.screen import MARGIN, Place, Screen

SWITCHES = ("sound", "motion", "announce_wins")


class Settings(Screen):
    def build(self, page: tk.Frame) -> tk.Widget:
        kit, px, text, settings = self.kit, self.kit.px, self.text, self.store.settings
        header = self.header(page, text("home.settings"))
        about = partial(self.go.visit, Place.ABOUT)
        kit.button(header, "about", text("about.title"), about, "quiet", "info-circle").pack()
        card, self._rows = kit.card(page, padding=24)
        card.pack(expand=True, pady=(0, px(MARGIN)))
        self._rows.columnconfigure(0, minsize=kit.em(140))
        names = {code: catalogue(code)["language.name"] for code in languages()}
        self._add("language", names, text.language)
        self._add("theme", {theme: text(f"theme.{theme}") for theme in THEMES}, settings.theme)
        sizes = {size: text(f"text_size.{size}") for size in TEXT_SIZES}
        self._add("text_size", sizes, settings.text_size)
        for name in SWITCHES:
            label, choose = text(f"settings.{name}"), partial(self._choose, name)
            toggle = kit.toggle(self._rows, name, label, getattr(settings, name), choose, "body")
            toggle.grid(columnspan=2, sticky="w", pady=(px(14), 0))
        return kit.controls[f"language.{text.language}".lower()]

    def _add(self, name: str, options: Mapping[str, str], chosen: str) -> None:
        kit, row = self.kit, self._rows.grid_size()[1]
        kit.label(self._rows, self.text(f"settings.{name}")).grid(row=row, column=0, sticky="w")
        control = kit.segmented(self._rows, name, options, chosen, partial(self._choose, name))
        control.grid(row=row, column=1, sticky="ew", pady=kit.px(8))

    def _choose(self, name: str, value: object) -> None:
        self.store.choose(**{name: value})
        if name == "language":
            self.go.speak(str(value))
        elif name == "sound":
            self.context.sound("move")
        if name not in SWITCHES:
            self.go.refresh()
