"""What the engine tells about Caro's cells, sizes and rules, beyond the public interface."""

from typing import NamedTuple

from checkers import _engine
from checkers._engine import SIZES
from checkers._engine import cell_name as name
from checkers._engine import cell_place as place

__all__ = ["RULES", "SIZES", "RuleFacts", "name", "place"]


class RuleFacts(NamedTuple):
    gomocup_number: int
    exact_five: bool
    blocked_ends: bool


RULES = {rule: RuleFacts(*facts) for rule, facts in _engine.RULES.items()}
