"""Checked games from running text."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from checkers._errors import fault
from checkers._records import tags
from checkers._records.line import Entry
from checkers._records.movetext import cues, tokens
from checkers._records.movetext.cues import Setting
from checkers._records.movetext.dialects import Dialect
from checkers._records.movetext.draft import Draft
from checkers._records.movetext.judge import Case, Judge, Verdict
from checkers._records.movetext.pieces import (
    Aside,
    Broken,
    Comment,
    Fen,
    Mark,
    Piece,
    Result,
    Run,
    Tag,
)
from checkers._records.movetext.prose import Prose
from checkers._records.movetext.scanner import Scanner
from checkers._records.movetext.walkers import Stop
from checkers._records.problems import LineCounter

_LOOK_AHEAD = 8
"""So many pieces after a run may speak for it or against it."""
_WIDEST_GAP = 12
"""In characters, between two runs of one variation."""
_NUMBER_GOES_ON = re.compile(r"[\s.]*+(?:[2-9]|[0-9]{2,3})\.[\s.]*+[a-z]?[0-9]", re.IGNORECASE)


def entries(text: str, dialect: Dialect) -> Iterator[Entry]:
    return _Reader(text, dialect).entries()


class _Reader:
    """A piece is either taken into a game, or left in the prose between those that are."""

    def __init__(self, text: str, dialect: Dialect) -> None:
        self._text, self._dialect, self._line_at = text, dialect, LineCounter(text)
        self._scanner = Scanner(text, dialect.token)
        self._pieces = iter(self._scanner)
        self._ahead: deque[Piece] = deque()
        self._judge = Judge(text, dialect)
        self._draft = self._new_draft()
        self._closed: Draft | None = None
        """A game that has had its result, and may yet get the prose that follows."""
        self._done: list[Entry] = []
        self._prose = Prose(text)
        self._talk: Run | None = None
        self._is_first_game = True
        self._is_after_variant = False
        self._was_glossed = False

    def entries(self) -> Iterator[Entry]:
        while piece := self._ahead.popleft() if self._ahead else next(self._pieces, None):
            self._prose.has_words |= piece.is_after_words
            self._read(piece)
            if self._done:
                yield from self._done
                self._done.clear()
        self._prose.has_words |= self._scanner.is_after_words
        self._close()
        if self._closed:
            self._hand_over(self._closed, len(self._text))
        yield from self._done

    def _look_ahead(self) -> Iterator[Piece | None]:
        for index in range(_LOOK_AHEAD):
            if index == len(self._ahead):
                self._ahead.extend(islice(self._pieces, 1))
            yield self._ahead[index] if index < len(self._ahead) else None

    def _read(self, piece: Piece) -> None:
        match piece:
            case Run():
                self._run(piece)
            case Tag():
                self._tag(piece)
            case Result():
                self._result(piece)
            case Fen():
                self._fen(piece)
            case Broken():
                self._broken(piece)
            case Comment() | Mark() | Aside() if self._draft.is_begun and self._prose.is_empty:
                self._take(piece)
                self._draft.add_note(piece)
            case Aside() if self._draft.has_body and not self._talk:
                self._take(piece)
                self._draft.add_note(piece)
            case Comment():
                self._prose.comments.append(piece)
            case _:
                self._prose.has_words = True

    def _run(self, run: Run) -> None:
        draft, prose = self._draft, self._prose
        if not (prose.has_words or run.has_tail) and self._judge.is_plain(run, draft, prose.start):
            self._play(run)
            return
        is_after_move = bool(draft.written) and not prose.comments
        setting = Setting.of(run, self._text, prose.latest_start, is_after_move)
        fen = cues.listed_position(setting.before) if setting.is_set_apart else None
        if fen and not self._is_diagram(fen):
            self._start_from(fen, Piece(run.start, run.start))
            self._ahead.appendleft(replace(run, is_after_words=False))
        elif setting.is_subject and (place := _surplus(run, self._text)):
            self._ahead.extendleft(reversed(run.split(place, self._text)))
        else:
            self._weigh(run, setting)

    def _weigh(self, run: Run, setting: Setting) -> None:
        draft = self._draft
        talk = self._talk if self._talk and self._runs_on(self._talk, run) else None
        case = Case(
            run, setting, draft, self._look_ahead(), talk, self._was_glossed, self._is_first_game
        )
        verdict = self._judge.verdict(case)
        if verdict == Verdict.TALK:
            self._pass_over(run)
            return
        if verdict == Verdict.NEXT_GAME:
            self._close()
        elif verdict != Verdict.OWN:
            self._take(Piece(run.start, run.start))
            draft.stop_at(Stop(fault(verdict.value, move=run.moves[0]), run.offsets[0]))
        self._play(run)
        self._was_glossed = setting.is_glossed

    def _play(self, run: Run) -> None:
        self._take(run)
        self._draft.add_run(run)
        self._talk, self._was_glossed = None, False

    def _runs_on(self, talk: Run, run: Run) -> bool:
        is_near = run.start - talk.end < _WIDEST_GAP
        between = self._text[talk.end : run.start] if is_near else "."
        return not run.is_after_words and "." not in between and between.count("\n") < 2

    def _pass_over(self, run: Run) -> None:
        """Talk may run into the game with no word between, at the number that the game is at."""
        numbering = self._draft.numbering
        for number in run.numbers if self._draft.written else ():
            if number.place and not numbering.skew(number.at(0)):
                run, rest = run.split(number.place, self._text)
                self._ahead.appendleft(rest)
                break
        self._talk = run
        self._prose.has_words = self._draft.has_talk = True

    def _tag(self, tag: Tag) -> None:
        if self._starts_next_game(tag):
            self._close()
        self._draft.is_tagged = True
        self._take(tag)
        self._draft.add_tag(tag.name, tag.value, tag.start)

    def _starts_next_game(self, tag: Tag) -> bool:
        known, name = self._draft.tags.values, self._draft.tags.spelling(tag.name)
        if self._draft.has_body:
            return not (name == "Result" and tokens.END_OF_PARAGRAPH.match(self._text, tag.end))
        if name not in known:
            return False
        # A game may be nothing but tags, and a tag may be repeated within one game.
        is_next_problem = "FEN" in known and (
            name == "Event" or (name == "FEN" and tag.value != known[name])
        )
        return is_next_problem or self._prose.has_blank_line(tag.start)

    def _result(self, piece: Result) -> None:
        draft, result = self._draft, tags.result_of(self._text[piece.start : piece.end])
        said = self._prose.line_before(piece.start)
        is_told = cues.tells_the_end(said)
        if (piece.is_in_prose or cues.without_layout(said)) and self._is_a_score(piece, said):
            self._prose.has_words = True
        elif is_told and draft.has_body and self._prose.has_heading(piece.start):
            self._close()
            self._draft.result = result
        elif is_told and not draft.has_body:  # As in a heading's `Result: 1-0`.
            is_apart = self._prose.has_blank_line(piece.start)
            if is_apart or not self._closed:
                draft.result = result
            self._prose.has_words = True
        elif draft.is_begun:
            self._take(piece)
            draft.result, draft.is_closed = result if result != "*" else draft.result, True
            self._close()

    def _is_a_score(self, piece: Result, said: str) -> bool:
        """Tell whether a result in a sentence is something other than this game's."""
        text, end = self._text, piece.end
        is_last = tokens.END_OF_LINE.match(text, end) or tokens.NEXT_GAME_OR_END.match(text, end)
        if not is_last or cues.is_a_tally(said) or _NUMBER_GOES_ON.match(text, end):
            return True
        is_on_own_line = "\n" in self._prose.before(piece.start)
        is_expected = self._draft.is_tagged or text[piece.start] == "*" or cues.tells_the_end(said)
        return is_on_own_line and not is_expected

    def _fen(self, piece: Fen) -> None:
        fen = self._text[piece.start : piece.end]
        said = cues.without_layout(self._prose.line_before(piece.start))
        is_apart = not said or (said.endswith(":") and cues.names_a_start(said))
        if self._is_diagram(fen) or (self._draft.has_start and not is_apart):
            self._prose.has_words = True
        else:
            self._start_from(fen, piece)

    def _is_diagram(self, fen: str) -> bool:
        """Tell whether a position only shows where the latest game stands."""
        latest = self._draft if self._draft.is_begun else self._closed
        return bool(latest and (latest.written or self._draft.has_start) and latest.stands_at(fen))

    def _start_from(self, fen: str, piece: Piece) -> None:
        """A position before the moves is their start. After them, it is the next game's."""
        if self._draft.has_start:
            self._close()
        self._take(piece)
        self._draft.add_tag("FEN", fen, piece.start)

    def _broken(self, piece: Broken) -> None:
        """Outside a game it is only a title, unless moves follow it on its line or are in it."""
        written = self._text[piece.start : piece.end]
        is_in_talk = bool(cues.without_layout(self._prose.line_before(piece.start)))
        if piece.kind == "open_comment":
            is_harmless = not self._draft.is_begun and not tokens.MENTION.search(written, 1)
        elif not self._draft.is_begun:
            following = next(self._look_ahead())
            is_among_moves = isinstance(following, Run) and not following.is_after_words
            is_near = following and "\n" not in self._text[piece.end : following.start]
            is_harmless = is_in_talk or not (is_among_moves and is_near)
        else:
            is_harmless = is_in_talk and not self._prose.line_before(piece.start).strip().isdigit()
        if is_harmless:
            self._prose.has_words = True
        else:
            self._take(piece)
            self._draft.break_off(fault(piece.kind, line=self._line_at(piece.start), move=written))

    def _take(self, piece: Piece) -> None:
        """Make a piece part of the game, and the prose before it a comment."""
        draft, prose = self._draft, self._prose
        if not draft.is_begun:
            if self._closed:
                self._hand_over(self._closed, prose.heading_start(piece.start))
            heading = prose.cut(piece.start)
            draft.start, draft.preface = piece.start, heading.kept(draft.is_tagged)
            if not draft.is_tagged:
                for name, value in cues.fields_in("\n".join(draft.preface)).items():
                    draft.add_tag(name, value, piece.start)
        elif not prose.is_empty:
            for text in prose.cut(piece.start).texts:
                draft.add_note(text)
        draft.end = prose.start = piece.end
        prose.has_words = False

    def _close(self) -> None:
        if self._draft.is_begun:
            self._closed, self._draft = self._draft, self._new_draft()
            self._is_first_game, self._talk = False, None

    def _hand_over(self, draft: Draft, end: int) -> None:
        """Give a game the prose up to `end`, and let it go."""
        if not self._prose.is_empty:
            is_complete = draft.is_tagged and draft.is_closed
            after = self._prose.cut(end)
            if kept := after.kept(is_complete):
                draft.end = after.end
            for text in kept:
                draft.add_note(text)
        self._done.append(draft.entry(self._is_after_variant))
        self._closed, self._is_after_variant = None, draft.is_variant

    def _new_draft(self) -> Draft:
        return Draft(self._text, self._dialect, self._line_at)


def _surplus(run: Run, text: str) -> int:
    """Return where a sentence starts after a numbered pair, as in `2. 8-11 22-17 9-14 is good`."""
    if not run.numbers:
        return 0
    last = run.numbers[-1]
    place = last.place + 2 - last.is_reply
    is_paired = last.value > 1 or "|" in text[run.start : run.end]
    return place if is_paired and place < len(run.moves) else 0
