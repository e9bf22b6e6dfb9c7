"""The score of a match, with its error bar."""

import math
import statistics
from collections.abc import Sequence

WIN, DRAW, LOSS = 1.0, 0.5, 0.0


def summary(rounds: Sequence[Sequence[float]]) -> str:
    """Describe the first player's points, given for each opening.

    The games of one opening are not independent, so the 95% interval is taken over openings.
    """
    games = [points for opening in rounds for points in opening]
    means = [statistics.fmean(opening) for opening in rounds]
    error = 1.96 * statistics.stdev(means) / math.sqrt(len(means)) if len(means) > 1 else math.nan
    return (
        f"{statistics.fmean(games):.1%} ± {error:.1%} of the points in {len(games)} games: "
        f"{games.count(WIN)} won, {games.count(DRAW)} drawn, {games.count(LOSS)} lost"
    )
