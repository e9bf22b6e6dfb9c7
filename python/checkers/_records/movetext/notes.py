"""Putting comments, marks and checked variations on a line's moves."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from checkers._records.line import Line
from checkers._records.movetext import cues
from checkers._records.movetext.dialects import Dialect
from checkers._records.movetext.pieces import Aside, Comment, Mark, Note, Result, Run
from checkers._records.movetext.scanner import Scanner
from checkers._records.movetext.walkers import Walker

_LETTER = re.compile(r"[^\W\d_]")

PlacedNote = tuple[int, Note | str]
"""A note or some prose, with the count of plies before it."""


def play(run: Run, walker: Walker, notes: list[PlacedNote]) -> None:
    """Play a run as far as it is legal, and collect the notes on the way."""
    done = 0
    for place, note in run.notes:
        walker.play(run.moves[done:place], run.offsets[done:place])
        if walker.stop:
            return
        notes.append((walker.count, note))
        done = place
    walker.play(run.moves[done:], run.offsets[done:])


def annotated(
    start: Any,  # noqa: ANN401
    moves: Sequence[object],
    notes: Iterable[PlacedNote],
    text: str,
    dialect: Dialect,
) -> Line:
    """Return the moves as a line. Notes wait until now, when every short capture is settled."""
    line, before, position = Line(), None, start
    for ply, note in notes:
        if ply > len(moves):
            break
        for move in moves[len(line.moves) : ply]:
            before, position = position, position.play(move)
            line.moves.append(move)
        if isinstance(note, Mark):
            line.add_mark(note.text)
        elif not isinstance(note, Aside):
            line.add_comment(note.text if isinstance(note, Comment) else note)
        elif before and (variation := _variation(note, before, text, dialect)):
            line.add_variation(variation)
        else:
            line.add_comment(text[note.start + 1 : note.end - 1].strip())
    line.moves += moves[len(line.moves) :]
    return line


def _variation(aside: Aside, start: object, text: str, dialect: Dialect) -> Line | None:
    """An aside is a variation if its moves are legal, and any words in it are within braces."""
    walker, offset = dialect.walker_at(start), aside.start + 1
    notes: list[PlacedNote] = []

    def take_symbols(end: int) -> bool:
        symbols = cues.without_layout(text[offset:end])
        notes.append((walker.count, symbols))
        return not _LETTER.search(symbols)

    scanner = Scanner(text, dialect.token, aside)
    for piece in scanner:
        if piece.is_after_words and not take_symbols(piece.start):
            return None
        if isinstance(piece, Run):
            play(piece, walker, notes)
        elif isinstance(piece, Note):
            notes.append((walker.count, piece))
        elif isinstance(piece, Result):
            notes.append((walker.count, text[piece.start : piece.end].strip("*")))
        else:
            return None
        offset = piece.end
    walker.finish()
    if (
        walker.stop
        or not walker.moves
        or (scanner.is_after_words and not take_symbols(aside.end - 1))
    ):
        return None
    return annotated(start, walker.moves, notes, text, dialect)
