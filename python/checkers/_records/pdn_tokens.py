"""The words of a PDN file. Every pattern consumes what it scans, so reading takes linear time."""

import re

KNOWN_TAGS = (
    *("Event", "Site", "Date", "Round", "Black", "White", "Result"),
    *("GameType", "Variant", "SetUp", "FEN", "Annotator", "Time", "TimeControl", "PlyCount"),
)
_DASH = r"[-\u2010-\u2015\u2212]"
_JOIN = rf"(?:{_DASH}|[x\u00d7])"
_BEFORE_NEXT_GAME = r"(?:(?!\n[ \t]*+\[\w++[ \t]*+\")[^}])*+"

TOKEN = re.compile(
    rf"""
    \s*+(?:
      (?P<result>
        (?: 1/2\s*+{_DASH}\s*+1/2 | ½\s*+{_DASH}\s*+½ | 1/2 | ½
          | [012][ \t]*+{_DASH}[ \t]*+0 | 0[ \t]*+{_DASH}[ \t]*+[12] | 1[ \t]*+{_DASH}[ \t]*+1
        )(?![0-9])
        # In the middle of a game, a star marks the only good move.
        | \*(?![ \t]*+[0-9]++{_JOIN}[0-9] | \s*+(?:[2-9]|[0-9]{{2,3}})\.)
      )
    | (?:(?P<number>[0-9]++)(?:\s*+[.…][\s.…]*+|[ \t]++))?
      (?!(?:[012]{_DASH}0|0{_DASH}[12]|1{_DASH}1)(?![0-9]))
      (?P<move>
          [0-9]{{1,2}}+(?:\s*+{_JOIN}\s*+[0-9]{{1,2}}+)++(?![0-9]|{_JOIN}[0-9])
        | [a-j][0-9]{{1,2}}+(?:(?:[ ]?(?:{_JOIN}|:)[ ]?)?[a-j][0-9]{{1,2}}+)++
      )(?:\*|[^\W\d][^\s(){{}}\[\]]*+)?
    | \[\s*+(?P<tag>\w++)\s*+"(?P<value>(?:[^"\\]|\\.)*+)"\s*+\]
    | \[\s*+(?P<loose_tag>\w++(?=[ \t]*+["“”„'])|(?:{"|".join(KNOWN_TAGS)})\b)
      (?P<loose_value>(?:[^\]\n]|\](?![ \t]*+(?:[\[\n0-9*]|\Z)))*+)\]?
    | (?P<comment>
          \{{(?:[^{{}}]|\{{[^{{}}]*+\}})*+\}} | \{{{_BEFORE_NEXT_GAME}\}} | [%;][^\n]*+ | \$[0-9]++
      )
    | (?P<open_comment>\{{{_BEFORE_NEXT_GAME})
    | (?P<open>\() | (?P<close>\))
    | (?P<mark>[0-9]++\.[.…]*+(?!\w)|[!?.,…*\[\]}}]++)
    | (?P<word>[^\s(){{}}\[\]]++)
    | \Z
    )
    """,
    re.VERBOSE | re.IGNORECASE,
)

MANGLED_MOVE = re.compile(rf"[0-9](?:{_JOIN}|[^\w.][0-9]|_)|{_JOIN}[0-9]|^/FEN", re.IGNORECASE)
"""A word that cannot be passed over as prose."""

_SQUARE = re.compile(r"([a-j]?)([0-9]+)")
_ALGEBRAIC = re.compile(r"[a-h][1-8](?![0-9])", re.IGNORECASE)
_RESULTS = {
    **dict.fromkeys(("1-0", "2-0"), "1-0"),
    **dict.fromkeys(("0-1", "0-2"), "0-1"),
    **dict.fromkeys(("1/2-1/2", "½-½", "1/2", "½", "1-1"), "1/2-1/2"),
}
_ESCAPE = re.compile(r'\\(["\\])')


def result_of(text: str) -> str:
    return _RESULTS.get(re.sub(_DASH, "-", "".join(text.split())), "*")


def one_line(text: str) -> str:
    return " ".join(text.splitlines())


def tag_of(token: re.Match[str]) -> tuple[str, str]:
    if token["tag"]:
        name, value = token["tag"], token["value"]
    else:
        name, value = token["loose_tag"], token["loose_value"].strip()
        value = re.sub("""^["“”„']|["“”']$""", "", value)
    return name, one_line(_ESCAPE.sub(r"\1", value))


def _number(file: str, rank: str) -> int:
    """Black sits at rank 1. A light square has no number, and gets 0."""
    column, row = ord(file) - ord("a"), int(rank) - 1
    is_dark = column < 8 and 0 <= row < 8 and (column + row) % 2 == 0
    return 4 * row + 4 - column // 2 if is_dark else 0


def squares_of(move: str) -> tuple[int, ...]:
    found = _SQUARE.findall(move.lower())
    return tuple(_number(file, rank) if file else int(rank) for file, rank in found)


def numeric_fen(fen: str) -> str:
    """Turn algebraic squares into numbers. A list's own B is not a file."""
    turn, *lists = "".join(fen.split()).split(":")

    def convert(square: re.Match[str]) -> str:
        return str(squares_of(square[0])[0])

    return ":".join([turn, *(side[:1] + _ALGEBRAIC.sub(convert, side[1:]) for side in lists)])
