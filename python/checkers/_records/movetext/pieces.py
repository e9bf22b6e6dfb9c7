"""What the scanner finds in running text. All else, between the pieces, is prose."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Piece:
    start: int
    end: int
    is_after_words: bool = field(default=False, kw_only=True)
    """Whether there is prose between the piece before and this one."""


@dataclass(slots=True)
class Tag(Piece):
    name: str
    value: str


@dataclass(slots=True)
class Fen(Piece):
    """A position outside a tag."""


@dataclass(slots=True)
class Result(Piece):
    is_in_prose: bool


@dataclass(slots=True)
class Comment(Piece):
    text: str


@dataclass(slots=True)
class Mark(Piece):
    text: str


@dataclass(slots=True)
class Aside(Piece):
    """Round or square brackets, which may hold a variation."""

    ends: dict[int, int]
    """The end of each pair of brackets within it, by its start."""


@dataclass(slots=True)
class Broken(Piece):
    """A mangled move, or a bracket that never closes, where a move would stand."""

    kind: str


Note = Comment | Mark | Aside


@dataclass(slots=True)
class Number:
    place: int
    """How many moves come before it."""
    value: int
    is_reply: bool
    """It has an ellipsis."""
    start: int

    def at(self, place: int) -> "Number":
        return Number(place, self.value, self.is_reply, self.start)


@dataclass(slots=True)
class Run(Piece):
    """Moves on one line with no prose among them. They are played or talked about as a whole."""

    moves: list[str] = field(default_factory=list)
    offsets: list[int] = field(default_factory=list)
    numbers: list[Number] = field(default_factory=list)
    notes: list[tuple[int, Note]] = field(default_factory=list)
    """Each with the count of moves before it."""
    has_tail: bool = False
    """Whether prose follows it on its line, or goes on in small letters on the next."""

    def split(self, place: int, text: str) -> tuple["Run", "Run"]:
        """Return the moves before a place, and the rest."""
        start = next((n.start for n in self.numbers if n.place == place), self.offsets[place])
        first = Run(
            self.start,
            self.start + len(text[self.start : start].rstrip()),
            self.moves[:place],
            self.offsets[:place],
            [number for number in self.numbers if number.place < place],
            [(at, note) for at, note in self.notes if at <= place],
            is_after_words=self.is_after_words,
        )
        return first, Run(
            start,
            self.end,
            self.moves[place:],
            self.offsets[place:],
            [n.at(n.place - place) for n in self.numbers if n.place >= place],
            [(at - place, note) for at, note in self.notes if at > place],
            self.has_tail,
        )
