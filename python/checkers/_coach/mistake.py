"""A mistake, and its sentence."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from checkers._catalogue import Phrase, Words, languages, phrase
from checkers._coach.chances import Size
from checkers._coach.games import judge_of
from checkers._coach.judge import Slip
from checkers._coach.reason import Kind, Reason, opponent_of
from checkers._errors import fault


@dataclass(frozen=True, slots=True)
class Mistake:
    """A move that cost chances of winning. A review makes them."""

    ply: int
    """`game.moves[ply]` was the mistake."""
    size: Size
    _slip: Slip[Any, Any] = field(repr=False)

    @property
    def kind(self) -> Kind:
        return reason_of(self).kind

    @property
    def punishment(self) -> tuple[Any, ...]:
        """Moves from the position after the mistake. There are none if it ended the game."""
        return self._slip.punishment

    @property
    def better(self) -> tuple[Any, ...]:
        """Moves from the position before it."""
        return self._slip.better

    def text(self, language: str = "en") -> str:
        """Say why it was a mistake, and what was better. Raises ValueError for no language."""
        return words(language).of(sentence(self, you=False))


def words(language: str) -> Words:
    if language not in languages():
        raise ValueError(fault("no_language", language=str(language), known=tuple(languages())))
    return Words(language)


def side_of(mistake: Mistake) -> Enum:
    side: Enum = mistake._slip.position.turn
    return side


def reason_of(mistake: Mistake) -> Reason:
    return judge_of(mistake._slip.position).reason(mistake._slip)


def sentence(mistake: Mistake, you: bool) -> Phrase:
    """Say why it was a mistake: to the player who made it against the CPU, or naming the sides."""
    reason, side = reason_of(mistake), side_of(mistake)
    cpu = phrase(judge_of(mistake._slip.position).cpu)
    why = reason.said(phrase("coach.you"), cpu) if you else reason.said(side, opponent_of(side))
    return why if reason.names_better else phrase(reason.advice, why=why, better=mistake.better[0])


def fork(mistake: Mistake) -> tuple[str, ...]:
    """Return the cells of the fork in the punishment, or for a missed win in the better line.

    The first is the stone that makes it, and the others are the rest of its rows.
    """
    return reason_of(mistake).fork
