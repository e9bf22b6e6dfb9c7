"""Cutting a PDN file into games, each as it is written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from checkers._records import pdn_tokens
from checkers._records.fault import Fault, fault, refusal

DEEPEST_NESTING = 100
_SPELLINGS = {name.casefold(): name for name in pdn_tokens.KNOWN_TAGS}


@dataclass(slots=True)
class Script:
    """One game's words, not yet checked against the rules."""

    tags: dict[str, str] = field(default_factory=dict)
    tag_lines: dict[str, int] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    move_lines: list[int] = field(default_factory=list)
    result: str | None = None
    last_number: str | None = None
    has_prose: bool = False
    fault: Fault | None = None
    """What cut the moves short."""
    end: int = 0
    """How far into the text it reaches."""

    @property
    def has_begun(self) -> bool:
        return bool(self.tags or self.moves)


class Scanner:
    def __init__(self, text: str) -> None:
        self._text = text
        self._script = Script()
        self._spellings = dict(_SPELLINGS)
        self._open_variations: list[int] = []
        self._line, self._counted_to = 1, 0
        self._title_line = 0

    def scripts(self) -> Iterator[Script]:
        for token in pdn_tokens.TOKEN.finditer(self._text):
            kind = token.lastgroup
            if kind in (None, "comment", "mark"):
                continue
            self._advance(token.start(kind))
            if self._starts_next_game(kind, token):
                yield from self._finish()
            self._take(kind, token)
            if self._script.result is not None:
                yield from self._finish()
        yield from self._finish()

    def _advance(self, offset: int) -> None:
        self._line += self._text.count("\n", self._counted_to, offset)
        self._counted_to = offset

    def _starts_next_game(self, kind: str, token: re.Match[str]) -> bool:
        script = self._script
        if kind == "move":
            restarts = token["number"] == "1" and script.last_number not in (None, "1")
            return restarts and not self._open_variations and self._line > script.move_lines[-1]
        if kind not in ("value", "loose_value"):
            return False
        if script.moves or script.fault or self._open_variations or not script.tags:
            return True
        # A game may be nothing but tags, and a tag may be repeated within one game.
        name = self._spell(token["tag"] or token["loose_tag"])
        after_gap = token[0].count("\n") > 1
        after_problem = "FEN" in script.tags and name in ("FEN", next(iter(script.tags)))
        is_same = script.tags.get(name) == pdn_tokens.tag_of(token)[1]
        return name in script.tags and (
            after_gap or (after_problem and not (is_same and name == "FEN"))
        )

    def _take(self, kind: str, token: re.Match[str]) -> None:
        script = self._script
        if kind == "open":
            self._open_variations.append(self._line)
            if len(self._open_variations) > DEEPEST_NESTING:
                raise refusal("too_deep", line=self._line, limit=DEEPEST_NESTING)
        elif kind == "open_comment":
            self._break_off("open_comment", line=self._line)
        elif kind == "close":
            del self._open_variations[-1:]
        elif self._open_variations:
            pass
        elif kind == "move":
            self._take_move(token["move"], token["number"])
        elif kind == "result":
            script.result = pdn_tokens.result_of(token[kind])
        elif kind == "word":
            self._take_word(token[kind])
        else:
            name, value = pdn_tokens.tag_of(token)
            name = self._spell(name)
            script.tags[name], script.tag_lines[name] = value, self._line

    def _take_move(self, move: str, number: str | None) -> None:
        script = self._script
        in_title = self._line == self._title_line and not script.has_begun and number != "1"
        if not in_title and script.fault is None:
            script.moves.append(move)
            script.move_lines.append(self._line)
            script.last_number = number or script.last_number

    def _take_word(self, word: str) -> None:
        if not self._script.has_begun:
            self._title_line = self._line
        elif pdn_tokens.MANGLED_MOVE.search(word):
            self._break_off("unreadable", line=self._line, move=word[:40])
        elif not word.isdigit():
            self._script.has_prose = True

    def _break_off(self, kind: str, **details: object) -> None:
        if self._script.has_begun and self._script.fault is None:
            self._script.fault = fault(kind, **details)

    def _spell(self, name: str) -> str:
        return self._spellings.setdefault(name.casefold(), name)

    def _finish(self) -> Iterator[Script]:
        if self._open_variations:
            self._break_off("open_variation", line=self._open_variations[0])
            self._open_variations.clear()
        script, self._script = self._script, Script()
        self._spellings = dict(_SPELLINGS)
        script.end = self._counted_to
        if script.has_begun:
            yield script
