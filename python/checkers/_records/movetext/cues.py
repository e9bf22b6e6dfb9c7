"""What the prose around a run of moves says about it, in English or Vietnamese.

The words only tip a balance: numbering and legality outweigh them.
"""

import re
from dataclasses import dataclass
from enum import IntEnum

from checkers._records.movetext import tokens
from checkers._records.movetext.pieces import Run


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)", re.IGNORECASE | re.VERBOSE)


_GAME = r"game|match|round|problem|puzzle|position|example|partie|ván|trận|bài|thế\ cờ"
_ORDINAL = r"first|second|third|fourth|fifth|next|another|last|final|[0-9]++(?:st|nd|rd|th)"
_COUNTS_GAMES = re.compile(rf"\b(?:{_GAME}|no\.?|move|nước)[ #]*+\Z", re.IGNORECASE)
_HEADING = re.compile(
    rf"""^[^\w\n]{{0,12}}+(?:
        (?:{_GAME})\ *+(?:(?:no\.?|\#|số|thứ)\ *+)?
          (?:[0-9]++|[ivx]++|[a-h]|one|two|three|four|five|một|hai|ba|tư)(?![\w-])
      | (?:the\ )?(?:{_ORDINAL})\ (?:game|match|round|problem)[^\w\n]*+(?:$|(?<=:\ ))
      | (?:black|white|event)\W{{0,2}}:[\ *]*+(?=(?-i:[^\Wa-z\d]))(?!{tokens.CELL})
      | [^\n.:]{{1,40}}\ (?:vs?\.?|versus|đấu)\ (?=(?-i:[^\Wa-z\d]))
    )""",
    re.IGNORECASE | re.VERBOSE | re.MULTILINE,
)
_DIVIDER = re.compile(r"\n *+(?:#++ |[-=_*]{3,}+(?: [^\n]*+| *+)\n)")
_ALTERNATIVE = _words(
    r"""if|or|not|also|too|else|instead|better|best|worse|stronger|weaker|safer|than|rather|usual
      |usually|could|would|should|might|may|can|try|tried|avoid|consider|suppose|prefers?|loses
      |alternatives?|alternatively|variations?|var|notes?|analysis|compare|cf|threat\w*|playable
      |suggest\w*|recommend\w*|after(?!\ that)|why|what\ about
      |possible|e\.g|nếu|hoặc|cũng|hơn|nên|thay\ vì|có\ thể|thử|biến|thường|đừng"""
)
_VERB = _words(
    r"""is|isn't|was|wasn't|are|were|has|had|would|will|could|can|may|might|should|also|instead|or
      |seems?|looks?|loses?|leads?|gives?|allows?|makes?|follows?|fails?|works?|transposes
      |(?:wins|draws)(?=\ \w)|là|cũng|sẽ|thì|hoặc|mới|hay\ hơn|tốt\ hơn"""
)
_NOT_PLAYED = _words("would|could|might|also|instead|too|cũng|sẽ")
_PREDICATE = _words("is|was|would|loses|leads|là|cũng|sẽ")
"""Only these carry a sentence over from a line that ends in moves."""
_GOES_ON = re.compile(
    r"""(?:(?:and|then|now|next|after\ that|finally|the|game|play|it|we|rest|of|moves?|came|was
      |continu\w++|went|on|with|followed|ended|as|follows|black|white|red|[bwxo]|played|replied
      |[0-9]++|rồi|và|sau\ đó|tiếp|theo|tục|các|nước|đi|đen|trắng)(?!\w)[\W_]*+){1,8}""",
    re.IGNORECASE | re.VERBOSE,
)
_ENDING = _words(
    r"""drawn?|resign\w*|result|(?:black|white|red|[xo])\ (?:wins|won|lost)|on\ time|forfeit\w*
      |agreed|hòa|hoà|thắng|thua|kết\ quả|đầu\ hàng"""
)
_TALLY = _words(r"match|series|score|overall|leads?|led|tỉ\ số|tỷ\ số")
_REMARK = re.compile(r"(?:to|wins?|won|resign\w*|draws?|plays?|moves?|must|lost)\b", re.IGNORECASE)
_FIELD = re.compile(
    r"^\W{0,4}(Black|White|Event|Site|Date|Round|Đen|Trắng)\W{0,2}:[ \t*]*+([^\n]{1,100})$",
    re.IGNORECASE | re.MULTILINE,
)
_PIECE_LIST = re.compile(
    r"""\b(black|red|white)((?:[ ,:;]|men\b|man\b|pieces\b|kings?\b|on\b|at\b|and\b
        |k?[0-9]{1,2}+(?![0-9x-]|\.\ ?[0-9]))++)""",
    re.IGNORECASE | re.VERBOSE,
)
_WHITE_TO_PLAY = _words(r"white\ (?:to\ (?:play|move)|plays|moves)")
_FIELD_NAMES = {"đen": "Black", "trắng": "White"}
_SENTENCE_END = re.compile(
    r"""(?:[^\s0-9.]|[-xa-z][0-9]{1,2}|[0-9]{4})(?<!e\.g)(?<!\bvs)[.!?]++["”)]?\s
      | [0-9]\.\s(?=[^\W\d]|\Z)""",
    re.IGNORECASE | re.VERBOSE,
)
_LAYOUT = re.compile(rf"(?:\s|\*|{tokens.FILLER})*+", re.IGNORECASE | re.VERBOSE)
_TAIL = re.compile(r"[^\S\n]*+(\n[^\S\n]*+)?([^\n.;]{0,80}\.?)")
_NEAR = 240
"""Only so many characters before a run can say anything about it."""


class Standing(IntEnum):
    """How likely a run is to be of the game, by its place and the words around it."""

    TALK = 0
    UNLIKELY = 1
    """It is talk, unless the moves that follow need it."""
    DOUBTFUL = 2
    LIKELY = 3


def counts_games(before: str) -> bool:
    return bool(_COUNTS_GAMES.search(_spaced(before)))


def is_remark(bracketed: str) -> bool:
    """Tell whether what follows `[White` is a remark about that side, and not a name."""
    return bool(_REMARK.match(bracketed) or _VERB.match(bracketed))


def tells_the_end(prose: str) -> bool:
    return bool(_ENDING.search(prose)) and not _TALLY.search(prose)


def has_divider(prose: str) -> bool:
    """Tell whether there is a ruled line, or a heading in Markdown."""
    return bool(_DIVIDER.search(prose))


def is_a_tally(prose: str) -> bool:
    return bool(_TALLY.search(prose))


def names_a_start(label: str) -> bool:
    """Tell whether a label before a position, such as `FEN:` or `Problem 2:`, starts a game."""
    return label.upper().startswith("FEN") or heading_in(label) is not None


def heading_in(prose: str) -> int | None:
    """Return where a line such as `Game 2` or `An vs Binh` starts."""
    found = _HEADING.search(_spaced(prose))
    return found.start() if found else None


def fields_in(heading: str) -> dict[str, str]:
    """Return the lines such as `Black: An` as tags."""
    found = _FIELD.findall(heading[-_NEAR * 4 :])
    named = {_FIELD_NAMES.get(name.lower(), name): value.strip() for name, value in found}
    return {name: value for name, value in named.items() if _is_a_name(name, value)}


def _is_a_name(field: str, value: str) -> bool:
    return bool(value) and not _PIECE_LIST.fullmatch(f"{field} {value}".rstrip("."))


def listed_position(prose: str) -> str | None:
    """Return the FEN of a position in words: `Black: 5, K14. White men on 18, king on 27.`"""
    sides: dict[str, list[str]] = {"W": [], "B": []}
    for side, listed in _PIECE_LIST.findall(prose):
        men, _, kings = listed.upper().partition("KING")
        crowned = (f"K{square}" for square in re.findall("[0-9]+", kings))
        sides["W" if side.upper() == "WHITE" else "B"] += (*re.findall("K?[0-9]+", men), *crowned)
    white, black = (",".join(squares) for squares in sides.values())
    if not (white and black) or (white + black).isdigit():  # Two plain numbers are a score.
        return None
    return f"{'W' if _WHITE_TO_PLAY.search(prose) else 'B'}:W{white}:B{black}"


def without_layout(prose: str) -> str:
    layout = _LAYOUT.match(prose)
    return prose[layout.end() if layout else 0 :].rstrip().rstrip("|*> \t\n")


def _spaced(prose: str) -> str:
    """Web pages are full of no-break spaces."""
    return prose.replace("\xa0", " ")


def _last_sentence(prose: str) -> str:
    return without_layout(_SENTENCE_END.split(prose + " ")[-1])


@dataclass(frozen=True, slots=True)
class Setting:
    """The prose around a run."""

    before: str
    """What stands between the game's last move and the run, if it is near."""
    lead: str
    """The start of the run's own sentence, on its line."""
    above: str
    """With no lead: a sentence on the line above that is left unfinished."""
    tail: str
    opens_line: bool
    shares_line: bool
    """Whether the game's last move is on the same line."""
    ends_sentence: bool
    is_carried_on: bool
    """Whether words in small letters follow it, on its line or the next."""
    is_numbered: bool
    length: int

    @classmethod
    def of(cls, run: Run, text: str, since: int, is_after_move: bool) -> "Setting":
        before = _spaced(text[max(since, run.start - _NEAR) : run.start])
        earlier, line_end, line = before.rpartition("\n")
        lead, above = _last_sentence(line), earlier.rstrip().rpartition("\n")[2]
        is_carried_over = above.endswith(":") or not tokens.BLANK_LINE.search(
            before[-len(line) - 3 :]
        )
        following = _TAIL.match(text, run.end)
        tail = words = _spaced(following[2]) if following else ""
        if not run.has_tail or (following and following[1] and not _PREDICATE.match(tail)):
            tail = ""
        return cls(
            before,
            lead,
            _last_sentence(above) if is_carried_over and not without_layout(line) else "",
            tail.strip(),
            opens_line=not without_layout(line) and (bool(line_end) or not is_after_move),
            shares_line=is_after_move and not line_end and run.start - since <= _NEAR,
            ends_sentence=text[run.end : run.end + 1] == "." or text[run.end - 1] == "?",
            is_carried_on=run.has_tail and words[:1].islower(),
            is_numbered=bool(run.numbers) and (not lead or not run.numbers[0].place),
            length=len(run.moves),
        )

    @property
    def is_labelled(self) -> bool:
        return self.lead.endswith(":") or bool(tokens.FOOTNOTE.fullmatch(self.lead))

    @property
    def is_subject(self) -> bool:
        """Whether a sentence goes on to say something of the run, as in `9-14 is good`."""
        return self.is_glossed and bool(_VERB.match(self.tail))

    @property
    def is_glossed(self) -> bool:
        """Whether words follow that do not start a sentence of their own."""
        return self.tail[:1].islower()

    @property
    def offers_alternative(self) -> bool:
        said = f"{self.lead} {self.above} {self.tail if self.is_subject else ''}"
        return bool(_ALTERNATIVE.search(said))

    @property
    def goes_on(self) -> bool:
        """Whether it is led by nothing but words such as `Then` or `White:`."""
        return bool(_GOES_ON.fullmatch(self.lead or self.above))

    @property
    def is_set_apart(self) -> bool:
        """Whether it stands by itself or after a label, and not in a sentence."""
        is_introduced = (self.is_labelled or self.goes_on) and not self.offers_alternative
        return (is_introduced or not self.lead) and not self.is_subject

    @property
    def is_suspect(self) -> bool:
        return self.is_subject or (bool(self.lead or self.above) and not self.goes_on)

    @property
    def standing(self) -> Standing:
        if self.is_subject and not self.is_numbered:
            is_mention = self.lead or self.offers_alternative or not self.opens_line
            return Standing.TALK if is_mention else Standing.UNLIKELY
        return self._standing_when_led() if self.lead else self._standing_when_first()

    def _standing_when_led(self) -> Standing:
        is_sentence = self.is_subject or self.ends_sentence
        if self.goes_on:
            is_plain = self.is_labelled or self.is_numbered or self.shares_line
            return Standing.LIKELY if is_plain and not self.is_subject else Standing.DOUBTFUL
        if self.offers_alternative:
            is_sentence |= self.is_glossed
            is_among_moves = self.shares_line and self.is_numbered and not is_sentence
            return Standing.DOUBTFUL if is_among_moves else Standing.TALK
        if self.is_numbered and self.shares_line:
            return Standing.DOUBTFUL if is_sentence or self.is_labelled else Standing.LIKELY
        if not (is_sentence or self.is_glossed) and (self.is_numbered or self.shares_line):
            return Standing.DOUBTFUL
        if self.is_labelled:
            return Standing.DOUBTFUL
        return Standing.UNLIKELY if self.is_numbered else Standing.TALK

    def _standing_when_first(self) -> Standing:
        is_announced = self.above.endswith(":") and not self.goes_on
        is_inside_sentence = self.above and self.is_carried_on and not self.is_numbered
        is_own_sentence = self.is_glossed and " " in self.tail and self.tail.endswith(".")
        if (is_inside_sentence and self.offers_alternative) or (
            self.is_subject and _NOT_PLAYED.search(self.tail)
        ):
            return Standing.UNLIKELY
        if (
            is_own_sentence
            and self.length < 3
            and not (self.is_numbered or tells_the_end(self.tail))
        ):
            return Standing.UNLIKELY
        if self.is_numbered:
            is_doubtful = self.offers_alternative and (self.is_subject or is_announced)
        else:
            is_wrapped = bool(self.above) and (self.offers_alternative or self.ends_sentence)
            is_mention = self.is_glossed and (self.length < 3 or self.before.count("\n") > 1)
            is_doubtful = is_announced or is_wrapped or is_mention or not self.opens_line
        return Standing.DOUBTFUL if is_doubtful else Standing.LIKELY
