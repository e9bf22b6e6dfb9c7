"""Wins, draws and losses for each game and level."""

import tkinter as tk
from functools import partial

from PIL import Image, ImageDraw

from checkers import Level
from checkers.app import store
from checkers.app.match import Game, Result
from checkers.ui.art import shapes
from checkers.ui.grid import Point
from checkers.ui.kit import enable
from checkers.ui.scene import Picture
from checkers.ui.screen import MARGIN, Screen
from checkers.ui.screens.question import Question


class Statistics(Screen):
    def build(self, page: tk.Frame) -> tk.Widget:
        kit, px = self.kit, self.kit.px
        header = self.header(page, self.text("home.statistics"))
        reset = kit.button(header, "reset", self.text("reset"), self._ask_to_reset)
        reset.pack(side="right")
        area = kit.frame(page)
        area.pack(fill="both", expand=True, padx=px(MARGIN - 8), pady=(0, px(MARGIN)))
        games = self.column(area, 1120, 420)
        figures = {game: self.store.statistics(game) for game in Game}
        for column, game in enumerate(Game):
            card, inside = kit.card(games, padding=24)
            card.place(relx=column / 2, x=px(8), relwidth=0.5, width=-px(16), relheight=1)
            self._fill_card(inside, game, figures[game])
        counted = any(each.results or each.seconds for each in figures.values())
        enable(reset, counted or bool(self.store.finished()))
        return kit.controls["back"]

    def _fill_card(self, inside: tk.Frame, game: Game, figures: store.Statistics) -> None:
        kit, px = self.kit, self.kit.px
        kit.label(inside, self.text(f"{game}.name"), "heading").pack(fill="x")
        hours, seconds = divmod(round(min(figures.seconds, 1e9)), 3600)
        played = self.text(
            "time.hours" if hours else "time.minutes",
            hours=hours,
            minutes=seconds // 60,
            seconds=seconds % 60,
        )
        kit.label(inside, self.text("time.played", time=played), "small", muted=True).pack(fill="x")
        table = kit.frame(inside)
        table.pack(fill="x", expand=True)
        if not figures.results:
            tk.Label(
                table, image=kit.icon("trophy", kit.palette.accent, 48), background=kit.palette.card
            ).pack()
            words = kit.paragraph(table, self.text("statistics.empty"), muted=True)
            words.configure(justify="center", anchor="center")
            words.pack(fill="x", pady=px(12))
            return
        table.columnconfigure(0, weight=1)
        for column, result in enumerate(Result, 1):
            table.columnconfigure(column, minsize=px(78))
            head = kit.frame(table)
            head.grid(row=0, column=column, sticky="e")
            self._bar(head, {result: 1}, 14).pack(side="left", padx=px(5))
            kit.label(head, self.text(f"statistics.{result}"), "small", muted=True).pack(
                side="left"
            )
        for index, level in enumerate(Level):
            row, counts = (
                2 * index + 1,
                {result: figures.results[level, result] for result in Result},
            )
            kit.label(table, self.text(f"level.{level}"), "strong").grid(
                row=row, column=0, sticky="w", pady=(px(20), px(6))
            )
            for column, count in enumerate(counts.values(), 1):
                kit.label(table, str(count)).grid(row=row, column=column, sticky="se", pady=px(6))
            self._bar(table, counts, 1).grid(row=row + 1, column=0, columnspan=4, sticky="ew")

    def _bar(self, parent: tk.Misc, counts: dict[Result, int], width: int) -> Picture:
        bar = Picture(parent, partial(self._paint_bar, counts))
        bar.configure(width=self.kit.px(width), height=self.kit.px(14))
        return bar

    def _paint_bar(self, counts: dict[Result, int], size: Point) -> Image.Image:
        """Wins are solid, draws striped and losses hollow, so that colour need not tell them."""
        px, palette = self.kit.px, self.kit.palette
        picture, total = Image.new("RGB", size, palette.card), sum(counts.values())
        if total == 0:
            shapes.fill(picture, (0, 0, *size), px(4), palette.control)
        left, shown = 0, {result: count for result, count in counts.items() if count}
        room = size[0] + px(3) - px(9) * len(shown)
        for result, count in shown.items():
            width = px(6) + room * count // total
            colour = {Result.WIN: palette.accent, Result.DRAW: palette.muted}.get(
                result, palette.warning
            )
            part = Image.new("RGB", (max(width, 1), size[1]), colour)
            if result == Result.LOSS:
                shapes.fill(part, shapes.inset((0, 0, *part.size), px(2)), px(2), palette.card)
            for x in range(0, width + size[1], px(6)) if result == Result.DRAW else ():
                ImageDraw.Draw(part).line((x, 0, x - size[1], size[1]), palette.card, px(2))
            picture.paste(shapes.framed(part, px(4), palette.card), (left, 0))
            left += width + px(3)
        return picture

    def _ask_to_reset(self) -> None:
        answers = {
            "reset.keep_list": partial(self._reset, False),
            "reset.clear_list": partial(self._reset, True),
        }
        self.window.open(Question(self.window, "reset", answers))

    def _reset(self, clear_list: bool) -> None:
        self.store.reset_statistics(clear_list=clear_list)
        self.window.back()
