"""Asking the checkers engine for a move."""

from dataclasses import dataclass
from threading import Event

from checkers import _engine
from checkers._engine import Level, Move, Position


@dataclass(frozen=True, slots=True)
class SearchResult:
    """What `search` found."""

    move: Move
    score: int
    """In hundredths of a man, for the side to move. A win in n turns is 30000 - n."""
    depth: int
    """The deepest iteration that gave a result, in turns."""
    nodes: int
    """The positions visited."""
    line: tuple[Move, ...]
    """The expected play of both sides, starting with `move`."""


def cpu_move(
    position: Position, level: Level | str, seed: int = 0, *, stop: Event | None = None
) -> Move:
    """Return the reply of the game's own opponent, a pure function of position, level and seed.

    Raises ValueError if there is no legal move, and InterruptedError once `stop` is set.
    """
    return _engine.cpu_move(position, level, seed, stop)


def search(
    position: Position,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    seconds: float | None = None,
    stop: Event | None = None,
) -> SearchResult:
    """Search until the first limit is reached, or with Hard's budget if none is given.

    Raises ValueError if there is no legal move, and InterruptedError once `stop` is set.
    """
    [(score, reached, visited, line)] = _engine.search(position, depth, nodes, seconds, 1, stop)
    return SearchResult(line[0], score, reached, visited, tuple(line))
