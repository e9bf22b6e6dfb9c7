"""The Caro board on screen."""

import tkinter as tk
from collections.abc import Callable
from itertools import pairwise

from PIL import Image

from checkers import _cells, caro
from checkers.app.caro_match import CaroMatch
from checkers.ui.art import neon, shapes, wood
from checkers.ui.art.shapes import Placed
from checkers.ui.board import Board
from checkers.ui.grid import Box, Grid, Point
from checkers.ui.kit import Kit
from checkers.ui.palette import CURSOR, MARK, NEON


class CaroBoard(Board[str]):
    """Its canvas is also the backdrop of the control panel. If only shown, it has coordinates."""

    merges_double_clicks = True

    def __init__(
        self,
        parent: tk.Misc,
        kit: Kit,
        match: CaroMatch,
        click: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(parent, kit, NEON.page, click)
        self.arrange: Callable[[Image.Image], Box] = lambda picture: (0, 0, *picture.size)
        """Paints whatever surrounds the board, and returns the room that is left for it."""
        self._match = match
        self._advice: str | None = None
        self._pointed_at: str | None = None
        self._stones: dict[tuple[str, bool], Placed] = {}
        size, moves = match.board.size, match.board.moves
        self.cursor = moves[-1] if moves else _cells.name(size // 2, size // 2)
        self.bind("<Motion>", lambda event: self._point_at(self.target_at(event.x, event.y)))
        self.bind("<Leave>", lambda _: self._point_at(None))

    def show(self, match: CaroMatch, *, slide: bool = False, advice: object = None) -> None:
        self._match, self._advice = match, advice if isinstance(advice, str) else None
        self.redraw()

    def place_of(self, target: str) -> Point:
        column, row = _cells.place(target)
        return column, self._match.board.size - 1 - row

    def target_in(self, place: Point) -> str:
        return _cells.name(place[0], self._match.board.size - 1 - place[1])

    def move_cursor(self, step: Point) -> None:
        assert self.cursor is not None
        (column, row), last = self.place_of(self.cursor), self._match.board.size - 1
        self.cursor = self.target_in(
            (min(max(column + step[0], 0), last), min(max(row + step[1], 0), last))
        )

    def backdrop(self, size: Point) -> Image.Image:
        px, picture = self.kit.px, neon.lights(size)
        rim = px(8 if self.is_playable else 22)
        self.cells = Grid.fit(self.arrange(picture), self._match.board.size, rim)
        self._stones.clear()
        neon.glass(picture, self.cells.box(rim), px(14), px(1), smoke=neon.BOARD_SMOKE)
        neon.rule(picture, self.cells, px(1), border=not self.is_playable)
        if self.is_playable:
            return picture
        self._label_lines()
        plain = Image.new("RGB", size, self.ground)
        pane = picture.crop(self.cells.box(rim))
        plain.paste(shapes.framed(pane, px(14), self.ground), self.cells.box(rim)[:2])
        return plain

    def sprites(self) -> list[Placed]:
        board, cell = self._match.board, self.cells.cell
        moves, outcome = board.moves, board.outcome()
        starter_is_cross = self._match.player == caro.Side.X
        placed = [
            neon.tile(cell, CURSOR).at(self.centre_of(last)) for last in moves[-1:] if not outcome
        ]
        placed += [self._stone(at, starter_is_cross) for at in moves[::2]]
        placed += [self._stone(at, not starter_is_cross) for at in moves[1::2]]
        if outcome:
            placed += self._winning_line(outcome.line, outcome.winner == self._match.player)
        next_is_cross = board.turn == self._match.player
        if self._advice:
            centre = self.centre_of(self._advice)
            placed += [neon.tile(cell, MARK).at(centre), wood.landing(cell).at(centre)]
        aimed = self.visible_cursor or self._pointed_at
        if aimed and self.is_playable and self._match.player_to_move and aimed not in moves:
            placed.append(neon.ghost(cell, next_is_cross).at(self.centre_of(aimed)))
        if self.visible_cursor:
            placed.append(shapes.cursor(cell, MARK).at(self.centre_of(self.visible_cursor)))
        return placed

    def _stone(self, at: str, cross: bool) -> Placed:
        """Kept from click to click: there may be 900."""
        if (at, cross) not in self._stones:
            self._stones[at, cross] = neon.stone(self.cells.cell, cross).at(self.centre_of(at))
        return self._stones[at, cross]

    def _winning_line(self, line: tuple[str, ...], cross: bool) -> list[Placed]:
        cell, places = self.cells.cell, sorted(map(self.place_of, line))
        stones = [neon.stone(cell, cross, lit=True).at(self.cells.centre(*at)) for at in places]
        beams = [
            neon.beam(cell, cross, x1 - x0, y1 - y0).at(
                self.cells.centre((x0 + x1) / 2, (y0 + y1) / 2)
            )
            for (x0, y0), (x1, y1) in pairwise(places)
        ]
        return beams + stones

    def _point_at(self, target: str | None) -> None:
        if target != self._pointed_at:
            self._pointed_at = target
            self.redraw()

    def _label_lines(self) -> None:
        self.delete("label")
        family, size, _ = self.kit.font("small")
        font = (family, max(size * 6 // 7, -self.cells.cell * 2 // 3 or -1))
        left, _, _, bottom = self.cells.box(self.kit.px(11))
        for index in range(self.cells.count):
            cell = _cells.name(index, index)
            (x, y), letters = self.centre_of(cell), cell.rstrip("0123456789")
            for spot, text in (((x, bottom), letters), ((left, y), str(index + 1))):
                self.create_text(spot, text=text, font=font, fill=NEON.muted, tags="label")
