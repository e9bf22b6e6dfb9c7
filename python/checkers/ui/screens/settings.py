"""The choices that hold for both games. Each applies at once."""

import tkinter as tk
from collections.abc import Mapping

from checkers.app.settings import THEMES
from checkers.ui import routes, strings
from checkers.ui.screen import MARGIN, Screen


class Settings(Screen):
    def build(self, page: tk.Frame) -> tk.Widget:
        kit = self.kit
        header = self.header(page, self.text("home.settings"))
        card, self._rows = kit.card(page, padding=24)
        card.pack(expand=True, pady=(0, kit.px(MARGIN)))
        self._rows.columnconfigure(0, minsize=kit.px(340))
        self._rows.columnconfigure(1, minsize=kit.px(280))
        names = {code: strings.catalogue(code)["language.name"] for code in strings.languages()}
        self._add("language", names, self.window.text.language)
        self._add(
            "theme",
            {theme: self.text(f"theme.{theme}") for theme in THEMES},
            self.store.settings.theme,
        )
        for switch in ("sound", "motion", "announce_wins"):
            self._add(
                switch,
                {True: self.text("on"), False: self.text("off")},
                getattr(self.store.settings, switch),
            )
        about = kit.button(
            header, "about", self.text("about.title"), lambda: routes.about(self.window), "quiet"
        )
        about.pack(side="right")
        return kit.controls[f"language.{self.window.text.language}"]

    def _add(
        self, name: str, options: Mapping[str, str] | Mapping[bool, str], chosen: object
    ) -> None:
        kit, row = self.kit, self._rows.grid_size()[1]
        kit.label(self._rows, self.text(f"settings.{name}")).grid(row=row, column=0, sticky="w")
        texts: dict[object, str] = dict(options.items())
        control = kit.segmented(
            self._rows, name, texts, chosen, lambda value: self._choose(name, value)
        )
        control.grid(row=row, column=1, sticky="ew", pady=kit.px(10))

    def _choose(self, name: str, value: object) -> None:
        self.store.choose(**{name: value})
        if name == "language":
            self.window.speak(str(value))
        elif name == "sound":
            self.window.sound("move")
        if name in ("language", "theme"):
            self.window.refresh()
