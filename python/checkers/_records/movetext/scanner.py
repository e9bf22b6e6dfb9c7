"""Cutting running text into pieces, by their looks alone."""

import re
from collections.abc import Iterator
from typing import TypeVar

from checkers._records import tags
from checkers._records.line import DEEPEST_NESTING
from checkers._records.movetext import comments, cues, tokens
from checkers._records.movetext.pieces import (
    Aside,
    Broken,
    Comment,
    Fen,
    Mark,
    Note,
    Number,
    Piece,
    Result,
    Run,
    Tag,
)
from checkers._records.problems import refusal

ONLY_MOVE = "$7"
"""The standard's number for the star that books put on a forced move."""
_LONGEST_RUN = 400
_LONGEST_IN_PROSE = 4000
"""A bracket in a sentence closes within so many characters, or is no aside."""
_BRACKETS = {"(": re.compile(r"[(){]|\n[ \t]*+[\[\n]"), "[": re.compile(r"[\[\]{]")}
_STRENGTH = re.compile(r"\(([!?]+)\)")
_QUOTES = re.compile("""^["“”„']|["“”']$""")
_SQUARE_LIKE = re.compile(r"(?=.*[0-9]).{1,5}")
"""After a move number, as in `1. e4` or `2. 15 22`, such a word was meant for a move."""
_SHORT_NUMBER = re.compile("[0-9]{1,3}")
_P = TypeVar("_P", bound=Piece)


class Scanner:
    """Scans a text, or with `within` the inside of an aside."""

    def __init__(self, text: str, token: re.Pattern[str], within: Aside | None = None) -> None:
        self._text, self._token = text, token
        self._offset, self._stop = (within.start + 1, within.end - 1) if within else (0, len(text))
        self._ends = within.ends if within else {}
        self._unclosed: set[int] = set()
        self._found: list[Piece] = []
        self._run: Run | None = None
        self._last: Piece | None = None
        self._previous = ""
        """The kind of the last token, but for filler."""
        self._has_numbers = False
        self._is_in_prose = False
        """Whether there has been a word on this line since its last piece."""
        self.is_after_words = False
        """Whether there has been one since the last piece, on any line."""

    def __iter__(self) -> Iterator[Piece]:
        text, match, stop = self._text, self._token.match, self._stop
        while (token := match(text, self._offset, stop)) and (kind := token.lastgroup):
            self._offset = token.end()
            if "\n" in token["space"]:
                self._end_run()
                self._is_in_prose = False
            if kind in ("move", "stuck"):
                self._move(token)
            else:
                self._other(kind, token)
            if self._found:
                yield from self._found
                self._found.clear()
        self._end_run()
        yield from self._found

    def _move(self, token: re.Match[str]) -> None:
        start, number = token.end("space"), token["number"]
        if number and self._is_in_prose and self._is_part_of_prose(token):
            self._word(start, token.end("number"))
            return
        run = self._run
        if run is None or len(run.moves) >= _LONGEST_RUN:
            self._end_run()
            run = self._run = self._placed(Run(start, start))
        if number:
            is_reply = token["dots"].count(".") > 1 or "…" in token["dots"]
            run.numbers.append(Number(len(run.moves), int(number), is_reply, start))
        run.moves.append(token["move"])
        run.offsets.append(token.start("move"))
        run.end, self._previous = self._offset, "move"
        if token.lastgroup == "stuck":
            self._note(Comment(*token.span("stuck"), token["stuck"].rstrip(",;")))
        elif self._token is tokens.CHECKERS:
            self._plain_moves(run)

    def _plain_moves(self, run: Run) -> None:
        text, match, stop = self._text, tokens.PLAIN_MOVE.match, self._stop
        moves, end = run.moves, run.end
        for place in range(len(moves), _LONGEST_RUN):
            if not (plain := match(text, end, stop)):
                break
            number, move = plain.groups()
            if number:
                run.numbers.append(Number(place, int(number), False, end + 1))
            end = plain.end()
            moves.append(move)
            run.offsets.append(end - len(move))
        run.end = self._offset = end

    def _is_part_of_prose(self, token: re.Match[str]) -> bool:
        """As are the 2 of `Game 2: 9-14`, and that which ends a sentence at the end of a line."""
        before = self._text[max(token.start() - 20, 0) : token.start("number")]
        is_after_word = self._previous == "word" and before.rstrip()[-1:].isalnum()
        is_loose = "\n" in token["dots"] or "." not in token["dots"]
        return is_after_word and (is_loose or cues.counts_games(before))

    def _other(self, kind: str, token: re.Match[str]) -> None:
        start, end = token.end("space"), token.end()
        if kind == "filler":
            self._filler(start, token[kind])
        elif kind == "word":
            self._word_or_mangled(start, end)
        else:
            self._sign(kind, start, token)
            self._previous = kind

    def _sign(self, kind: str, start: int, token: re.Match[str]) -> None:
        end = token.end()
        if kind == "result":
            self._add(Result(start, end, self._is_in_prose))
        elif kind == "value":
            self._add(Tag(start, end, token["tag"].replace("-", "_"), tags.unquoted(token[kind])))
        elif kind == "loose_value":
            self._loose_tag(start, token)
        elif kind == "fen":
            self._add(Fen(start, end))
        elif kind == "brace":
            self._comment(start)
        elif kind == "bracket":
            self._aside(start)
        elif kind == "star":
            self._star(start)
        elif self._is_in_prose and (kind != "remark" or self._text[start - 1].isdigit()):
            self._offset = start + 1 if kind == "remark" else end  # It is a per cent sign.
        elif kind == "remark":
            self._note(Comment(start, end, token[kind][1:].strip()))
        elif kind == "mark":
            self._note(Mark(start, end, token[kind]))

    def _filler(self, start: int, filler: str) -> None:
        remark = tokens.SEMICOLON_REMARK.match(self._text, start, self._stop)
        if remark and not self._is_in_prose:
            self._offset = remark.end()
            self._note(Comment(start, remark.end(), remark[0].strip("; \t")))
        elif filler == "." and self._run and self._run.end == start:
            self._end_run()

    def _word_or_mangled(self, start: int, end: int) -> None:
        word = self._text[start : min(end, start + 40)]
        is_after_number = self._previous in ("lone_number", "digits")
        if self._run and (letter := tokens.NOTE_LETTER.match(self._text, start, self._stop)):
            self._offset = letter.end()
            self._note(Comment(start, letter.end(), letter[0][-1]))
        elif not self._is_in_prose and (
            tokens.MANGLED_MOVE.match(word)
            or (is_after_number and _SQUARE_LIKE.fullmatch(word))
            or tokens.OTHER_GAMES_MOVES.match(self._text, start)
        ):
            self._add(Broken(start, end, "unreadable"))
            self._is_in_prose = True
        elif _SHORT_NUMBER.fullmatch(word) and self._run and not is_after_number:
            self.is_after_words, self._previous = True, "digits"
            self._end_run()
        else:
            self._word(start, end)

    def _word(self, start: int, end: int) -> None:
        if self._run:
            self._run.has_tail = True
            self._end_run()
        elif self._previous == "move" and isinstance(self._last, Run):
            self._last.has_tail = self._text[start].islower()
        self._offset, self._previous = end, "word"
        self._is_in_prose = self.is_after_words = True

    def _loose_tag(self, start: int, token: re.Match[str]) -> None:
        """Without quotes, `[White resigns]` and `[Black wins by 9-14]` are asides."""
        name, value = token["loose_tag"], token["loose_value"].strip()
        is_in_game = isinstance(self._last, Run | Aside) and not tokens.BLANK_LINE.search(token[0])
        is_talk = self._is_in_prose or self._run or is_in_game or cues.is_remark(value)
        is_quoted = _QUOTES.match(value) and (_QUOTES.search(value, 1) or not is_talk)
        if is_quoted or not is_talk or name.upper() == "FEN":
            self._add(Tag(start, token.end(), name, tags.unquoted(_QUOTES.sub("", value))))
        else:
            self._aside(start)

    def _comment(self, start: int) -> None:
        end, is_closed = comments.end_of(self._text, start)
        self._offset = end = min(end, self._stop)
        if is_closed:
            self._note(Comment(start, end, comments.text_of(self._text[start + 1 : end - 1])))
        else:
            self._add(Broken(start, end, "open_comment"))

    def _aside(self, start: int) -> None:
        if start not in self._ends and start not in self._unclosed:
            self._ends = self._pair_brackets(start)
        self._offset = end = self._ends.get(start, start + 1)
        is_footnote = not self._run and tokens.FOOTNOTE.fullmatch(self._text, start, end)
        is_stray = start not in self._ends and self._text[start] == "["
        if self._is_in_prose or is_footnote or is_stray:
            self._word(start, end)
        elif start not in self._ends:
            self._add(Broken(start, end, "open_variation"))
            self._is_in_prose = True
        elif strength := _STRENGTH.fullmatch(self._text, start, end):
            self._note(Mark(start, end, strength[1]))
        else:
            self._note(Aside(start, end, self._ends))

    def _pair_brackets(self, start: int) -> dict[int, int]:
        """Return the ends of this bracket and of those within it. None runs into the next game."""
        text, ends, opened, offset = self._text, {}, [start], start + 1
        is_short = self._is_in_prose or text[start] == "["
        stop = min(self._stop, start + _LONGEST_IN_PROSE if is_short else self._stop)
        while opened and (sign := _BRACKETS[text[start]].search(text, offset, stop)):
            offset = sign.end()
            if sign[0] == "{":
                offset = comments.end_of(text, sign.start())[0]
            elif sign[0] in ")]":
                ends[opened.pop()] = offset
            elif sign[0] in "([":
                opened.append(sign.start())
            elif is_short or comments.starts_game(text, sign.start()):
                break
            else:
                offset -= 1
            if len(opened) > DEEPEST_NESTING:
                line = text.count("\n", 0, offset) + 1
                raise refusal("too_deep", line=line, limit=DEEPEST_NESTING)
        self._unclosed.update(opened)
        return ends

    def _star(self, start: int) -> None:
        """It ends a game, marks the only good move, or is a bullet or an emphasis."""
        text, end = self._text, start + 1
        is_last = tokens.NEXT_GAME_OR_END.match(text, end)
        rest = tokens.GAME_GOES_ON.match(text, end)
        has_numbers = self._has_numbers or (self._run and self._run.numbers)
        goes_on = rest and (has_numbers or "\n" not in rest["gap"])
        if self._run and (goes_on or (self._run.end == start and not is_last)):
            self._note(Mark(start, end, ONLY_MOVE))
        elif is_last or (tokens.END_OF_LINE.match(text, end) and not goes_on) or self._run:
            self._add(Result(start, end, self._is_in_prose))

    def _note(self, note: Note) -> None:
        if self._run:
            self._run.notes.append((len(self._run.moves), note))
            self._run.end = note.end
        else:
            self._add(note)

    def _add(self, piece: Piece) -> None:
        self._end_run()
        self._found.append(self._placed(piece))
        if isinstance(piece, Result | Tag):
            self._has_numbers = False

    def _placed(self, piece: _P) -> _P:
        piece.is_after_words, self.is_after_words = self.is_after_words, False
        self._last, self._is_in_prose = piece, False
        return piece

    def _end_run(self) -> None:
        if self._run:
            self._found.append(self._run)
            self._has_numbers |= bool(self._run.numbers)
            self._run = None
