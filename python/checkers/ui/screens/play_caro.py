"""A Caro match: a control panel above the board and a status line under it, all on glass."""

import tkinter as tk
from dataclasses import replace

from PIL import Image

from checkers import Level, caro
from checkers.app.caro_match import CaroMatch
from checkers.app.match import Result
from checkers.ui import routes
from checkers.ui.art import neon
from checkers.ui.caro_board import CaroBoard
from checkers.ui.grid import Box
from checkers.ui.palette import NEON_O
from checkers.ui.screens.play import Play
from checkers.ui.size_field import SizeField

_EDGE, _PADDING, _GAP, _ROW, _STATUS = 10, 8, 6, 34, 44
_SIZE_FIELD = 236


class PlayCaro(Play[CaroMatch]):
    is_neon = True

    def build(self, page: tk.Frame) -> tk.Widget:
        kit = self.kit
        self._page = page
        page.configure(background=kit.palette.card)  # For the corners of controls: the glass's.
        self.board = board = CaroBoard(page, kit, self.match, self._click)
        board.arrange = self._arrange
        self._add_controls()
        self._replay = kit.button(
            page, "replay", self.text("replay"), self.replay, "primary", font="small"
        )
        self._status = board.create_text(0, 0)
        self.draw()
        board.place(relwidth=1, relheight=1)
        return board

    @property
    def status(self) -> str:
        match, alone = self.match, self.match.level is not None
        if match.result == Result.DRAW:
            words = self.text("caro.draw")
        elif match.result and alone:
            words = self.text(f"caro.{match.result}")
        elif match.result:
            words = self.caro_winner(match.result)
        elif not alone:
            words = self.text(
                "status.side_turn", side="X" if match.board.turn == match.player else "O"
            )
        else:
            words = self.text("caro.thinking" if match.cpu_to_move else "status.your_turn")
            if self._is_announcing:
                words += "  ·  " + self.text("status.sees_win", count=match.announced_moves)
        return f"{words}  ·  {self.text('practice')}" if self.driver.is_practice else words

    def draw(self, *, slide: bool = False) -> None:
        super().draw()
        self.board.show(self.match)
        self.size_field.clear_refusal()
        font = self.kit.font("heading" if self.match.result else "body")
        ink = NEON_O if self._is_announcing else self.kit.palette.text
        self.board.itemconfigure(self._status, text=self.status, font=font, fill=ink)
        self._place_status()

    def start_anew(self) -> None:
        self.board.focus_set()
        self._change()

    @property
    def _is_announcing(self) -> bool:
        return bool(
            self.match.wins_in and not self.match.result and self.store.settings.announce_wins
        )

    def _click(self, cell: str) -> None:
        if not self.size_field.commit():
            self.driver.click(cell)

    def _shown_choices(self) -> dict[str, object]:
        """The panel shows this match, which may be older than the settings."""
        match, settings = self.match, self.store.settings
        first = match.player == caro.Side.X if match.level else settings.caro_player_first
        return {
            "caro_two_players": match.level is None,
            "caro_level": str(match.level or settings.caro_level),
            "caro_player_first": first,
            "caro_rule": match.board.rule.value,
            "caro_size": match.board.size,
        }

    def _change(self, **choices: object) -> None:
        if self._is_from_replay:
            level = choices.get("caro_level")
            self.restart_practice(
                replace(self._first, level=Level(str(level))) if level else self._first
            )
            return
        next_match = {
            "caro_player_first": self.store.settings.caro_player_first,
            "caro_size": self.size_field.wanted,
        }
        routes.new_caro(self.window, **self._shown_choices() | next_match | choices)

    def _choice(self, name: str, options: dict[object, str], *, enabled: bool = True) -> tk.Widget:
        setting, texts = f"caro_{name}", {value: self.text(key) for value, key in options.items()}
        chosen = self._shown_choices()[setting]
        enabled &= name == "level" or not self._is_from_replay
        return self.kit.segmented(
            self._page,
            name,
            texts,
            chosen,
            lambda value: self._change(**{setting: value}),
            enabled=enabled,
        )

    def _add_controls(self) -> None:
        """The controls stand straight over the canvas, so that the glass shows between them."""
        kit, px, page, alone = self.kit, self.kit.px, self._page, self.match.level is not None
        cells: dict[tuple[int, int, int], tk.Widget] = {}
        cells[0, 0, 1] = self.back_button(page, with_text=False)
        cells[0, 1, 1] = self._choice(
            "two_players", {False: "caro.against_cpu", True: "caro.two_players"}
        )
        cells[0, 2, 1] = self._choice(
            "level", {level.value: f"level.{level}" for level in Level}, enabled=alone
        )
        cells[0, 3, 2] = self._choice(
            "player_first", {True: "you_first", False: "cpu_first"}, enabled=alone
        )
        cells[0, 5, 1] = self.help_button(page)
        self.size_field = SizeField(
            page,
            kit,
            self.window.text,
            self.match.board.size,
            lambda size: self._change(caro_size=size),
        )
        self.size_field.enable(not self._is_from_replay)
        cells[1, 0, 2] = self.size_field.widget
        cells[1, 2, 1] = self._choice("rule", {rule.value: f"rule.{rule}" for rule in caro.Rule})
        cells[1, 3, 1] = self.undo_button(page, "small")
        cells[1, 4, 1] = kit.button(
            page, "new", self.text("restart"), self.start_anew, icon="arrow-repeat", font="small"
        )
        cells[1, 5, 1] = self.settings_button(page)
        for (row, column, span), control in cells.items():
            control.grid(
                row=row + 1,
                column=column,
                columnspan=span,
                sticky="nsew",
                padx=px(_GAP / 2),
                pady=px(_GAP / 2),
            )
        page.grid_propagate(False)
        page.grid_anchor("n")
        page.rowconfigure(0, minsize=px(_EDGE + _PADDING - _GAP / 2))
        page.rowconfigure((1, 2), minsize=px(_ROW + _GAP))
        page.columnconfigure(1, minsize=px(_SIZE_FIELD))
        page.update_idletasks()
        self._panel = page.grid_bbox(0, 1, 5, 2) or (0, 0, 0, 0)

    def _arrange(self, picture: Image.Image) -> Box:
        px = self.kit.px
        _, top, width, height = self._panel
        left, margin = (picture.width - width) // 2, px(_PADDING - _GAP / 2)
        panel = (left - margin, top - margin, left + width + margin, top + height + margin)
        neon.glass(picture, panel, px(14), px(1))
        self._place_status()
        return (
            px(_EDGE),
            panel[3] + px(_EDGE),
            picture.width - px(_EDGE),
            picture.height - px(_STATUS),
        )

    def _place_status(self) -> None:
        board, px = self.board, self.kit.px
        y = board.winfo_height() - px(_STATUS / 2)
        board.coords(self._status, board.winfo_width() // 2, y)
        if self.match.result and not self.driver.is_practice:
            self._replay.place(x=board.bbox(self._status)[2] + px(16), y=y, anchor="w")
        else:
            self._replay.place_forget()
