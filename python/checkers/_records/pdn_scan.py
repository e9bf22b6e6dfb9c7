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


def _follows_gap(token: re.Match[str]) -> bool:
    return token[0].removesuffix(token[0].lstrip()).count("\n") > 1


class Scanner:
    def __init__(self, text: str) -> None:
        self._text = text
        self._script = Script()
        self._spellings = dict(_SPELLINGS)
        self._open_variations: list[int] = []
        self._line, self._counted_to = 1, 0
        self._title_line = 0
        self._previous = ""

    def scripts(self) -> Iterator[Script]:
        for token in pdn_tokens.TOKEN.finditer(self._text):
            kind = token.lastgroup
            if kind in (None, "comment", "mark") or (kind == "result" and self._is_a_mark(token)):
                continue
            self._advance(token.start(kind))
            if self._starts_next_game(kind, token):
                yield from self._finish()
            self._take(kind, token)
            self._previous = "number" if kind == "word" and token[kind].isdigit() else kind
            if self._script.result is not None:
                yield from self._finish()
        yield from self._finish()

    def _advance(self, offset: int) -> None:
        line = self._line + self._text.count("\n", self._counted_to, offset)
        if line > self._line and not self._script.has_begun:
            self._open_variations.clear()  # A title's bracket ends with its line.
        self._line, self._counted_to = line, offset

    def _is_a_mark(self, result: re.Match[str]) -> bool:
        rest = result["result"] == "*" and pdn_tokens.GAME_GOES_ON.match(self._text, result.end())
        return bool(rest and (self._script.last_number or "\n" not in rest["gap"]))

    def _starts_next_game(self, kind: str, token: re.Match[str]) -> bool:
        if kind == "move":
            return token["number"] == "1" and self._numbers_start_again(token)
        return kind in ("value", "loose_value") and self._tag_starts_game(token)

    def _numbers_start_again(self, token: re.Match[str]) -> bool:
        script = self._script
        if self._open_variations:
            return self._previous == "result" and _follows_gap(token)
        if script.last_number in (None, "1"):
            return len(script.moves) > 1 and _follows_gap(token)
        return self._line > script.move_lines[-1]

    def _tag_starts_game(self, token: re.Match[str]) -> bool:
        script, (name, value) = self._script, pdn_tokens.tag_of(token)
        name = self._spell(name)
        if script.moves or script.fault or self._open_variations:
            is_last = pdn_tokens.END_OF_PARAGRAPH.match(self._text, token.end())
            return not (name == "Result" and is_last and not self._open_variations)
        # A game may be nothing but tags, and a tag may be repeated within one game.
        is_next_problem = "FEN" in script.tags and (
            name == "Event" or (name == "FEN" and value != script.tags[name])
        )
        return name in script.tags and (_follows_gap(token) or is_next_problem)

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
        elif self._open_variations or kind == "lone_number":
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
        is_after_number = self._previous in ("number", "lone_number")
        if not self._script.has_begun:
            self._title_line = self._line
        elif pdn_tokens.MANGLED_MOVE.search(word) or (is_after_number and re.search("[0-9]", word)):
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
