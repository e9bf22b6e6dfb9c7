"""A record that has a set-up position and a result, and no moves, is a problem."""

from dataclasses import replace
from typing import NamedTuple

from checkers import Level
from checkers._catalogue import Phrase, phrase
from checkers._records import tree
from checkers.app.games import kind_of
from checkers.app.play.sitting import Purpose, Sitting


class Problem(NamedTuple):
    task: Phrase
    sitting: Sitting
    """The player on the side with the task, against the analyst."""


def problem_in(record: tree.Game) -> Problem | None:
    kind, start = kind_of(record), record.start
    if start is None or record.moves or record.error or record.result == "*" or start.outcome():
        return None
    if kind.is_usual_start(start):
        return None
    winner = kind.winner_of(record.result)
    match = replace(kind.match_at(start, winner or start.turn, Level.HARD), against_analyst=True)
    if winner is None:
        return Problem(phrase("problem.draw", side=start.turn), Sitting(match, Purpose.TO_DRAW))
    if winner == start.turn:
        return Problem(phrase("problem.win", side=winner), Sitting(match, Purpose.TO_WIN))
    task = phrase("problem.lose", side=start.turn, winner=winner)
    return Problem(task, Sitting(match, Purpose.TO_WIN))
