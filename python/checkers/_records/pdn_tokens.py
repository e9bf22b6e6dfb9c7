"""The words of a PDN file. Every pattern consumes what it scans, so reading takes linear time."""

import re

KNOWN_TAGS = (
    *("Event", "Site", "Date", "Round", "Black", "White", "Result"),
    *("GameType", "Variant", "SetUp", "FEN", "Annotator", "Time", "TimeControl", "PlyCount"),
)
_DASH = r"[-\u2010-\u2015\u2212]"
_JOIN = rf"(?:{_DASH}|[x\u00d7])"
_TAG_LINE = r"\n[ \t]*+\[\w++[ \t]*+\""
_RESULT_THEN_GAME = (
    rf"(?:1-0|0-1|1/2|2-0|0-2|1-1|\*)[ \t]*+\s{{0,9}}?(?:{_TAG_LINE}|\n[ \t]*+\n1\.)"
)
_NEXT_GAME = rf"(?:{_TAG_LINE}|(?<=[-\s]){_RESULT_THEN_GAME})"
_IN_COMMENT = rf"(?:(?!{_NEXT_GAME})[^{{}}])"
_NUMBERED_MOVE = rf"[0-9]{{1,3}}\.[ .]{{0,9}}[0-9]{{1,2}}{_JOIN}[0-9]"

TOKEN = re.compile(
    rf"""
    \s*+(?:
      (?P<result>
        (?: 1/2\s*+{_DASH}\s*+1/2 | ½\s*+{_DASH}\s*+½ | 1/2 | ½ | 0\.5{_DASH}0\.5 | [12]:0 | 0:[12]
          | [012][ \t]*+{_DASH}[ \t]*+0 | 0[ \t]*+{_DASH}[ \t]*+[12] | 1[ \t]*+{_DASH}[ \t]*+1
        )(?![0-9])
        | \*
      )
    | (?:(?P<number>[0-9]++)(?:\s*+[.…][\s.…]*+|[ \t]++))?
      (?!(?:[012]{_DASH}0|0{_DASH}[12]|1{_DASH}1)(?![0-9]))
      (?P<move>
          [0-9]{{1,2}}+(?:\s*+{_JOIN}\s*+[0-9]{{1,2}}+){{1,12}}+(?![0-9]|{_JOIN}[0-9])
        | [a-j][0-9]{{1,2}}+(?:(?:[ ]?(?:{_JOIN}|:)[ ]?)?[a-j][0-9]{{1,2}}+)++
      )
      # A star, or prose that is stuck to the move.
      (?:\*|[^\W\d](?:(?![0-9]{{1,2}}{_JOIN}[0-9]|{_NUMBERED_MOVE})[^\s(){{}}\[\]])*+)?
    | \[\s*+(?P<tag>\w[\w-]*+)\s*+"(?P<value>(?:[^"\\]|\\.)*+)"\s*+\]
    | \[\s*+(?P<loose_tag>\w++(?=[ \t]*+["“”„'])|(?:{"|".join(KNOWN_TAGS)})\b)
      (?P<loose_value>(?:[^\]\n]|\](?![ \t]*+(?:[\[\n0-9*]|\Z)))*+)\]?
    | (?P<comment>
        # A plain comment may quote a tag, but not run on past a game's end.
          \{{(?:(?!{_RESULT_THEN_GAME})[^{{}}])*+\}}
        | \{{(?:{_IN_COMMENT}|\{{{_IN_COMMENT}*+\}})*+\}}
        # One with a stray brace in it is believed unless it would swallow moves.
        | \{{(?:(?!{_NEXT_GAME}|{_NUMBERED_MOVE})[^}}])*+\}}
        | %[^\n]*+ | ;(?![ \t]*+(?:{_NUMBERED_MOVE}|[0-9]{{1,2}}{_JOIN}[0-9]))[^\n]*+ | \$[0-9]++
      )
    | (?P<open_comment>\{{(?:(?!{_NEXT_GAME}).|(?!{_NEXT_GAME})\n)*+)
    | (?P<open>\() | (?P<close>\))
    | (?P<lone_number>[0-9]{{1,3}}+\.[.…]*+(?!\w))
    | (?P<mark>[!?.,;…\[\]}}]++)
    | (?P<word>[^\s(){{}}\[\]]++)
    | \Z
    )
    """,
    re.VERBOSE | re.IGNORECASE,
)

MANGLED_MOVE = re.compile(
    rf"[0-9](?:{_JOIN}|[^\w.][0-9]|_)|{_JOIN}[0-9]|^[0-9]{{1,3}}\.++[a-z]*+[0-9]|^/FEN",
    re.IGNORECASE,
)
"""A word that cannot be passed over as prose."""
GAME_GOES_ON = re.compile(
    rf"(?P<gap>\s*+)(?:\{{[^{{}}]*+\}}\s*+)?(?:[0-9]{{1,2}}{_JOIN}[0-9]|(?:[2-9]|[0-9]{{2,3}})\.)"
)
"""What follows a star that marks the only good move, rather than the end."""
END_OF_PARAGRAPH = re.compile(r"[ \t]*+(?:\n[ \t]*+\n|\n?\Z)")

_SQUARE = re.compile(r"([a-j]?)([0-9]+)")
_ALGEBRAIC = re.compile(r"[a-h][1-8](?![0-9])", re.IGNORECASE)
_RESULTS = {
    **dict.fromkeys(("1-0", "2-0", "1:0", "2:0"), "1-0"),
    **dict.fromkeys(("0-1", "0-2", "0:1", "0:2"), "0-1"),
    **dict.fromkeys(("1/2-1/2", "½-½", "1/2", "½", "1-1", "0.5-0.5"), "1/2-1/2"),
}
_COUNTERS = re.compile(r":[HF][0-9]++", re.IGNORECASE)
_ESCAPE = re.compile(r'\\(["\\])')


def result_of(text: str) -> str:
    return _RESULTS.get(re.sub(_DASH, "-", "".join(text.split())), "*")


def one_line(text: str) -> str:
    return " ".join(text.splitlines())


def tag_of(token: re.Match[str]) -> tuple[str, str]:
    if token["tag"]:
        name, value = token["tag"].replace("-", "_"), token["value"]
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
    """Turn algebraic squares into numbers. A list's own B is not a file. Counters go."""
    turn, *lists = _COUNTERS.sub("", "".join(fen.split())).split(":")

    def convert(square: re.Match[str]) -> str:
        return str(squares_of(square[0])[0])

    return ":".join([turn, *(side[:1] + _ALGEBRAIC.sub(convert, side[1:]) for side in lists)])
