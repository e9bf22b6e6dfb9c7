"""Finding the move at which a game turned."""

from collections.abc import Mapping, Sequence

from checkers._coach.chances import AHEAD, LEAST_FALL, WON, Size

STILL_LEVEL = 420
"""From these chances up, an earlier mistake has been got away with."""
DECIDED = 200
"""Within this of either end, the game has turned already, and a further fall counts half."""


def turning_ply(chances: Sequence[int], is_plain: Mapping[int, bool]) -> int | None:
    """Given one side's chances and its mistakes by ply, return the ply that decided.

    If the side ended behind, that is the costliest since it was last level. If it ended level,
    it is the costliest that let a clear lead go. Between people a game turns on what can be seen,
    so a plain mistake comes before a subtle one, which counts half even against an inaccuracy.
    """

    def rank(ply: int) -> tuple[bool, int]:
        fall = chances[ply] - chances[ply + 1]
        before, after = (min(max(each, DECIDED), WON - DECIDED) for each in chances[ply : ply + 2])
        cost = (fall + before - after) // (1 if is_plain[ply] else 2)
        return is_plain[ply] and fall >= LEAST_FALL[Size.MISTAKE], cost

    if chances[-1] <= WON - AHEAD:
        level = max((ply for ply, each in enumerate(chances) if each >= STILL_LEVEL), default=0)
        plies = [ply for ply in is_plain if ply >= level]
    else:
        plies = [ply for ply in is_plain if chances[ply] >= AHEAD > chances[-1]]
    return max(plies, key=rank, default=None)
