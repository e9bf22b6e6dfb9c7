"""What the matches of both games have in common."""

import os
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from enum import StrEnum
from threading import Event
from typing import ClassVar, Generic, Self, TypeVar

from checkers import Level

Target = TypeVar("Target")
"""What a click points at: a square's number or a cell's name."""


class Game(StrEnum):
    CHECKERS = "checkers"
    CARO = "caro"


class Result(StrEnum):
    """How a match ended for the player. With two players, for the one who started."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"

    @classmethod
    def of(cls, player: str, winner: str | None) -> "Result":
        if winner is None:
            return cls.DRAW
        return cls.WIN if winner == player else cls.LOSS


@dataclass(frozen=True, kw_only=True)
class Match(ABC, Generic[Target]):
    """One moment of a match. A step returns the next, so undo is a stack of these."""

    game: ClassVar[Game]
    level: Level | None
    """None when two people play."""
    id: str = field(default_factory=lambda: os.urandom(16).hex())
    seed: int = field(default_factory=lambda: int.from_bytes(os.urandom(4)))

    @property
    @abstractmethod
    def result(self) -> Result | None:
        """None until the match ends."""

    @property
    @abstractmethod
    def cpu_to_move(self) -> bool:
        """Whether the match goes on, and waits for the CPU."""

    @property
    @abstractmethod
    def under_way(self) -> bool:
        """Whether a person has made a step, so that discarding the match would lose something."""

    @property
    def player_to_move(self) -> bool:
        return self.result is None and not self.cpu_to_move

    @property
    def mid_turn(self) -> bool:
        """Whether the side to move has made a step and must make another."""
        return False

    def at_turn_start(self) -> Self:
        """Return the match as it was before the side to move touched anything."""
        return self

    @abstractmethod
    def click(self, target: Target) -> Self:
        """Return the match after the player's click: this very one if the click does nothing."""

    @abstractmethod
    def reply(self, stop: Event) -> tuple[Self, ...]:
        """Search, and return the match after each step of the CPU's turn."""
