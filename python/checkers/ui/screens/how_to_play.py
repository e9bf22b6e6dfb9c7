"""The rules in pictures, some tips, and the keys."""

import tkinter as tk
from functools import partial
from typing import TYPE_CHECKING

from PIL import Image

from checkers.ui import desktop
from checkers.ui.art import lessons, shapes
from checkers.ui.grid import Point
from checkers.ui.scene import Picture
from checkers.ui.screen import MARGIN, Screen

if TYPE_CHECKING:
    from checkers.ui.window import Window

PAGES = ("checkers", "tips", "caro", "keys")
TIPS = ("count", "trade", "edge", "back_row", "chain", "king", "undo")
KEYS = ("arrows", "click", "escape", "tab", "undo", "new", "open", "help", "replay")


class HowToPlay(Screen):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._page = "caro" if window.screen.is_neon else "checkers"

    def build(self, page: tk.Frame) -> tk.Widget:
        kit, px = self.kit, self.kit.px
        header = self.header(page, self.text("home.help"))
        titles = {name: self.text(f"help.{name}") for name in PAGES}
        kit.segmented(header, "page", titles, self._page, self._turn_to).pack(side="right")
        area = kit.frame(page)
        area.pack(fill="both", expand=True, padx=px(MARGIN), pady=(0, px(MARGIN)))
        card, inside = kit.card(self.column(area, 1000, 520), padding=20)
        card.pack(fill="both", expand=True)
        inside.grid_propagate(False)
        if self._page == "tips":
            self._add_tips(inside)
        elif self._page == "keys":
            self._add_keys(inside)
        else:
            self._add_lessons(inside)
        return kit.controls[f"page.{self._page}"]

    def _turn_to(self, page: str) -> None:
        self._page = page
        self.window.refresh()

    def _add_lessons(self, inside: tk.Frame) -> None:
        kit, px, game = self.kit, self.kit.px, self._page
        inside.columnconfigure((0, 1), weight=1, uniform="across")
        inside.rowconfigure((0, 1), weight=1, uniform="down")
        for index, name in enumerate(lessons.CHECKERS if game == "checkers" else lessons.CARO):
            lesson = kit.frame(inside)
            lesson.grid(row=index // 2, column=index % 2, sticky="nsew", pady=(0, px(14)))
            Picture(lesson, partial(self._paint, name)).place(relwidth=0.42, relheight=1)
            words = self._titled(lesson, f"help.{game}.{name}")
            words.place(relx=0.42, x=px(14), rely=0.5, relwidth=0.58, width=-px(20), anchor="w")
        end = kit.paragraph(inside, self.text(f"help.{game}.end"), "small")
        end.grid(row=2, columnspan=2, sticky="ew")

    def _titled(self, parent: tk.Misc, key: str) -> tk.Frame:
        words = self.kit.frame(parent)
        self.kit.paragraph(words, self.text(f"{key}.title"), "strong").pack(fill="x")
        self.kit.paragraph(words, self.text(key), muted=True).pack(fill="x")
        return words

    def _paint(self, name: str, size: Point) -> Image.Image:
        palette = self.kit.palette
        if self._page == "checkers":
            lesson = lessons.checkers(name, min(size), palette)
        else:
            lesson = lessons.caro(name, min(size), self.kit.px(1))
        picture = Image.new("RGB", size, palette.card)
        corner = (size[0] - lesson.width, (size[1] - lesson.height) // 2)
        picture.paste(shapes.framed(lesson, self.kit.px(10), palette.card), corner)
        return picture

    def _add_tips(self, inside: tk.Frame) -> None:
        inside.columnconfigure((0, 1), weight=1, uniform="tips")
        inside.rowconfigure(tuple(range(4)), weight=1)
        for index, name in enumerate(TIPS):
            tip = self._titled(inside, f"tip.{name}")
            tip.grid(row=index // 2, column=index % 2, sticky="new", padx=self.kit.px(10))

    def _add_keys(self, inside: tk.Frame) -> None:
        kit, px = self.kit, self.kit.px
        modifier = "Cmd" if desktop.shortcut_key(inside) == "Command" else "Ctrl"
        inside.columnconfigure(1, weight=1)
        for row, name in enumerate(KEYS):
            inside.rowconfigure(row, weight=1)
            cap, face = kit.track(inside, padx=10)
            kit.label(face, self.text(f"key.{name}.name", modifier=modifier), "small").pack()
            cap.grid(row=row, column=0, sticky="e", padx=px(16))
            kit.paragraph(inside, self.text(f"key.{name}")).grid(row=row, column=1, sticky="ew")
