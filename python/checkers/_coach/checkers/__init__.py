"""The coach's judge of checkers."""

from checkers import Move, Position, Side
from checkers._coach.checkers import examine, reasons
from checkers._coach.judge import Judge


def _spelled(position: Position, move: Move | str) -> Move:
    after = position.play(move)
    fits = [each for each in position.legal_moves() if position.play(each) == after]
    return next((each for each in fits if str(each) == str(move)), fits[0])


JUDGE = Judge(
    Side.BLACK, "coach.checkers.cpu", _spelled, examine.examine, reasons.reason, examine.refute
)
