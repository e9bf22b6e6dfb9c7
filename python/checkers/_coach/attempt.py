"""Trying again: judging another move in the place of a mistake."""

from dataclasses import dataclass
from threading import Event
from typing import Any

from checkers._catalogue import Phrase, phrase
from checkers._coach.games import judge_of
from checkers._coach.mistake import Mistake, side_of
from checkers._coach.review import Review, chances_of


@dataclass(frozen=True, slots=True)
class Attempt:
    accepted: bool
    refutation: tuple[Any, ...]
    """Moves from the position after the one that was tried. There are none if it was accepted."""
    sentence: Phrase
    """To the player. It never names the better move."""


def attempt(review: Review, mistake: Mistake, move: object, stop: Event | None = None) -> Attempt:
    """Accept any move that would not be a mistake itself.

    Raises ValueError for an illegal move, and InterruptedError once `stop` is set.
    """
    slip, judge = mistake._slip, judge_of(mistake._slip.position)
    move = judge.spelled(slip.position, move)
    if move == slip.better[0]:
        return Attempt(True, (), phrase("coach.attempt.best", move=move))
    best = chances_of(review, side_of(mistake))[mistake.ply]
    refuted = slip if move == slip.move else judge.refute(slip, move, best, stop)
    if refuted is None:
        return Attempt(True, (), phrase("coach.attempt.good", move=move))
    reason = judge.reason(refuted)
    if reason.names_better:
        why = phrase("coach.attempt.missed", move=move)
    elif slip.better[0] in reason.details.values():  # The opponent's best cell is often one's own.
        why = phrase("coach.attempt.deed", move=move, deed=phrase(f"coach.deed.{reason.kind}"))
    else:
        why = reason.said(phrase("coach.you"), phrase("coach.opponent"))
    key = "coach.attempt.same" if move == slip.move else "coach.attempt.bad"
    return Attempt(False, refuted.punishment, phrase(key, why=why))
