"""English checkers: the rules, the game's own opponent and its search.

>>> after = Position().play("11-15")
>>> after.turn
<Side.WHITE: 'white'>
>>> cpu_move(after, "hard", seed=7) in after.legal_moves()
True
"""

from checkers._cpu import SearchResult, cpu_move, search
from checkers._engine import VERSION as _VERSION
from checkers._engine import Level, Move, Outcome, Position, Reason, Side
from checkers._errors import AmbiguousMoveError, IllegalMoveError, NotationError

__version__ = _VERSION

__all__ = [
    "AmbiguousMoveError",
    "IllegalMoveError",
    "Level",
    "Move",
    "NotationError",
    "Outcome",
    "Position",
    "Reason",
    "SearchResult",
    "Side",
    "cpu_move",
    "search",
]
