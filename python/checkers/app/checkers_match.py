"""A checkers match, click by click. The engine knows whole turns; this follows one hop by hop."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from threading import Event
from typing import Self

import checkers
from checkers import Level, Move, Position, Side
from checkers.app.match import Game, Match, Result


@dataclass(frozen=True)
class Piece:
    side: Side
    king: bool


def pieces_of(position: Position) -> dict[int, Piece]:
    kings = position.kings
    sides = {Side.BLACK: position.black, Side.WHITE: position.white}
    return {at: Piece(side, at in kings) for side, squares in sides.items() for at in squares}


@dataclass(frozen=True, kw_only=True)
class CheckersMatch(Match[int]):
    game = Game.CHECKERS
    level: Level
    player: Side
    position: Position = field(default_factory=Position)
    """At the start of the present turn."""
    moves: tuple[Move, ...] = ()
    path: tuple[int, ...] = ()
    """The squares that the lifted piece has stood on in the present turn."""

    @property
    def result(self) -> Result | None:
        outcome = self.position.outcome()
        return Result.of(self.player, outcome.winner) if outcome else None

    @property
    def cpu_to_move(self) -> bool:
        return self.position.turn != self.player and self.result is None

    @property
    def under_way(self) -> bool:
        return len(self.moves) > (self.player == Side.WHITE) or self.mid_turn

    @property
    def mid_turn(self) -> bool:
        return len(self.path) > 1

    @property
    def lifted(self) -> int | None:
        return self.path[-1] if self.path else None

    @property
    def last_hop(self) -> tuple[int, ...]:
        """The two ends of the latest step or jump, if there was one."""
        if self.mid_turn:
            return self.path[-2:]
        return self.moves[-1].path[-2:] if self.moves else ()

    @cached_property
    def fitting_moves(self) -> list[Move]:
        """The legal moves that begin with `path`."""
        moves = self.position.legal_moves()
        return [move for move in moves if move.path[: len(self.path)] == self.path]

    @property
    def must_capture(self) -> bool:
        return any(move.captures for move in self.fitting_moves)

    @property
    def movable(self) -> set[int]:
        """The squares of the pieces that the player may lift."""
        if self.mid_turn or not self.player_to_move:
            return set()
        return {move.path[0] for move in self.position.legal_moves()}

    @property
    def landings(self) -> set[int]:
        """Where the player's lifted piece can go next."""
        if not self.path or not self.player_to_move:
            return set()
        return {move.path[len(self.path)] for move in self.fitting_moves}

    @cached_property
    def pieces(self) -> dict[int, Piece]:
        """The board as it is shown: in mid-chain, without the pieces jumped so far."""
        pieces = pieces_of(self.position)
        if self.mid_turn:
            for jumped in self.fitting_moves[0].captures[: len(self.path) - 1]:
                del pieces[jumped]
            pieces[self.path[-1]] = pieces.pop(self.path[0])
        return pieces

    def at_turn_start(self) -> Self:
        return replace(self, path=()) if self.path else self

    def play(self, move: Move) -> Self:
        position = self.position.play(move)
        return replace(self, position=position, moves=(*self.moves, move), path=())

    def click(self, target: int) -> Self:
        if target in self.landings:
            return self._follow((*self.path, target))
        if target in self.movable:
            return replace(self, path=() if target == self.lifted else (target,))
        return self

    def reply(self, stop: Event) -> tuple[Self, ...]:
        move = checkers.cpu_move(self.position, self.level, self.seed, stop=stop)
        if move not in self.fitting_moves:  # Another version of the engine began this chain.
            move = self.fitting_moves[0]
        ends = range(max(len(self.path), 1), len(move.path))
        return tuple(self._follow(move.path[: end + 1]) for end in ends)

    def _follow(self, path: tuple[int, ...]) -> Self:
        for move in self.fitting_moves:
            if move.path == path:
                return self.play(move)
        return replace(self, path=path)
