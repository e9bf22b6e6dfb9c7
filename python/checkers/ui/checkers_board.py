"""The checkers board on screen."""

import time
import tkinter as tk
from collections.abc import Callable

from PIL import Image

from checkers import Move, Side
from checkers.app.checkers_match import CheckersMatch
from checkers.app.job import Timer
from checkers.ui.art import shapes, wood
from checkers.ui.art.shapes import Placed
from checkers.ui.board import Board
from checkers.ui.grid import Grid, Point
from checkers.ui.kit import Kit
from checkers.ui.palette import CURSOR

SLIDE_SECONDS = 0.17
FRAME_MS = 12


class CheckersBoard(Board[int]):
    """A board that is only shown has numbers on its squares."""

    def __init__(
        self,
        parent: tk.Misc,
        kit: Kit,
        match: CheckersMatch,
        click: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__(parent, kit, parent["background"], click)
        self._match = match
        self._advice: Move | None = None
        self._slide: Timer | None = None
        self._slide_began = 0.0
        self._place_cursor(match)

    def show(
        self, match: CheckersMatch, *, slide: bool = False, advice: Move | str | None = None
    ) -> None:
        """Draw the match. A slide is only a look: clicks already act on the new match."""
        before, self._match = self._match, match
        self._advice = advice if isinstance(advice, Move) else None
        self._place_cursor(before)
        self._end_slide()
        if slide:
            self._slide_began = time.monotonic()
            self._slide = Timer(self, FRAME_MS, self._next_frame)
        self.redraw()

    def place_of(self, target: int) -> Point:
        row, index = divmod(target - 1, 4)
        column = 2 * index + 1 - row % 2
        return (7 - column, 7 - row) if self._match.player == Side.BLACK else (column, row)

    def target_in(self, place: Point) -> int | None:
        return next((square for square in range(1, 33) if self.place_of(square) == place), None)

    def move_cursor(self, step: Point) -> None:
        choices = self._in_screen_order(self._match.movable | self._match.landings)
        if self.cursor in choices:
            self.cursor = choices[(choices.index(self.cursor) + sum(step)) % len(choices)]

    def backdrop(self, size: Point) -> Image.Image:
        rim = max(min(size) // 48, 2)
        self.cells = Grid.fit((0, 0, *size), 8, rim * 5 // 4 + 1)
        picture = Image.new("RGB", size, self.ground)
        wood.board(picture, self.cells, rim, self.kit.palette)
        if not self.is_playable:
            self._number_squares()
        return picture

    def sprites(self) -> list[Placed]:
        match, cell = self._match, self.cells.cell
        marks = {at: wood.halo(cell) for at in match.movable - {match.lifted}}
        marks |= {at: wood.landing(cell) for at in match.landings}
        marks |= {at: wood.origin(cell) for at in match.path[-1:] if match.player_to_move}
        size = cell if self.is_playable else round(cell * 0.82)  # That leaves room for numbers.
        placed = [mark.at(self.centre_of(at)) for at, mark in marks.items() if self.is_playable]
        last = match.last_hop[-1] if match.last_hop else None
        for square in sorted(match.pieces, key=lambda at: (at == last, at == match.lifted)):
            piece, centre = match.pieces[square], self.centre_of(square)
            is_dark, is_lifted = piece.side == Side.BLACK, square == match.lifted
            if square == last and self._slide:
                centre = self._sliding_centre()
            placed.append(wood.piece(size, is_dark, piece.king, is_lifted).at(centre))
            if square == last and not is_lifted:
                placed.append(wood.last_mark(size, is_dark).at(centre))
        if self._advice:
            placed += wood.arrows(self.cells, map(self.place_of, self._advice.path))
        if self.visible_cursor is not None:
            placed.append(shapes.cursor(cell, CURSOR).at(self.centre_of(self.visible_cursor)))
        return placed

    def destroy(self) -> None:
        self._end_slide()
        super().destroy()

    def _in_screen_order(self, squares: set[int]) -> list[int]:
        return sorted(squares, key=lambda square: self.place_of(square)[::-1])

    def _place_cursor(self, before: CheckersMatch) -> None:
        """Put the cursor on the likeliest next click: a landing, or the piece last handled."""
        match = self._match
        choices = self._in_screen_order(match.landings or match.movable)
        own_last = match.moves[-2].path[-1] if len(match.moves) > 1 else None
        likely = [square for square in (before.lifted, own_last) if square in choices]
        self.cursor = next(iter(likely + choices), None)

    def _number_squares(self) -> None:
        self.delete("number")
        corner = self.cells.cell // 2 - self.kit.px(2)
        family, size, _ = self.kit.font("small")
        for square in range(1, 33):
            x, y = self.centre_of(square)
            font = (family, max(size * 6 // 7, -self.cells.cell // 5 or -1))
            self.create_text(
                x - corner,
                y - corner,
                text=square,
                anchor="nw",
                font=font,
                fill=CURSOR,
                tags="number",
            )

    def _sliding_centre(self) -> Point:
        done = min((time.monotonic() - self._slide_began) / SLIDE_SECONDS, 1)
        eased = 1 - (1 - done) ** 2
        (x0, y0), (x1, y1) = map(self.place_of, self._match.last_hop)
        return self.cells.centre(x0 + (x1 - x0) * eased, y0 + (y1 - y0) * eased)

    def _next_frame(self) -> None:
        is_over = time.monotonic() - self._slide_began >= SLIDE_SECONDS
        self._slide = None if is_over else Timer(self, FRAME_MS, self._next_frame)
        self.redraw()

    def _end_slide(self) -> None:
        if self._slide:
            self._slide.cancel()
            self._slide = None
