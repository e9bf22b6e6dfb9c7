"""Time Hard's replies at sizes 15 and 30 and on crowded boards, and measure the memory they add.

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

LONGEST_MATCH = 40
FULL_ROWS = (8, 13, 18, 22, 26)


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


def openings(size: int, count: int) -> Iterator[caro.Board]:
    """Yield even openings, under each rule in turn."""
    shift, rules = (size - caro_games.SIZE) // 2, itertools.cycle(caro.Rule)
    for opening, rule in zip(caro_games.default_openings()[:count], rules, strict=False):
        places = map(_cells.place, opening.split())
        cells = [_cells.name(column + shift, row + shift) for column, row in places]
        yield functools.reduce(caro.Board.play, cells, caro.Board(size, rule))


def crowded(seed: int) -> caro.Board:
    """Return the largest board with some rows filled by a drawn pattern."""
    chance, size = random.Random(seed), _cells.SIZES[-1]
    places = list(itertools.product(range(size), range(FULL_ROWS[seed % len(FULL_ROWS)])))
    sides = ([(x, y) for x, y in places if (x // 2 + y) % 2 == side] for side in (0, 1))
    cells = [_cells.name(*place) for pair in zip(*sides, strict=False) for place in pair]
    board = caro.Board(size, chance.choice(list(caro.Rule)))
    return functools.reduce(caro.Board.play, cells, board)


def yardstick() -> float:
    started = time.process_time()
    checkers.cpu_move(checkers.Position(), "hard")
    return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=6, help="at each size")
    matches, before, rows = parser.parse_args().matches, memory.present_mib(), {}
    starts = {f"Size {size}": list(openings(size, matches)) for size in (15, 30)}
    starts["Crowded"] = [crowded(seed) for seed in range(2 * matches)]
    for name, boards in starts.items():
        pairings = zip(boards, itertools.cycle(["hard", "normal", "normal"]))
        rows[name] = [seconds for pairing in pairings for seconds in replies(*pairing)]
    print(f"Memory added at the peak: {memory.peak_mib() - before:.1f} MiB")
    unit = min(yardstick() for _ in range(3))
    print(f"A reply of Hard in checkers, for scale: {unit * 1000:.0f} ms")
    for name, seconds in rows.items():
        median, worst = statistics.median(seconds), max(seconds)
        print(
            f"{name}, {len(seconds)} replies: median {median * 1000:.0f} ms "
            f"({median / unit:.2f} of that), "
            f"worst {worst * 1000:.0f} ms ({worst / median:.1f} medians)"
        )


if __name__ == "__main__":
    main()
