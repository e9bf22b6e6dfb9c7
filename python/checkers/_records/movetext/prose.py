"""The text that lies between the pieces of games, and whose it is."""

from typing import NamedTuple

from checkers._records.movetext import cues, tokens
from checkers._records.movetext.pieces import Comment

_LONGEST_HEADING = 1000
_LONGEST_LINE = 240


class Stretch(NamedTuple):
    """Some prose, as comments."""

    texts: list[str]
    end: int
    has_mention: bool

    def kept(self, is_outside: bool) -> list[str]:
        """What stands outside a tagged game is a title, unless it has moves or braces in it."""
        return self.texts if self.has_mention or not is_outside else []


class Prose:
    """All from the last piece that a game has taken, up to where the reader is."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.start = 0
        self.has_words = False
        self.comments: list[Comment] = []

    @property
    def is_empty(self) -> bool:
        return not (self.has_words or self.comments)

    @property
    def latest_start(self) -> int:
        """Where the words start that no comment cuts off."""
        return self.comments[-1].end if self.comments else self.start

    def line_before(self, offset: int) -> str:
        if not self.has_words:
            return ""
        return self._text[max(self.latest_start, offset - _LONGEST_LINE) : offset].rpartition("\n")[
            2
        ]

    def before(self, end: int) -> str:
        """Return the last of it, which is all that can bear on what stands at `end`."""
        return self._text[max(self.start, end - _LONGEST_HEADING) : end]

    def has_blank_line(self, end: int) -> bool:
        return bool(tokens.BLANK_LINE.search(self.before(end)))

    def has_heading(self, end: int) -> bool:
        return cues.heading_in(self.before(end).partition("\n")[2]) is not None

    def heading_start(self, end: int) -> int:
        """Return where the prose stops being about one game, and announces the one at `end`."""
        first = self._text.find("\n", max(self.start, end - _LONGEST_HEADING), end)
        if self.is_empty or first < 0:
            return end
        lines = self._text[first:end]
        paragraphs = [blank.end() for blank in tokens.BLANK_LINE.finditer(lines.rstrip())]
        place = cues.heading_in(lines)
        if place is None:
            place = paragraphs[-1] if paragraphs else lines.rstrip().rfind("\n") + 1
            is_apart = tokens.BLANK_LINE.search(lines, len(lines.rstrip())) or not paragraphs
            if is_apart and lines.rstrip().endswith((".", "!", "?", "}")):
                return end
        inside = (c.end for c in self.comments if c.start < first + place < c.end)
        return next(inside, first + place)

    def cut(self, end: int) -> Stretch:
        """Take the prose up to `end` away."""
        if self.is_empty:
            self.start = end
            return Stretch([], end, False)
        start = self.start
        texts: list[str] = []
        count = sum(comment.start < end for comment in self.comments)
        for comment in self.comments[:count]:
            texts += self._words(comment.start), comment.text
            self.start = comment.end
        texts.append(self._words(end))
        del self.comments[:count]
        self.start, written = end, self._text[start:end].rstrip()
        has_mention = bool(tokens.MENTION.search(written))
        return Stretch([text for text in texts if text], start + len(written), has_mention)

    def _words(self, end: int) -> str:
        return cues.without_layout(self._text[self.start : end]) if self.has_words else ""
