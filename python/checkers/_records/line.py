"""What a reader collects: a line of checked moves with its notes, and then an entry."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import Any

from checkers._catalogue import Phrase
from checkers._records.tree import Game, Node

DEEPEST_NESTING = 100

Span = tuple[int, int]
"""A start and an end in the text as `text.plain` returns it."""


@dataclass(frozen=True, slots=True)
class Entry:
    game: Game
    span: Span

    @property
    def problem(self) -> Phrase | None:
        """The game's error, which any catalogue can word."""
        return self.game.error if isinstance(self.game.error, Phrase) else None


class Line:
    """Notes are filed under the count of moves that come before them."""

    __slots__ = ("comments", "marks", "moves", "variations")

    def __init__(self) -> None:
        self.moves: list[Any] = []
        self.comments: defaultdict[int, list[str]] = defaultdict(list)
        self.marks: defaultdict[int, list[str]] = defaultdict(list)
        self.variations: defaultdict[int, list[Line]] = defaultdict(list)
        """Under n are the lines that could have been played instead of the nth move."""

    def add_comment(self, text: str) -> None:
        if text:
            self.comments[len(self.moves)].append(text)

    def add_mark(self, mark: str) -> None:
        self.marks[len(self.moves)].append(mark)

    def add_variation(self, line: "Line") -> None:
        """It replaces the last move. What is said before its first move goes on that move."""
        for notes in (line.comments, line.marks):
            if 0 in notes:
                notes[1][:0] = notes.pop(0)
        self.variations[len(self.moves)].append(line)

    def game(
        self, tags: Mapping[str, str], start: object, end: object, result: str, error: Phrase | None
    ) -> Game:
        has_notes = self.comments or self.marks or self.variations
        root: Any = partial(self._root, start) if has_notes else None
        return Game(tags, start, tuple(self.moves), end, result, error, root)

    def _root(self, start: object) -> Node:
        return self._node(0, start, self._nodes(start))

    def _nodes(self, start: object) -> tuple[Node, ...]:
        """Return the node of the first move, and those of the variations on it."""
        positions: list[Any] = list(accumulate(self.moves, _play, initial=start))
        nodes: tuple[Node, ...] = ()
        for ply in range(len(self.moves), 0, -1):
            others = [line._nodes(positions[ply - 1]) for line in self.variations.get(ply, ())]
            nodes = (self._node(ply, positions[ply], nodes), *(n for some in others for n in some))
        return nodes

    def _node(self, ply: int, position: object, children: tuple[Node, ...]) -> Node:
        comment, marks = "\n".join(self.comments.get(ply, ())), tuple(self.marks.get(ply, ()))
        return Node(self.moves[ply - 1] if ply else None, position, comment, marks, children)


def _play(position: Any, move: object) -> object:  # noqa: ANN401
    return position.play(move)
