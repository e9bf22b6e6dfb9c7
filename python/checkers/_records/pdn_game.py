"""Checked games from a PDN file's scripts."""

import re
from collections.abc import Iterator

from checkers import Position
from checkers._records import pdn_tokens
from checkers._records.fault import Fault, fault, refusal
from checkers._records.pdn_line import follow
from checkers._records.pdn_scan import Scanner, Script
from checkers._records.text import plain
from checkers._records.tree import Game

ENGLISH = "21"
_TEN_BY_TEN = "International 10x10"
_VARIANTS = {
    "0": "chess",
    "20": _TEN_BY_TEN,
    "22": "Italian",
    "23": "Pool",
    "24": "Spanish",
    "25": "Russian",
    "26": "Brazilian",
    "27": "Canadian 12x12",
    "28": "Portuguese",
    "29": "Czech",
    "30": "Turkish",
    "31": "Thai",
    "40": "Frisian 10x10",
    "41": "Spantsiretti 10x8",
}
_VARIANT_NAMES = re.compile(
    "|".join(
        [
            *(name.split()[0] for name in _VARIANTS.values()),
            "anti|suicide|giveaway|10x10|frysk|breakthrough",
        ]
    ),
    re.IGNORECASE,
)


def games(text: str) -> Iterator[tuple[Game, float]]:
    """Yield each game as it is read, with the share of the text that is done."""
    text, found, fragments = plain(text), False, []
    for script in Scanner(text).scripts():
        game = _game(script)
        has_trappings = script.tags or script.last_number or script.result
        if has_trappings or ((game.moves or script.moves[1:]) and not script.has_prose):
            found = True
            yield game, script.end / len(text)
        elif game.moves[1:]:
            fragments.append(game)
    # Bare moves among prose are a title if there are other games, and else the game itself.
    if not (found or fragments):
        raise refusal("no_game")
    yield from ((game, 1.0) for game in fragments if not found)


def _game(script: Script) -> Game:
    result = script.result or "*"
    if result == "*":
        result = pdn_tokens.result_of(script.tags.get("Result", ""))
    start, problem = _start(script)
    problem = _tagged_variant(script) or problem
    if start is None or problem:
        return Game(script.tags, start, (), start, result, problem)
    line = follow(script, start)
    problem = line.fault
    if problem and script.moves and not line.moves:
        problem = _played_variant(script, start) or problem
    return Game(script.tags, start, tuple(line.moves), line.end, result, problem)


def _start(script: Script) -> tuple[Position | None, Fault | None]:
    fen = script.tags.get("FEN", "").strip()
    try:
        return Position(pdn_tokens.numeric_fen(fen) if fen else None), None
    except ValueError as error:
        line = script.tag_lines["FEN"]
        if sum(32 < int(square) <= 50 for square in re.findall("[0-9]{2}", fen)) > 1:  # No slip.
            return None, fault("variant", line=line, variant=_TEN_BY_TEN)
        hint = (
            ", as in the 10x10 variant" if re.search("square (3[3-9]|4.|50) ", str(error)) else ""
        )
        return None, fault("bad_fen", line=line, cause=f"{error}{hint}")


def _tagged_variant(script: Script) -> Fault | None:
    for tag in ("GameType", "Variant"):
        name, *board = (part.strip() for part in script.tags.get(tag, "").split(","))
        if name == ENGLISH and board[1:3] not in ([], ["8", "8"]):
            name = "x".join(board[1:3])
        is_other_type = tag == "GameType" and name[:1].isdigit() and name != ENGLISH
        if is_other_type or _VARIANT_NAMES.search(name[:40]):
            variant = _VARIANTS.get(name, f"{tag} {name[:40]}")
            return fault("variant", line=script.tag_lines[tag], variant=variant)
    return None


def _played_variant(script: Script, start: Position) -> Fault | None:
    """Name the variant that explains why even the first move is illegal."""
    line, first = script.move_lines[0], script.moves[0]
    if any(32 < square <= 50 for move in script.moves for square in pdn_tokens.squares_of(move)):
        return fault("variant", line=line, variant=_TEN_BY_TEN)
    if start == Position() and pdn_tokens.squares_of(first)[0] in start.white:
        return fault("white_first", line=line, move=first[:40])
    return None
