"""The games of a text in any format. Its content tells which."""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial

from checkers._records import piskvork, raven
from checkers._records.line import Entry
from checkers._records.movetext import dialects
from checkers._records.movetext import reader as movetext
from checkers._records.problems import refusal
from checkers._records.sgf import reader as sgf
from checkers._records.sgf import syntax
from checkers._records.text import plain

__all__ = ["Entry", "Format", "entries", "format_of"]

MOST_GAMES = 250_000
MOST_BLANKS = 2000
"""Of games that are nothing but an error. Each takes a hundred times the memory of its text."""
_HEAD = 2**18
"""A format shows within so many characters."""
_NEAR_THE_TOP = 20
_TAG_OR_COMMENT = re.compile(r'\{|\[\w++\s*+"')
_FOREIGN = {
    "Gomotur .rec": re.compile(r"\A(?:[^\n]*+\n\s*+){0,2}(?:[0-9]++,[0-9]++(?:,[0-9]++)?\s++){3}"),
    "RenjuNet .rif": re.compile(r"\A<\?xml[^>]*+>.{0,4000}?<database", re.DOTALL),
}


class Format(Enum):
    PDN = auto()
    CELLS = auto()
    RCF = auto()
    SGF = auto()
    PSQ = auto()


_SIGNS = {Format.SGF: syntax.START, Format.PSQ: piskvork.HEADER, Format.RCF: raven.SETUP}
_READERS: dict[Format, Callable[[str], Iterator[Entry]]] = {
    Format.PDN: partial(movetext.entries, dialect=dialects.Checkers()),
    Format.CELLS: partial(movetext.entries, dialect=dialects.Caro()),
    Format.RCF: raven.entries,
    Format.SGF: sgf.entries,
    Format.PSQ: piskvork.entries,
}


def format_of(text: str) -> Format:
    """Return the format of a plain text. Raises NotationError for one that is not ours."""
    head = text.lstrip()[:_HEAD]
    if raven.DESCRIPTION.search(head, 0, _NEAR_THE_TOP) and raven.SETUP.search(text):
        return Format.RCF
    signs = [(sign.start(), form) for form in _SIGNS if (sign := _SIGNS[form].search(head))]
    if signs:  # The first counts, unless PDN merely quotes it.
        offset, form = min(signs, key=lambda sign: sign[0])
        if not _TAG_OR_COMMENT.search(head, 0, offset):
            return form
    for name, pattern in _FOREIGN.items():
        if pattern.search(head):
            raise refusal("other_format", format=name)
    return Format.CELLS if dialects.is_caro(head) else Format.PDN


def entries(text: str) -> Iterator[Entry]:
    """Yield each game as it is read. `entry.span[1] / len(text)` is about the share that is done.

    Raises NotationError, at any step, if the text holds no game or is past a limit.
    """
    text, count, blanks = plain(text), 0, 0
    for count, entry in enumerate(_READERS[format_of(text)](text), 1):
        blanks += bool(entry.game.error) and not (entry.game.tags or entry.game.moves)
        if blanks > MOST_BLANKS:
            raise refusal("too_many_errors", limit=MOST_BLANKS, cause=entry.problem)
        if count > MOST_GAMES:
            raise refusal("too_many_games", limit=MOST_GAMES)
        yield entry
    if not count:
        raise refusal("no_game")
