"""What a board shows. A match, the study board, a lesson and a saved picture each make one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

Target = Any
"""What a click points at: a square's number or a cell's name."""
Place = tuple[int, int]
"""A column from the left and a row from the top, both from 0."""


class Mark(Enum):
    MOVABLE = auto()
    LIFTED = auto()
    LANDING = auto()
    LAST = auto()
    """The piece that moved last."""
    LEFT = auto()
    """The square that it came from."""
    TAKEN = auto()
    WON = auto()
    """The winning row, from end to end."""
    NO_WIN = auto()
    """Rows that look like a win, and are none under the rule."""
    FORK = auto()


class Piece(NamedTuple):
    is_first: bool
    """Whether it has the first of the game's two looks: dark, or X."""
    is_king: bool = False


@dataclass(frozen=True, eq=False)
class Layout:
    """Where each target lies, on a board of so many cells a side."""

    size: int
    places: Mapping[Target, Place]

    @cached_property
    def targets(self) -> Mapping[Place, Target]:
        return {place: target for target, place in self.places.items()}


@dataclass(frozen=True)
class Diagram:
    layout: Layout
    pieces: Mapping[Target, Piece]
    marks: Mapping[Mark, Sequence[Target]] = field(default_factory=dict)
    arrows: Sequence[Sequence[Target]] = ()
    numbers: Mapping[Target, int] = field(default_factory=dict)
    ghosts: Mapping[Target, Piece] = field(default_factory=dict)
    """Pieces of a line that has not been played yet."""
    hop: Sequence[Target] = ()
    """The two ends of the latest step or jump, along which its piece may slide."""
    choices: Sequence[Target] | None = None
    """What the keyboard's cursor cycles through, the likeliest first. None lets it roam."""
    offered: Piece | None = None
    """What a click on an empty cell would put there."""

    def still(self) -> "Diagram":
        """Return it without what invites a click."""
        inviting = (Mark.MOVABLE, Mark.LIFTED, Mark.LANDING)
        marks = {mark: targets for mark, targets in self.marks.items() if mark not in inviting}
        return replace(self, marks=marks, choices=(), offered=None)
