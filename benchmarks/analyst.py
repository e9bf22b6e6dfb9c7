"""How often the checkers analyst agrees with masters and with problem books.

python -m benchmarks.analyst masters GAMES.pdn [--sample N] [--skip PLIES]
python -m benchmarks.analyst problems PROBLEMS.pdn
"""

import argparse
import math
import os
import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import checkers
from checkers import Move, Position, Side, pdn

NODES = {"masters": 700_000, "problems": 3_000_000}
WON = 100
"""A score from here up is taken for a win."""
BLACK_WINS = {"1-0": 1, "1/2-1/2": 0, "0-1": -1}


def choices(file: Path, skip: int) -> Iterator[tuple[Position, Move]]:
    """Yield each position in which the master had a choice, with the move chosen."""
    for game in pdn.read(file):
        position = game.start
        for ply, move in enumerate(game.moves):
            assert isinstance(position, Position)
            assert isinstance(move, Move)
            if ply >= skip and len(position.legal_moves()) > 1:
                yield position, move
            position = position.play(move)


def verdicts(file: Path) -> Iterator[tuple[Position, int]]:
    """Yield each set-up position, with 1, 0 or -1 as the side to move wins, draws or loses."""
    for game in pdn.read(file):
        start = game.start
        is_set_up = isinstance(start, Position) and start != Position() and start.legal_moves()
        if is_set_up and game.result in BLACK_WINS:
            assert isinstance(start, Position)
            yield start, BLACK_WINS[game.result] * (1 if start.turn == Side.BLACK else -1)


def analyse(positions: Sequence[Position], nodes: int, jobs: int) -> list[checkers.SearchResult]:
    with ThreadPoolExecutor(jobs) as pool:
        return list(pool.map(lambda position: checkers.search(position, nodes=nodes), positions))


def share(hits: Sequence[bool]) -> str:
    mean = sum(hits) / len(hits)
    return f"{mean:.1%} ± {1.96 * math.sqrt(mean * (1 - mean) / len(hits)):.1%} of {len(hits)}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=NODES)
    parser.add_argument("file", type=Path)
    parser.add_argument("--nodes", type=int)
    parser.add_argument("--sample", type=int, default=2000, help="masters' moves, drawn by lot")
    parser.add_argument("--skip", type=int, default=3, help="opening plies, which a ballot chose")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    cases: Sequence[tuple[Position, object]]
    if options.measure == "masters":
        every = list(choices(options.file, options.skip))
        cases = random.Random(0).sample(every, min(options.sample, len(every)))
    else:
        cases = list(verdicts(options.file))
    if not cases:
        parser.error(f"{options.file} has no position to measure with")
    positions, expected = zip(*cases, strict=True)
    found = analyse(positions, options.nodes or NODES[options.measure], options.jobs)
    answers = [
        each.move if options.measure == "masters" else (each.score >= WON) - (each.score <= -WON)
        for each in found
    ]
    print("agrees in", share([a == b for a, b in zip(answers, expected, strict=True)]))


if __name__ == "__main__":
    main()
