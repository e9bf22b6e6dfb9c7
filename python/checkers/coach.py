"""The coach: where a game of checkers or Caro went wrong, why, and what would have worked.

>>> from checkers import pdn
>>> [game] = pdn.loads("1. 11-15 23-19 2. 15-18 22x15")
>>> mistake = review(game).mistakes[-1]
>>> mistake.ply, mistake.kind
(2, <Kind.GIVES_PIECE: 'gives-piece'>)
"""

from checkers._coach.chances import Size
from checkers._coach.mistake import Mistake
from checkers._coach.reason import Kind
from checkers._coach.review import Review, review

__all__ = ["Kind", "Mistake", "Review", "Size", "review"]
