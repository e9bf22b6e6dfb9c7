"""A checkers match: the board, the status line under it, and a panel beside it."""

import tkinter as tk
from functools import partial

from PIL import Image

from checkers import Side
from checkers.app.checkers_match import CheckersMatch
from checkers.ui import routes
from checkers.ui.art import shapes, wood
from checkers.ui.checkers_board import CheckersBoard
from checkers.ui.grid import Point
from checkers.ui.scene import Picture
from checkers.ui.screen import MARGIN
from checkers.ui.screens.play import Play

PANEL_WIDTH = 240


class PlayCheckers(Play[CheckersMatch]):
    def build(self, page: tk.Frame) -> tk.Widget:
        kit, px = self.kit, self.kit.px
        table = kit.frame(page)
        card, inside = kit.card(page)
        card.pack(side="right", fill="y", padx=(0, px(MARGIN)), pady=px(MARGIN))
        table.pack(fill="both", expand=True, padx=px(MARGIN), pady=(px(MARGIN), 0))
        line = kit.frame(table, height=50)
        line.pack(side="bottom", fill="x")
        self.status = kit.label(line)
        self.status.pack(expand=True)
        self.board = CheckersBoard(table, kit, self.match, self.driver.click)
        self.board.pack(fill="both", expand=True)
        panel = kit.frame(inside, width=PANEL_WIDTH)
        panel.pack(fill="y", expand=True)
        self._fill_panel(panel)
        self.draw()
        return self.board

    def draw(self, *, slide: bool = False) -> None:
        super().draw()
        match = self.match
        self.board.show(match, slide=slide)
        self.status.configure(text=self._status())
        practice = self.driver.is_practice
        self._note.configure(text=self.text("practice" if practice else f"level.{match.level}"))
        for side, label in self._counts.items():
            is_to_move = side == match.position.turn and match.result is None
            arrow = self.kit.icon("caret-left-fill", self.kit.palette.accent) if is_to_move else ""
            left = self.text("pieces_left", count=len(getattr(match.position, side)))
            label.configure(image=arrow, text=left if match.result else "")
        if match.result is not None or self._result.winfo_children():
            self._show_result()

    def sound_of_step(self, before: CheckersMatch) -> str:
        origin, landing = self.match.last_hop
        if self.match.pieces[landing].king and not before.pieces[origin].king:
            return "crown"
        return "capture" if len(self.match.pieces) < len(before.pieces) else "move"

    def escape(self) -> None:
        if self.match.lifted and not self.match.mid_turn:
            self.driver.click(self.match.lifted)
        else:
            self.window.back()

    def start_anew(self) -> None:
        self.board.focus_set()
        if self._is_from_replay:
            self.restart_practice(self._first)
        else:
            routes.new_checkers(self.window, self.match.level)

    def _status(self) -> str:
        match = self.match
        if match.result is not None:
            return ""
        if match.cpu_to_move:
            return self.text("status.thinking")
        if match.mid_turn:
            return self.text("status.jump_again")
        return self.text("status.must_capture" if match.must_capture else "status.your_turn")

    def _fill_panel(self, panel: tk.Frame) -> None:
        kit, px = self.kit, self.kit.px
        top = kit.frame(panel)
        top.pack(fill="x", pady=(0, px(16)))
        self.back_button(top, with_text=True).pack(side="left")
        tools = self.help_button(top), self.settings_button(top)
        for tool in reversed(tools):
            tool.pack(side="right", fill="y", padx=(px(6), 0))
        kit.label(panel, self.text("checkers.name"), "heading").pack(fill="x")
        self._note = kit.label(panel, font="small", muted=True)
        self._note.pack(fill="x", pady=(0, px(8)))
        self._counts: dict[Side, tk.Label] = {}
        for side in sorted(Side, key=lambda side: side == self.match.player):
            row = kit.frame(panel, height=42)
            row.pack(fill="x")
            token = Picture(row, partial(self._token, side))
            token.configure(width=px(34), height=px(34))
            token.pack(side="left")
            kit.label(row, self.text("you" if side == self.match.player else "cpu")).pack(
                side="left", padx=px(10)
            )
            self._counts[side] = kit.label(row, muted=True)
            self._counts[side].pack(side="right")
        self._result = kit.frame(panel)
        undo = self.undo_button(panel, "body")
        again = kit.button(panel, "new", self.text("new_match"), self.start_anew, icon="plus-lg")
        again.pack(side="bottom", fill="x", pady=(px(8), 0))
        undo.pack(side="bottom", fill="x")
        self._result.pack(fill="both", expand=True)

    def _show_result(self) -> None:
        kit, px, match = self.kit, self.kit.px, self.match
        for child in self._result.winfo_children():
            child.destroy()
        kit.controls.pop("replay", None)
        outcome = match.position.outcome()
        if outcome is None:
            return
        if not self.driver.is_practice:
            replay = kit.button(
                self._result, "replay", self.text("replay"), self.replay, "primary", "play-fill"
            )
            replay.pack(side="bottom", fill="x", pady=px(8))
        title = kit.label(self._result, self.text(f"result.{match.result}"), "title")
        title.configure(foreground=kit.palette.accent)
        title.pack(anchor="sw", expand=True)
        reason = self.text(f"reason.{match.result}.{outcome.reason}")
        kit.paragraph(self._result, reason, "small").pack(anchor="n", fill="x", expand=True)

    def _token(self, side: Side, size: Point) -> Image.Image:
        square = Image.new("RGB", size, self.kit.palette.dark_square)
        piece = wood.piece(size[0], side == Side.BLACK, False).at((size[0] // 2, size[1] // 2))
        return shapes.framed(shapes.stamp(square, [piece]), self.kit.px(8), self.kit.palette.card)
