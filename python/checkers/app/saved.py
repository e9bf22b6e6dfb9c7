"""A match as the JSON text that the store keeps. docs/formats.md describes the fields."""

import json
from dataclasses import replace
from functools import reduce
from typing import Any

from checkers import Level, Move, Side, caro
from checkers.app.caro_match import CaroMatch
from checkers.app.checkers_match import CheckersMatch
from checkers.app.match import Game

AnyMatch = CheckersMatch | CaroMatch


class DamagedMatchError(ValueError):
    """The text is no match that this game could have saved."""


def encode(match: AnyMatch) -> str:
    fields: dict[str, object] = {"level": match.level, "seed": match.seed, "player": match.player}
    if isinstance(match, CheckersMatch):
        fields["moves"] = " ".join(map(str, match.moves))
        fields["path"] = match.path if match.mid_turn else ()
    else:
        board = match.board
        fields["moves"] = " ".join(board.moves)
        fields |= {"size": board.size, "rule": board.rule, "wins_in": match.wins_in}
    return json.dumps(fields)


def decode(game: Game, match_id: str, text: str) -> AnyMatch:
    """Replay the match through the rules, so that nothing impossible reaches the board."""
    read = _checkers_match if game == Game.CHECKERS else _caro_match
    try:
        fields = json.loads(text)
        if type(fields["seed"]) is not int:
            raise TypeError("the seed is not a whole number")
        return read(match_id, fields)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise DamagedMatchError(f"{type(error).__name__}: {error}") from error


def _checkers_match(match_id: str, fields: dict[str, Any]) -> CheckersMatch:
    level, player = Level(fields["level"]), Side(fields["player"])
    match = CheckersMatch(id=match_id, seed=fields["seed"], level=level, player=player)
    match = reduce(CheckersMatch.play, map(Move, fields["moves"].split()), match)
    match = replace(match, path=tuple(fields["path"]))
    unfinished = any(move.path != match.path for move in match.fitting_moves)
    if match.path and not (match.mid_turn and unfinished):
        raise ValueError(f"{match.path} is not the first part of a legal chain")
    return match


def _caro_match(match_id: str, fields: dict[str, Any]) -> CaroMatch:
    empty, wins_in = caro.Board(fields["size"], fields["rule"]), fields["wins_in"]
    match = CaroMatch(
        id=match_id,
        seed=fields["seed"],
        level=None if fields["level"] is None else Level(fields["level"]),
        player=caro.Side(fields["player"]),
        board=reduce(caro.Board.play, fields["moves"].split(), empty),
        wins_in=wins_in,
    )
    possible = range(3 if match.result is None else 1, empty.size**2 + 1, 2)
    if wins_in is not None and not (type(wins_in) is int and wins_in in possible):
        raise ValueError(f"no win can be promised in {wins_in!r} plies")
    return match
