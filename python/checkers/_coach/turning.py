"""Finding the move at which a game turned."""

from collections.abc import Mapping, Sequence

from checkers._coach.chances import AHEAD, WON
from checkers._coach.reason import Kind

STILL_LEVEL = 420
"""From these chances up, an earlier mistake has been got away with."""
_DECIDED = 200
"""What happens within this of either end counts half: the game has turned by then."""
_SUBTLE = (Kind.WEAKENS, Kind.LOSES_INITIATIVE)
"""These count half too: between people, a game turns on what can be seen."""


def turning_ply(chances: Sequence[int], kinds: Mapping[int, Kind]) -> int | None:
    """Given one side's chances and its mistakes by ply, return the ply that decided.

    If the side ended behind, that is the costliest since it was last level. If it ended level,
    it is the costliest that let a clear lead go.
    """

    def cost(ply: int) -> int:
        before, after = (
            min(max(each, _DECIDED), WON - _DECIDED) for each in chances[ply : ply + 2]
        )
        fall = before - after + chances[ply] - chances[ply + 1]
        return fall // 2 if kinds[ply] in _SUBTLE else fall

    if chances[-1] <= WON - AHEAD:
        level = max((ply for ply, each in enumerate(chances) if each >= STILL_LEVEL), default=0)
        plies = [ply for ply in kinds if ply >= level]
    else:
        plies = [ply for ply in kinds if chances[ply] >= AHEAD > chances[-1]]
    return max(plies, key=cost, default=None)
