"""Checkers games as PDN 3.0 text. docs/formats.md lists what is read, and the limits.

>>> [game] = loads('[Black "An"] 1. 11-15 23-19 1-0')
>>> game.tags["Black"], [str(move) for move in game.moves], game.result
('An', ['11-15', '23-19'], '1-0')
"""

import os
import re
from collections.abc import Iterable, Iterator

from checkers import Position
from checkers._records import pdn_game
from checkers._records.pdn_tokens import one_line, result_of
from checkers._records.text import read_text
from checkers._records.tree import Game

__all__ = ["Game", "dumps", "loads", "read"]

_LINE_WIDTH = 79
_DERIVED_TAGS = ("gametype", "fen", "setup", "result")


def read(path: str | os.PathLike[str]) -> list[Game]:
    """Return the games of a file, as `loads` does."""
    return loads(read_text(path))


def loads(text: str) -> list[Game]:
    """Return every game, with its moves checked. A bad game has an `error` and costs no other.

    Raises NotationError if the text holds no game, or is past a limit.
    """
    return [game for game, _ in pdn_game.games(text)]


def dumps(games: Iterable[Game]) -> str:
    """Return the games as PDN. A bad game is written as its sound part, with the result `*`."""
    return "\n".join(map(_dump, games))


def _dump(game: Game) -> str:
    if not isinstance(game, Game):
        raise TypeError(f"games must hold Game values, not {type(game).__name__}")
    result = "*" if game.error else result_of(game.result)
    tags = {name: text for name, text in game.tags.items() if name.lower() not in _DERIVED_TAGS}
    tags |= {"Result": result, "GameType": pdn_game.ENGLISH}
    if game.start and game.start.fen != Position().fen:
        tags |= {"SetUp": "1", "FEN": game.start.fen}
    lines = [*map(_tag_line, tags.items()), "", *_wrapped([*_turns(game), result]), ""]
    return "\n".join(lines)


def _tag_line(tag: tuple[str, str]) -> str:
    name, text = tag
    if not re.fullmatch(r"\w+", name):
        raise ValueError(f"{name!r} cannot be a tag's name: use letters, digits and underscores")
    escaped = one_line(text).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'


def _turns(game: Game) -> Iterator[str]:
    """Number from whoever moves first, as problem collections do. Some readers trip on `1...`."""
    for ply, move in enumerate(game.moves):
        yield str(move) if ply % 2 else f"{ply // 2 + 1}. {move}"


def _wrapped(words: list[str]) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if len(lines[-1]) + len(word) < _LINE_WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
