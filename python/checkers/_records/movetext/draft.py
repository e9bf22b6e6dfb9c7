"""A game while it is being read."""

from collections.abc import Sequence

from checkers._catalogue import Phrase
from checkers._errors import fault
from checkers._records import tags
from checkers._records.line import Entry
from checkers._records.movetext import notes
from checkers._records.movetext.dialects import Dialect, Flaw
from checkers._records.movetext.numbering import Numbering
from checkers._records.movetext.pieces import Note, Run
from checkers._records.movetext.walkers import CheckersWalker, Stop, Walker
from checkers._records.problems import LineCounter
from checkers.caro import Board

_TELLING_MOVES = 200
"""So many of a game's first moves are kept as written, to tell its variant by."""


class Draft:
    def __init__(self, text: str, dialect: Dialect, line_at: LineCounter) -> None:
        self._text, self._dialect, self._line_at = text, dialect, line_at
        self.tags = tags.Tags()
        self.is_tagged = False
        self.start: int | None = None
        """Where its first tag, position or move stands."""
        self.end = 0
        self.preface: list[str] = []
        self.written: list[str] = []
        self.numbering = Numbering()
        self.has_talk = False
        """Whether moves have been passed over as talk."""
        self.result = "*"
        self.is_closed = False
        self.is_variant = False
        self._first_move = 0
        self._tag_offsets: dict[str, int] = {}
        self._notes: list[notes.PlacedNote] = []
        self._walker: Walker | Flaw | None = None
        self._problem: Phrase | None = None

    @property
    def walker(self) -> Walker | None:
        """None if the game has no start to play from."""
        if self._walker is None:
            self._walker = self._dialect.walker(self.tags.values)
        return None if isinstance(self._walker, Flaw) else self._walker

    @property
    def is_begun(self) -> bool:
        return self.start is not None

    @property
    def is_broken(self) -> bool:
        return bool(self._problem or not self.walker or self.walker.stop)

    @property
    def has_body(self) -> bool:
        return bool(self.written or self._problem)

    @property
    def has_start(self) -> bool:
        """Whether it is too late for it to be given a position."""
        return self.has_body or "FEN" in self.tags.values

    def stands_at(self, fen: str) -> bool:
        """Tell whether the moves so far have led to a position."""
        other, walker = self._dialect.walker({"FEN": fen}), self.walker
        if isinstance(other, CheckersWalker) and isinstance(walker, CheckersWalker):
            return other.end.fen == walker.end.fen
        return False

    def add_tag(self, name: str, value: str, offset: int) -> None:
        self._tag_offsets[self.tags.add(name, value)] = offset
        if not self.written:
            self._walker, self._first_move = None, offset

    def add_note(self, note: Note | str) -> None:
        if not self.has_body:
            self._notes.append((0, note))
        elif self.walker and not self.is_broken:
            self._notes.append((self.walker.count, note))

    def add_run(self, run: Run) -> None:
        if not self.written:
            self._first_move = run.offsets[0]
        if len(self.written) < _TELLING_MOVES:
            self.written += run.moves
        if (walker := self.walker) and not self.is_broken:
            self._play(run, walker)
        self.numbering = self.numbering.after(run)

    def _play(self, run: Run, walker: Walker) -> None:
        """Programs number as they like. In pasted text, a number that skips has lost moves."""
        may_start_anywhere = "FEN" in self.tags.values and not self.numbering.last
        is_checked = (self.has_talk or not self.is_tagged) and not may_start_anywhere
        skip = self.numbering.first_skip(run) if is_checked else None
        notes.play(run.split(skip.place, self._text)[0] if skip else run, walker, self._notes)
        if skip:
            cause = fault("moves_missing", move=run.moves[skip.place], number=skip.value)
            self.stop_at(Stop(cause, run.offsets[skip.place]))

    def stop_at(self, stop: Stop) -> None:
        if walker := self.walker:
            walker.finish()
            walker.stop = walker.stop or stop

    def break_off(self, problem: Phrase) -> None:
        if not self._problem and not (self.walker and self.walker.stop):
            self._problem = problem

    def entry(self, is_after_variant: bool) -> Entry:
        found, walker = self.tags.finished(), self.walker
        result = self.result if self.result != "*" else tags.result_of(found.get("Result", "*"))
        if walker:
            walker.finish()
        flaw = self._dialect.variant(found, walker, self.written) if walker else self._walker
        is_bare = not (self.written or found.keys() & {"FEN", "GameType"})
        if is_after_variant and is_bare and result != "*":
            flaw = flaw or Flaw("among_variants", {})
        self.is_variant = isinstance(flaw, Flaw) and flaw.is_variant
        start = end = walker.start if walker else None
        moves: Sequence[object] = ()
        problem = self._problem
        if isinstance(flaw, Flaw):
            problem = flaw.at(self._line_at(self._tag_offsets.get(flaw.tag, self._first_move)))
            # In another variant `1-0` may be White's win, so its result is not ours to give.
            result = "*" if flaw.is_variant else result
        elif walker:
            moves, end, problem = walker.moves, walker.end, self._stop(walker) or problem
        if result == "*" and isinstance(end, Board):
            result = tags.result_on(end)
        line = notes.annotated(start, moves, self._all_notes(), self._text, self._dialect)
        return Entry(line.game(found, start, end, result, problem), (self.start or 0, self.end))

    def _stop(self, walker: Walker) -> Phrase | None:
        if not walker.stop:
            return None
        line, ply = self._line_at(walker.stop.offset), len(walker.moves) + 1
        return fault("at_ply", line=line, ply=ply, cause=walker.stop.cause)

    def _all_notes(self) -> list[notes.PlacedNote]:
        """A preface stays in the file when its game is saved, and so may be in the game as well."""
        said = "".join(getattr(note, "text", "") for ply, note in self._notes if not ply)
        return [*((0, text) for text in self.preface if text not in said), *self._notes]
