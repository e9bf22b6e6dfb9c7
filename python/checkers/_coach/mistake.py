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

IN_SIGHT = 15
"""In plies."""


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


def is_remote(mistake: Mistake) -> bool:
    """Whether the line that its sentence tells of is too long for a learner to have seen."""
    line = mistake.better if reason_of(mistake).names_better else mistake.punishment
    return len(line) > IN_SIGHT


def is_plain(mistake: Mistake) -> bool:
    return mistake.kind not in (Kind.WEAKENS, Kind.LOSES_INITIATIVE) and not is_remote(mistake)


def sentence(mistake: Mistake, you: bool) -> Phrase:
    """Say why it was a mistake: to the player who made it against the CPU, or naming the sides."""
    if you:
        return naming(mistake, phrase("coach.you"), phrase(judge_of(mistake._slip.position).cpu))
    return naming(mistake, side_of(mistake), opponent_of(side_of(mistake)))


def naming(mistake: Mistake, side: Enum | Phrase, opponent: Enum | Phrase) -> Phrase:
    reason = reason_of(mistake)
    why = reason.said(side, opponent)
    return why if reason.names_better else phrase(reason.advice, why=why, better=mistake.better[0])


def fork(mistake: Mistake) -> tuple[str, ...]:
    """Return the cells of the fork in the punishment, or for a missed win in the better line.

    The first is the stone that makes it, and the others are the rest of its rows.
    """
    return reason_of(mistake).fork
