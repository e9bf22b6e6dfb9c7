"""A review as text, to keep with its match. docs/coach.md describes the format.

Reasons are not stored: they are read off the lines again, so a later release words them its way.
"""

import json
from typing import Any

from checkers._coach.chances import LOST, WON, Size
from checkers._coach.games import judge_of
from checkers._coach.judge import Slip, positions_along
from checkers._coach.mistake import Mistake
from checkers._coach.review import Review, replayed
from checkers._errors import fault
from checkers._records.tree import Game

FORMAT = 1


def to_text(review: Review) -> str:
    mistakes = [
        {
            "ply": each.ply,
            "size": each.size,
            "punishment": _written(each.punishment),
            "better": _written(each.better),
            "proved": each._slip.proved,
        }
        for each in review.mistakes
    ]
    moves = _written(replayed(review._game)[1])
    stored = {"format": FORMAT, "moves": moves, "chances": review._chances, "mistakes": mistakes}
    return json.dumps(stored, separators=(",", ":"))


def from_text(game: Game, text: str) -> Review:
    """Raises ValueError if the text is damaged, of a later format, or about another game."""
    positions, moves = replayed(game)
    try:
        stored = json.loads(text)
        chances = tuple(stored["chances"])
        mistakes = tuple(_mistake(each, positions, moves) for each in stored["mistakes"])
        plies = [each.ply for each in mistakes]
        _require(stored["format"] == FORMAT and stored["moves"] == _written(moves))
        _require(len(chances) == len(positions) and plies == sorted(set(plies)))
        _require(all(type(each) is int and LOST <= each <= WON for each in chances))
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise ValueError(fault("damaged_review")) from error
    return Review(mistakes, game, chances)


def _mistake(stored: dict[str, Any], positions: list[Any], moves: list[Any]) -> Mistake:
    ply, proved = stored["ply"], stored["proved"]
    _require(type(ply) is int and ply >= 0 and type(proved) is bool)
    punishment = _line(positions[ply + 1], stored["punishment"])
    better = _line(positions[ply], stored["better"])
    _require(better[0] != moves[ply])
    slip = Slip(positions[ply], moves[ply], punishment, better, proved)
    return Mistake(ply, Size(stored["size"]), slip)


def _line(start: object, written: str) -> tuple[Any, ...]:
    moves = str.split(written)
    return tuple(map(judge_of(start).spelled, positions_along(start, moves), moves))


def _written(moves: tuple[Any, ...] | list[Any]) -> str:
    return " ".join(map(str, moves))


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("the review does not fit its game")
