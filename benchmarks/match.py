"""Play a match on all cores, and print the first player's score with its error bar.

python -m benchmarks.match checkers hard normal
"""

import argparse
import functools
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks import caro_games, checkers_games, score

GAMES = {"caro": caro_games, "checkers": checkers_games}
Play = Callable[[str, str, str, int], float]


def read_openings(path: Path) -> list[str]:
    """Return the first column of a tab-separated file with a header line."""
    rows = path.read_text(encoding="utf-8-sig").splitlines()[1:]
    return [row.split("\t")[0] for row in rows if row.strip()]


def play_round(
    play: Play, first: str, second: str, both_sides: bool, opening: str, seed: int
) -> list[float]:
    points = [play(opening, first, second, seed)]
    if both_sides:
        points.append(1 - play(opening, second, first, seed))
    return points


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(str(game.__doc__) for game in GAMES.values()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("first", help="the player whose score is printed")
    parser.add_argument("second")
    parser.add_argument("--openings", type=Path, help="a header line, then a position a line")
    parser.add_argument("--repeat", type=int, default=1, help="passes, each with other seeds")
    parser.add_argument("--one-side", action="store_true", help="FIRST always moves first")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    return parser.parse_args()


def main() -> None:
    options = parse_arguments()
    game = GAMES[options.game]
    openings = read_openings(options.openings) if options.openings else game.default_openings()
    openings *= options.repeat
    both_sides = not options.one_side
    one_round = functools.partial(play_round, game.play, options.first, options.second, both_sides)
    with ProcessPoolExecutor(options.jobs) as pool:
        print(score.summary(list(pool.map(one_round, openings, range(len(openings))))))


if __name__ == "__main__":
    main()
