"""What the engine tells about Caro's cells, sizes and rules, beyond the public interface."""

from typing import Literal, NamedTuple

from checkers import _engine
from checkers._engine import SIZES, Board, CaroSide
from checkers._engine import cell_name as name
from checkers._engine import cell_place as place

__all__ = ["RULES", "SIZES", "FalseFive", "RuleFacts", "false_fives", "name", "place"]


class RuleFacts(NamedTuple):
    gomocup_number: int
    exact_five: bool
    blocked_ends: bool


RULES = {rule: RuleFacts(*facts) for rule, facts in _engine.RULES.items()}


class FalseFive(NamedTuple):
    """A row that looks like a win, and is none under the board's rule."""

    side: CaroSide
    line: tuple[str, ...]
    flaw: Literal["blocked", "too-long"]


def false_fives(board: Board) -> list[FalseFive]:
    return [FalseFive(side, tuple(line), flaw) for side, line, flaw in _engine.false_fives(board)]
