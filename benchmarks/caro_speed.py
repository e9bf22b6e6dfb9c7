"""Time Hard's replies over whole matches at sizes 15 and 30, and measure the memory they add.

python -m benchmarks.caro_speed
"""

import argparse
import functools
import itertools
import random
import statistics
import time
from collections.abc import Iterator

import checkers
from benchmarks import caro_games, memory
from checkers import _cells, caro

LONGEST_MATCH = 60


def replies(board: caro.Board, opponent: str) -> Iterator[float]:
    """Yield the seconds of each reply of Hard, until a win is announced."""
    for level in itertools.islice(itertools.cycle(["hard", opponent]), LONGEST_MATCH):
        if board.outcome():
            return
        started = time.process_time()
        reply = caro.cpu_move(board, level)
        if level == "hard":
            yield time.process_time() - started
        if reply.wins_in:
            return
        board = board.play(reply.move)


def starts(size: int, count: int) -> Iterator[caro.Board]:
    """Yield even openings under both rules, and then a board with stones all over it."""
    shift = (size - caro_games.SIZE) // 2
    for number, opening in enumerate(caro_games.default_openings()[:count]):
        places = map(_cells.place, opening.split())
        cells = [_cells.name(column + shift, row + shift) for column, row in places]
        yield functools.reduce(
            caro.Board.play, cells, caro.Board(size, list(caro.Rule)[number % 2])
        )
    cells = [_cells.name(*place) for place in itertools.product(range(0, size, 5), repeat=2)]
    yield functools.reduce(
        caro.Board.play, random.Random(0).sample(cells, len(cells)), caro.Board(size)
    )


def yardstick() -> float:
    started = time.process_time()
    checkers.cpu_move(checkers.Position(), "hard")
    return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=6, help="at each size")
    matches, before, rows = parser.parse_args().matches, memory.present_mib(), {}
    for size in (15, 30):
        pairings = zip(starts(size, matches), itertools.cycle(["hard", "normal", "normal"]))
        rows[size] = [seconds for pairing in pairings for seconds in replies(*pairing)]
    print(f"Memory added at the peak: {memory.peak_mib() - before:.1f} MiB")
    unit = min(yardstick() for _ in range(3))
    print(f"A reply of Hard in checkers, for scale: {unit * 1000:.0f} ms")
    for size, seconds in rows.items():
        median, worst = statistics.median(seconds), max(seconds)
        print(
            f"Size {size}, {len(seconds)} replies: median {median * 1000:.0f} ms "
            f"({median / unit:.2f} of that), worst {worst * 1000:.0f} ms ({worst / unit:.2f})"
        )


if __name__ == "__main__":
    main()
