"""Setting up a checkers position by clicks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from checkers import NotationError, Position, Side
from checkers._catalogue import Phrase, phrase
from checkers.app.checkers import diagrams
from checkers.app.diagram import Diagram, Piece


@dataclass(frozen=True)
class Setup:
    """Any pieces on any squares. The engine says whether they make a position."""

    pieces: Mapping[int, Piece]
    turn: Side
    held: Piece = Piece(is_first=True)  # noqa: RUF009
    """What a click puts down."""

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(diagrams.pieces_of(position), position.turn)

    def click(self, square: int) -> Self:
        """Put the held piece there, or take away one of the same kind."""
        pieces = dict(self.pieces)
        if pieces.pop(square, None) != self.held:
            pieces[square] = self.held
        return replace(self, pieces=pieces)

    def diagram(self, *, black_at_bottom: bool) -> Diagram:
        return Diagram(diagrams.layout(black_at_bottom), self.pieces)

    def position(self) -> Position:
        """Raises NotationError if it is impossible."""
        white, black = (
            ",".join(
                f"{'K' * p.is_king}{at}" for at, p in self.pieces.items() if p.is_first == dark
            )
            for dark in (False, True)
        )
        return Position(f"{self.turn[0].upper()}:W{white}:B{black}")

    def problem(self) -> Phrase | None:
        """Say why the position is impossible, in terms of the board and not of its FEN."""
        try:
            self.position()
        except NotationError as error:
            return phrase(f"setup.{error.kind}", **error.details)
        return None
