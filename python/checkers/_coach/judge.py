"""What the shared code asks of each game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from threading import Event
from typing import Any, Generic, TypeVar

from checkers._catalogue import Phrase
from checkers._coach.crew import Shift
from checkers._coach.reason import Reason

PositionT = TypeVar("PositionT")
MoveT = TypeVar("MoveT")


@dataclass(frozen=True, slots=True)
class Slip(Generic[PositionT, MoveT]):
    """A bad move with its two lines, each cut where its point is made."""

    position: PositionT
    move: MoveT
    punishment: tuple[MoveT, ...]
    better: tuple[MoveT, ...]
    proved: bool = True
    """False if a line ends in a win, and yet not every defence to it was tried."""


@dataclass(frozen=True, slots=True)
class Findings(Generic[PositionT, MoveT]):
    chances: list[int]
    """Of the side to move, in each position."""
    slips: dict[int, Slip[PositionT, MoveT]]
    """By ply. Each made the chances fall by an inaccuracy at least."""


@dataclass(frozen=True, slots=True)
class Judge(Generic[PositionT, MoveT]):
    starter: Enum
    cpu: str
    """The key of what this game calls the CPU."""
    spelled: Callable[[PositionT, MoveT | str], MoveT]
    """Return a legal move in its one spelling, or raise ValueError."""
    examine: Callable[[Sequence[PositionT], Sequence[MoveT], Shift], Findings[PositionT, MoveT]]
    """Judge a game, given its positions and the moves between them."""
    reason: Callable[[Slip[PositionT, MoveT]], Reason]
    """Read a slip's reason off its lines, by the rules alone."""
    refute: Callable[
        [Slip[PositionT, MoveT], MoveT, int, Event | None], Slip[PositionT, MoveT] | None
    ]
    """Judge another move in place of a slip's, given the chances that the best one keeps."""
    oversight: Callable[[PositionT, MoveT, MoveT], Phrase | None] | None = None
    """Name the plain threat, if any, that a move overlooked and the reply carried out."""
    blow: Callable[[PositionT, MoveT], Phrase | None] | None = None
    """Name the double threat, if any, that a move makes."""


def positions_along(start: Any, moves: Iterable[object]) -> list[Any]:  # noqa: ANN401
    """Return the start and the position after each move."""
    positions = [start]
    for move in moves:
        positions.append(positions[-1].play(move))
    return positions
