"""A line of stones, and the threats that its first side makes in it."""

from collections.abc import Iterable

from checkers._coach.caro.shapes import Row, Shape, rows_made
from checkers._coach.judge import positions_along
from checkers.caro import Board

LONGEST_ATTACK = 7
"""The most plies to show of a line that does not end in five."""


class Line:
    def __init__(self, start: Board, cells: Iterable[str]) -> None:
        self.cells = tuple(cells)
        self._boards: list[Board] = positions_along(start, self.cells)
        outcome = self._boards[-1].outcome()
        self.wins = bool(self.cells and outcome and outcome.winner == start.turn)
        self.own = range(0, len(self.cells), 2)
        """The plies of the side that plays the first stone."""

    def rows(self, ply: int) -> list[Row]:
        return rows_made(self._boards[ply], self.cells[ply])

    def shape(self, ply: int) -> Shape:
        return max((row.shape for row in self.rows(ply)), default=Shape.NOTHING)

    def threats(self) -> list[int]:
        return [ply for ply in self.own if self.shape(ply)]

    def fork(self) -> int | None:
        """The ply of the first stone if that is a fork, and else of the fork that settles it."""
        forks = [ply for ply in self.own if self.rows(ply)[1:] and self.shape(ply) <= Shape.FOUR]
        return 0 if 0 in forks else max(forks, default=None)

    def of_attack(self) -> tuple[str, ...]:
        """Cut it at five in a row, or else at the last threat of its first run of them."""
        if self.wins:
            return self.cells
        threats = [ply for ply in self.threats() if ply < LONGEST_ATTACK]
        return self.cells[: next((ply for ply in threats if ply + 2 not in threats), 0) + 1]

    def of_defence(self) -> tuple[str, ...]:
        """Cut it at five in a row, or else at the first stone that does more than gain time."""
        if self.wins:
            return self.cells
        calm = (ply for ply in self.own if self.shape(ply) < Shape.FOUR)
        return self.cells[: next(calm, len(self.cells)) + 1]
