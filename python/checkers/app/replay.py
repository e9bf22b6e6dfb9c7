"""A finished match or a file's game, to step through."""

import time
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from checkers import Level, Position, Side, caro, pdn, psq
from checkers.app.caro_match import CaroMatch
from checkers.app.checkers_match import CheckersMatch
from checkers.app.match import Game
from checkers.app.saved import AnyMatch

_PDN_RESULTS = {Side.BLACK: "1-0", Side.WHITE: "0-1", None: "1/2-1/2"}


@dataclass(frozen=True)
class CheckersReplay:
    record: pdn.Game
    player: Side = Side.BLACK
    """The side at the bottom."""
    level: Level = Level.HARD
    game = Game.CHECKERS
    suffix = ".pdn"

    @cached_property
    def positions(self) -> list[Position]:
        """The start, and the position after each move. Empty if the record's FEN is bad."""
        start = self.record.start
        return list(accumulate(self.record.moves, Position.play, initial=start)) if start else []

    @property
    def length(self) -> int:
        return len(self.record.moves)

    def label(self, index: int) -> tuple[str, str]:
        """Return the number and the text of a move, counted from 0."""
        return f"{index // 2 + 1}{'…' if index % 2 else '.'}", str(self.record.moves[index])

    def frame(self, played: int) -> CheckersMatch:
        position, last = self.positions[played], self.record.moves[max(played - 1, 0) : played]
        return CheckersMatch(level=self.level, player=self.player, position=position, moves=last)

    def practice(self, played: int) -> CheckersMatch:
        """Return a new match from that moment, in which the player has the move."""
        frame = self.frame(played)
        return replace(frame, player=frame.position.turn, moves=())

    def text(self) -> str:
        return pdn.dumps([self.record])


@dataclass(frozen=True)
class CaroReplay:
    board: caro.Board
    player: caro.Side = caro.Side.X
    """The side that is drawn as X."""
    level: Level | None = Level.HARD
    game = Game.CARO
    suffix = ".psq"

    @cached_property
    def boards(self) -> list[caro.Board]:
        empty = caro.Board(self.board.size, self.board.rule)
        return list(accumulate(self.board.moves, caro.Board.play, initial=empty))

    @property
    def length(self) -> int:
        return len(self.board.moves)

    def label(self, index: int) -> tuple[str, str]:
        mark = "X" if self.boards[index].turn == self.player else "O"
        return f"{index + 1}.", f"{mark}  {self.board.moves[index]}"

    def frame(self, played: int) -> CaroMatch:
        return CaroMatch(level=self.level, player=self.player, board=self.boards[played])

    def practice(self, played: int) -> CaroMatch:
        frame = self.frame(played)
        return replace(frame, player=frame.board.turn) if self.level else frame

    def text(self) -> str:
        return psq.dumps(self.board)


Replay = CheckersReplay | CaroReplay


def replay_of(
    match: AnyMatch, event: str, player_name: str, cpu_name: str, ended_at: float
) -> Replay:
    if isinstance(match, CaroMatch):
        return CaroReplay(match.board, match.player, match.level)
    outcome = match.position.outcome()
    black, white = (player_name if side == match.player else cpu_name for side in Side)
    date = time.strftime("%Y.%m.%d", local_time(ended_at))
    tags = {"Event": event, "Date": date, "Black": black, "White": white}
    result = _PDN_RESULTS[outcome.winner] if outcome else "*"
    record = pdn.Game(tags, Position(), match.moves, match.position, result)
    return CheckersReplay(record, match.player, match.level)


def local_time(seconds: float) -> time.struct_time:
    """A wrong clock may have stored a time that the system cannot convert."""
    try:
        return time.localtime(seconds)
    except (OverflowError, OSError, ValueError):
        return time.gmtime(0)
