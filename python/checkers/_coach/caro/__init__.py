"""The coach's judge of Caro."""

from checkers._coach.caro import examine, reasons
from checkers._coach.judge import Judge
from checkers.caro import Board, Side


def _spelled(board: Board, cell: str) -> str:
    return board.play(cell).moves[-1]


JUDGE = Judge(
    Side.X,
    "coach.caro.cpu",
    _spelled,
    examine.examine,
    reasons.reason,
    examine.refute,
    reasons.oversight,
    reasons.blow,
)
