"""Caro (five in a row): the rules, the game's own opponent and its win prover.

>>> board = Board()
>>> for cell in "h8 a1 i8 a3 j8 a5".split():
...     board = board.play(cell)
>>> find_win(board).wins_in
3
"""

from dataclasses import dataclass
from threading import Event

from checkers import _engine
from checkers._engine import Board, Level, Rule
from checkers._errors import IllegalMoveError, NotationError

__all__ = [
    "Board",
    "IllegalMoveError",
    "Level",
    "NotationError",
    "Outcome",
    "Reply",
    "Rule",
    "Side",
    "cpu_move",
    "find_win",
]

Side = _engine.CaroSide


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a match ended."""

    winner: Side | None
    """None in a draw."""
    line: tuple[str, ...]
    """The winning run from end to end, or nothing in a draw."""


@dataclass(frozen=True, slots=True)
class Reply:
    """A move of the engine."""

    move: str
    wins_in: int | None
    """If a win is proved: the most stones of both sides that it can take, this one included."""


def cpu_move(
    board: Board,
    level: Level | str,
    seed: int = 0,
    *,
    within: int | None = None,
    stop: Event | None = None,
) -> Reply:
    """Return the reply of the game's own opponent, a pure function of the arguments.

    After Hard has announced a win, pass the last `wins_in` less 2 as `within`: it then searches
    past its budget until it has proved that bound again.

    Raises ValueError if the match is over, and InterruptedError once `stop` is set.
    """
    return Reply(*_engine.caro_move(board, level, seed, within, None, stop))


def find_win(board: Board, nodes: int | None = None, *, stop: Event | None = None) -> Reply | None:
    """Return a forced win for the side to move, if one is proved within a budget of `nodes`.

    A win that is returned is certain. None says only that none was found.
    Raises InterruptedError once `stop` is set.
    """
    found = _engine.caro_win(board, nodes, stop)
    return Reply(*found) if found else None


def _timed_move(
    board: Board, level: Level, seed: int, within: int | None, seconds: float | None
) -> tuple[str, int | None]:
    """The door of pbrain-caro: `cpu_move`, with `seconds` in place of the level's budget."""
    return _engine.caro_move(board, level, seed, within, seconds, None)
