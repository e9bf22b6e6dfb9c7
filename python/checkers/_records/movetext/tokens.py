"""The words of running text. No pattern looks far past what it consumes, so time is linear."""

import re

from checkers._records.tags import DASH, KNOWN, QUOTED

JOIN = rf"(?:{DASH}|[x\u00d7])"
CELL = r"(?:a[a-d]|[a-z])[0-9]{1,2}+"
NUMERIC_MOVE = rf"[0-9]{{1,2}}{JOIN}[0-9]"
FILLER = rf"""(?:
    [,;|"`“”\u200b\u2502\u2022\u00b7>\u2192\]}})]++ | [.…]++ | \*\*++
  | [-=_:+~\#\u2013\u2014\u2500]{{3,}}+ | (?:{DASH}++|/|:)(?=\s|\Z) | -> | /(?={NUMERIC_MOVE})
  | \[/?(?:[biu*]|code|quote|pre|center|color|size|font|list|table|t[dhr])(?:=[^\]\n]{{0,80}})?\]
  | </?[a-z]{{1,10}}+(?:\s[^<>\n]{{0,80}}+|/)?> | &nbsp;
)"""
"""What lays a game out and says nothing: punctuation, a table's rules, a forum's markup."""

_NUMBERED_MOVE = rf"[0-9]{{1,3}}\.[ .]{{0,9}}{NUMERIC_MOVE}"
_RESULT = rf"""
    (?: 1/2\s*+{DASH}\s*+1/2 | ½\s*+{DASH}\s*+½ | 1/2 | ½ | 0\.5{DASH}0\.5 | [12]:0 | 0:[12]
      | [012][ \t]*+{DASH}[ \t]*+0 | 0[ \t]*+{DASH}[ \t]*+[12] | 1[ \t]*+{DASH}[ \t]*+1
    )(?![0-9])"""
_NUMBER = rf"""\#?(?P<number>[0-9]{{1,9}}+)(?P<dots>
    \s{{0,9}}+[.…][\s.…|]*+ | [^\S\n]*+(?:[)|:,;]|/[ \xa0])[ \t\xa0.…|]*+
  | [ \xa0]{DASH}[ \xa0](?={NUMERIC_MOVE}) | [^\S\n]++
)"""
_SQUARES = (
    r'(?:[ \xa0](?=k?[0-9]++(?!-)))?[^\s:,"`\])]*+(?:,(?:[ \xa0](?=k?[0-9]))?[^\s:,"`\])]*+)*+'
)
_CHECKERS_MOVE = rf"""
    (?P<move>
        [0-9]{{1,2}}+(?:{JOIN}[0-9]{{1,2}}+){{1,12}}+(?![0-9]|{JOIN}\s*+[0-9]|[ ]x[ 0-9])
      | [0-9]{{1,2}}+(?:[ \t]*+{JOIN}\s*+[0-9]{{1,2}}+){{1,12}}+(?![0-9]|{JOIN}[0-9])
      | [a-j][0-9]{{1,2}}+(?:(?:[ ]?(?:{JOIN}|:)[ ]?)?[a-j][0-9]{{1,2}}+){{1,12}}+
    )
    (?P<stuck>[^\W\d](?:(?!{NUMERIC_MOVE}|{_NUMBERED_MOVE})[^\s(){{}}\[\]|]){{0,200}}+)?"""
_CARO_MOVE = rf"(?P<move>{CELL})(?=a?[a-z][0-9]|(?!\w))(?:{DASH}(?={CELL}))?"


def _token(move: str, filler: str = "") -> re.Pattern[str]:
    return re.compile(
        rf"""
        (?P<space>\s*+)(?:
          (?P<result>{_RESULT})
        | (?:{_NUMBER}(?!{_RESULT}))? {move}
        | {QUOTED}
        | (?P<filler>{filler}{FILLER})
        | \[\s*+(?P<loose_tag>\w++(?=[ \t]*+["“”„]|[ \t]++')|(?:{"|".join(KNOWN)})(?=[ \t]))
          (?P<loose_value>(?:[^\]\n]|\](?![ \t]*+(?:[\[\n0-9*]|\Z))){{0,2000}}+)\]?
        | (?P<fen>[BW][ ]?:[ ]?[BW](?=[^\n]{{0,120}}?(?:[0-9],|:[ ]?[BW]))(?![a-z][a-z]){_SQUARES}
            (?:[ ]?:[ ]?[BWHF]{_SQUARES}){{0,3}}+)
        | (?P<brace>\{{) | (?P<bracket>[(\[]) | (?P<star>\*) | (?P<remark>%[^\n]*+)
        | (?P<mark>[!?]++|\$[0-9]++)
        | (?P<lone_number>[0-9]{{1,3}}+(?:\.[.…]*+(?!\w)|(?=[^\S\n]*+(?:\||</t))))
        | (?P<word>
            [:;]-?\( | [^\W\d]{{1,40}}+\.(?=[0-9])
          | (?:[^\s(){{}}\[\]|:,;<]{{1,4096}}+(?:[:,](?<=[0-9].)[0-9]{{1,9}}+)?|\S)[:,;]?
          )
        )""",
        re.VERBOSE | re.IGNORECASE,
    )


CHECKERS = _token(_CHECKERS_MOVE)
CARO = _token(_CARO_MOVE, rf"https?://\S{{0,80}}[/\#=](?=(?:{CELL}){{2}}) |")

PLAIN_MOVE = re.compile(
    r" (?:([0-9]{1,3}+)\. ?)?([1-9][0-9]?+(?:[-x][1-9][0-9]?+){1,12}+)(?<!1-1)(?= [0-9]| ?\n)"
)
"""A move after another, as programs write nearly all: it saves the scanner most of its time."""
SEMICOLON_REMARK = re.compile(
    rf";(?![ \t]*+(?:{_NUMBERED_MOVE}|{NUMERIC_MOVE}|(?:[0-9]++\.[ .]*+)?{CELL}))[^\n]*+",
    re.IGNORECASE,
)
NOTE_LETTER = re.compile(r"-?(?![XO])[A-Z](?=[,.]?[^\S\n]*+(?:[0-9\n]|\Z))")
"""Books refer to a note below by a letter after the move."""
FOOTNOTE = re.compile(r"\(?[A-Za-z]\)|\[\w\]")
"""The label of such a note."""
MANGLED_MOVE = re.compile(
    rf"""/FEN | (?!.*(?:[^\W\d_]{{3}}|[0-9]{{4}}))
    (?: .*?(?:[0-9](?:{JOIN}|[^\w.][0-9]|_)|{JOIN}[0-9]) | [0-9]{{1,3}}\.++[a-z]*+[0-9] )""",
    re.IGNORECASE | re.VERBOSE,
)
"""A word that cannot be passed over as prose, if it stands where a move would."""
OTHER_GAMES_MOVES = re.compile(rf"(?:{CELL}\s*+){{2}}|{CELL}\s*+(?:\n|\Z)", re.IGNORECASE)
MENTION = re.compile(rf"{NUMERIC_MOVE}|\b{CELL}|\b[BW]:[BW]|\{{", re.IGNORECASE)
"""Text with this in it is kept, even outside a game."""
GAME_GOES_ON = re.compile(
    rf"""(?P<gap>[ \t]*+(?:\n[ \t]*+)?)(?:\{{[^{{}}]{{0,4096}}+\}}\s*+)?
    (?:{NUMERIC_MOVE}|(?:[2-9]|[0-9]{{2,3}})\.|1\.\s?\.)""",
    re.VERBOSE,
)
"""What follows a star that marks the only good move, rather than the end."""
NEXT_GAME_OR_END = re.compile(r"\s*+(?:\Z|\[\w++\s*+\"|1\.(?!\s?\.))")
END_OF_LINE = re.compile(r"[ \t\xa0.!|*]{0,80}+(?:\n|\Z)")
END_OF_PARAGRAPH = re.compile(r"[ \t]*+(?:\n[ \t]*+\n|\n?\Z)")
BLANK_LINE = re.compile(r"\n[^\S\n]*+\n")
