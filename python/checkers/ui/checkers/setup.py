"""Setting up a checkers position."""

import tkinter as tk
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from checkers import Position, Side
from checkers._catalogue import phrase
from checkers.app.checkers.setup import Setup
from checkers.app.diagram import Piece
from checkers.app.match import Game
from checkers.ui.canvas.scene import Picture
from checkers.ui.checkers import wood
from checkers.ui.checkers.painter import WoodPainter
from checkers.ui.screen import MARGIN, Context, Screen
from checkers.ui.widgets.board import Board
from checkers.ui.widgets.kit import enable, select
from checkers.ui.widgets.overlays import Answer, Question

PIECES = {
    "black_man": Piece(True),
    "black_king": Piece(True, True),
    "white_man": Piece(False),
    "white_king": Piece(False, True),
}


class SetUpCheckers(Screen):
    game = Game.CHECKERS

    def __init__(
        self, context: Context, position: Position, near: Side, then: Callable[[Position], object]
    ) -> None:
        super().__init__(context)
        self.setup, self._then = Setup.of(position), then
        self._black_at_bottom = near == Side.BLACK
        self._earlier: list[Setup] = []

    def build(self, page: tk.Frame) -> tk.Widget:
        kit, px = self.kit, self.kit.px
        diagram = self.setup.diagram(black_at_bottom=self._black_at_bottom)
        painter = WoodPainter(kit.palette, kit.scale)
        self.board = Board(page, kit, self.text("board"), painter, diagram, self._click)
        card, inside = kit.card(page, padding=16)
        card.pack(side="right", fill="y", padx=(0, px(MARGIN)), pady=px(MARGIN))
        self.board.pack(fill="both", expand=True, padx=px(MARGIN), pady=px(MARGIN))
        self.aside = panel = kit.frame(inside, width=320)
        panel.pack(fill="y", expand=True)
        self._fill_panel(panel)
        self._draw()
        return self.board

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        holds = {f"{n}": partial(self._hold, it) for n, it in enumerate(PIECES.values(), 1)}
        return {"z": self._undo, **holds}

    def escape(self) -> None:
        if self._earlier:
            yes = Answer(phrase("save.discard"), self.go.back, "danger")
            self.go.ask(Question(phrase("setup.discard"), [yes]))
        else:
            self.go.back()

    def _fill_panel(self, panel: tk.Frame) -> None:
        kit, px, text = self.kit, self.kit.px, self.text
        top, pieces = kit.frame(panel), kit.frame(panel)
        top.pack(fill="x")
        kit.tool(top, "back", text("back"), self.escape, "arrow-left").pack(side="left")
        kit.tool(top, "turn", text("study.turn"), self._turn, "arrow-down-up").pack(side="right")
        kit.line(top, text("study.set_up"), "strong").pack(fill="both", expand=True, padx=px(10))
        kit.paragraph(panel, text("setup.how"), "small", muted=True).pack(fill="x", pady=px(8))
        pieces.pack(fill="x")
        pieces.columnconfigure((1, 3), weight=1, uniform="pieces")
        for index, (name, piece) in enumerate(PIECES.items()):
            row, column = index // 2, index % 2 * 2
            token = Picture(pieces, partial(wood.token, piece, kit.palette))
            token.configure(width=px(32), height=px(32))
            token.grid(row=row, column=column, padx=(0, px(4)), pady=px(3))
            token.bind("<Button-1>", lambda _, piece=piece: self._hold(piece))  # type: ignore[misc]
            hold = partial(self._hold, piece)
            button = kit.button(pieces, name, text(f"setup.{name}"), hold, "quiet", font="small")
            button.grid(row=row, column=column + 1, sticky="ew", padx=(0, px(4)))
        turns = {side: text("status.side_turn", side=side) for side in Side}
        to_move = kit.segmented(panel, "to_move", turns, self.setup.turn, self._give_turn)
        to_move.pack(fill="x", pady=px(8))
        boards = kit.frame(panel)
        boards.pack(fill="x")
        for name, position in {"clear": {}, "usual": Setup.of(Position()).pieces}.items():
            put = partial(self._put, dict(position))
            button = kit.button(boards, name, text(f"setup.{name}"), put, font="small")
            button.pack(side="left", fill="x", expand=True, padx=(px(6) * bool(position), 0))
        self._done = kit.button(panel, "done", text("setup.done"), self._finish, "primary")
        self._done.pack(side="bottom", fill="x")
        self._problem = kit.paragraph(panel, font="small")
        self._problem.configure(foreground=kit.palette.warning)
        self._problem.pack(fill="x", expand=True)

    def _draw(self) -> None:
        setup, controls = self.setup, self.kit.controls
        self.board.show(setup.diagram(black_at_bottom=self._black_at_bottom))
        for name, piece in PIECES.items():
            select(controls[name], piece == setup.held)
        for side in Side:
            select(controls[f"to_move.{side}"], side == setup.turn)
        problem = setup.problem()
        self._problem.configure(text=self.text.of(problem) if problem else "")
        enable(self._done, problem is None)

    def _change(self, setup: Setup) -> None:
        self._earlier.append(self.setup)
        self.setup = setup
        self._draw()

    def _click(self, square: int) -> None:
        self._change(self.setup.click(square))

    def _hold(self, piece: Piece) -> None:
        self.setup = replace(self.setup, held=piece)
        self._draw()

    def _give_turn(self, side: Side) -> None:
        self._change(replace(self.setup, turn=side))

    def _put(self, pieces: dict[int, Piece]) -> None:
        self._change(
            replace(self.setup, pieces=pieces, turn=Side.BLACK if pieces else self.setup.turn)
        )

    def _turn(self) -> None:
        self._black_at_bottom = not self._black_at_bottom
        self._draw()

    def _undo(self) -> None:
        if self._earlier:
            self.setup = replace(self._earlier.pop(), held=self.setup.held)
            self._draw()

    def _finish(self) -> None:
        self.go.back()
        self._then(self.setup.position())
