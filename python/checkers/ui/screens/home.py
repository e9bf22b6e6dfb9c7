"""The first screen: both games, and the way to everything else."""

import tkinter as tk
from functools import partial

from PIL import Image

from checkers import Level
from checkers.app.match import Game
from checkers.ui import routes
from checkers.ui.art import emblems, shapes
from checkers.ui.grid import Point
from checkers.ui.scene import Picture
from checkers.ui.screen import MARGIN, Screen

WIDEST, TALLEST = 1120, 720


class Home(Screen):
    def build(self, page: tk.Frame) -> tk.Widget:
        kit, px = self.kit, self.kit.px
        content = self.column(page, WIDEST, TALLEST)
        top, games, links = kit.frame(content), kit.frame(content), kit.frame(content)
        top.pack(fill="x", padx=px(MARGIN + 4), pady=(px(16), px(12)))
        links.pack(side="bottom", pady=px(12))
        games.pack(fill="both", expand=True, padx=px(MARGIN - 8))
        kit.label(top, self.text("app.name"), "title").pack(side="left")
        games.rowconfigure(0, weight=1)
        for column, game in enumerate(Game):
            games.columnconfigure(column, weight=1, uniform="games")
            card, inside = kit.card(games, padding=14)
            card.grid(row=0, column=column, sticky="nsew", padx=px(8))
            self._fill_card(inside, game)
        for name, route in {
            "statistics": routes.statistics,
            "history": routes.history,
            "open": routes.choose_file,
            "help": routes.how_to_play,
            "settings": routes.settings,
        }.items():
            link = kit.button(
                links, name, self.text(f"home.{name}"), partial(route, self.window), "quiet"
            )
            link.pack(side="left", padx=px(4))
        continues = [kit.controls.get(f"{game}.continue") for game in Game]
        return next(filter(None, continues), kit.controls["checkers.normal"])

    def start_anew(self) -> None:
        """No match is in view, so go to where one is chosen."""
        self.kit.controls["checkers.normal"].focus_set()

    def _fill_card(self, inside: tk.Frame, game: Game) -> None:
        kit, px = self.kit, self.kit.px
        Picture(inside, partial(self._banner, game)).pack(fill="both", expand=True)
        title, order, levels = kit.frame(inside, height=62), kit.frame(inside), kit.frame(inside)
        title.pack(fill="x", padx=px(4), pady=(px(6), 0))
        tk.Frame(inside, background=kit.palette.border, height=px(1)).pack(fill="x", padx=px(4))
        order.pack(fill="x", padx=px(4), pady=px(12))
        levels.pack(fill="x", pady=(0, px(4)))

        saved = self.store.peek(game)
        if saved:
            resume = partial(routes.resume, self.window, game)
            kit.button(
                title, f"{game}.continue", self.text("home.continue"), resume, "primary"
            ).pack(side="right")
            level = saved.level
            note = self.text("home.unfinished", level=self.text(f"level.{level or 'two_players'}"))
        else:
            note = self.text(f"{game}.tagline")
        kit.label(title, self.text(f"{game}.name"), "heading").pack(anchor="sw", expand=True)
        kit.label(title, note, "small", muted=True).pack(anchor="nw", expand=True)

        kit.label(order, self.text("new_match"), "strong").pack(side="left")
        setting = f"{game}_player_first"
        kit.segmented(
            order,
            f"{game}.first",
            {True: self.text("you_first"), False: self.text("cpu_first")},
            getattr(self.store.settings, setting),
            lambda first: self.store.choose(**{setting: first}),
        ).pack(side="right")
        starts = {str(level): partial(self._start, game, level) for level in Level}
        if game == Game.CARO:
            starts["two_players"] = partial(routes.new_caro, self.window, caro_two_players=True)
        for column, (name, start) in enumerate(starts.items()):
            levels.columnconfigure(column, weight=1, uniform="levels" if column < 3 else "")
            button = kit.button(levels, f"{game}.{name}", self.text(f"level.{name}"), start)
            button.grid(row=0, column=column, sticky="ew", padx=px(4))

    def _start(self, game: Game, level: Level) -> None:
        if game == Game.CHECKERS:
            routes.new_checkers(self.window, level)
        else:
            routes.new_caro(self.window, caro_two_players=False, caro_level=level.value)

    def _banner(self, game: Game, size: Point) -> Image.Image:
        if game == Game.CHECKERS:
            picture = emblems.checkers_banner(size, self.kit.palette)
        else:
            picture = emblems.caro_banner(size, self.kit.px(1))
        return shapes.framed(picture, self.kit.px(10), self.kit.palette.card)
