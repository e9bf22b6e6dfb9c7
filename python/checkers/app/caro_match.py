"""A Caro match, stone by stone."""

from dataclasses import dataclass, field, replace
from threading import Event
from typing import Self

from checkers import caro
from checkers.app.match import Game, Match, Result


@dataclass(frozen=True, kw_only=True)
class CaroMatch(Match[str]):
    game = Game.CARO
    player: caro.Side
    """The side that is drawn as X."""
    board: caro.Board = field(default_factory=caro.Board)
    wins_in: int | None = None
    """What the CPU promised with its last stone: a win within this many plies, that one counted."""

    @property
    def result(self) -> Result | None:
        outcome = self.board.outcome()
        return Result.of(self.player, outcome.winner) if outcome else None

    @property
    def cpu_to_move(self) -> bool:
        return self.level is not None and self.board.turn != self.player and self.result is None

    @property
    def under_way(self) -> bool:
        return len(self.board.moves) > (self.player == caro.Side.O)

    @property
    def announced_moves(self) -> int | None:
        """Within how many of its own moves the CPU wins, counting the one that announced it."""
        return self.wins_in and (self.wins_in + 1) // 2

    def click(self, target: str) -> Self:
        if not self.player_to_move or target in self.board.moves:
            return self
        return replace(self, board=self.board.play(target))

    def reply(self, stop: Event) -> tuple[Self, ...]:
        assert self.level is not None
        within = self.wins_in and self.wins_in - 2
        reply = caro.cpu_move(self.board, self.level, self.seed, within=within, stop=stop)
        return (replace(self, board=self.board.play(reply.move), wins_in=reply.wins_in),)
