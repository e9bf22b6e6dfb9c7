"""How well the coach finds and explains mistakes, and what a review costs.

python do.py bench coach MEASURE [--count N] [--seed N] [--learners FILE]
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count, islice
from pathlib import Path

import checkers
from benchmarks import coach_caro, coach_chances, coach_checkers, coach_learners
from checkers import caro, coach
from checkers.records import Game
from tests.coach import games

TURNS = 60
Play = Callable[[str, str, int], Game]


def caro_game(x: str, o: str, seed: int) -> Game:
    return games.caro_game(x, o, seed, coach_caro.RULES[seed // 2 % len(coach_caro.RULES)])


def lost_games(play: Play, level: str, seeds: range) -> Iterator[tuple[Game, int]]:
    """Yield each game that a level loses to Hard, with the parity of its plies."""
    for seed in seeds:
        game = play(*[(level, "hard"), ("hard", level)][seed % 2], seed)
        end = game.end and game.end.outcome()
        if end and end.winner and len(game.moves) % 2 == seed % 2:
            yield game, seed % 2


def lessons(play: Play, seeds: range) -> None:
    """The reasons and turning points of the games that Easy and Normal lose to Hard."""
    for level in ("easy", "normal"):
        kinds, turned, lost = Counter[str](), 0, 0
        for game, parity in lost_games(play, level, seeds):
            review = coach.review(game)
            kinds.update(each.kind.value for each in review.mistakes if each.ply % 2 == parity)
            turning = review.turning_point(None)
            turned, lost = turned + bool(turning and turning.ply % 2 == parity), lost + 1
        plain = kinds.total() - kinds[coach.Kind.WEAKENS]
        print(f"{level}: {turned} of {lost} lost games have a turning point;", end=" ")
        print(f"{plain} of {kinds.total()} mistakes have a plain reason", dict(kinds))


def processor_time(work: Callable[..., object], *arguments: object) -> float:
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def cost(play: Play, seeds: range) -> None:
    """A review of 60 turns, in Hard's mean replies in the same game, forced ones left out.

    A game is cut at 60 turns. One of 40 or more is scaled up to 60, and a shorter one left out.
    """
    for first, second in [("easy", "easy"), ("normal", "normal"), ("normal", "hard")]:
        played = (play(first, second, seed) for seed in count(seeds.start))
        costs = []
        for whole in islice((each for each in played if len(each.moves) >= 40), len(seeds)):
            game = replace(whole, moves=whole.moves[:TURNS])
            seconds = processor_time(coach.review, game) * TURNS / len(game.moves)
            costs.append(seconds / mean_reply(game))
        spread = f"median {statistics.median(costs):.0f}, worst {max(costs):.0f}"
        print(f"{first} against {second}: {spread} replies, over {len(costs)} games")


def mean_reply(game: Game) -> float:
    before = [games.after(game.start, game.moves[:ply]) for ply in range(1, len(game.moves))]
    if isinstance(game.start, caro.Board):
        return statistics.mean(processor_time(caro.cpu_move, each, "hard") for each in before)
    choices = (each for each in before if each.legal_moves()[1:])
    return statistics.mean(processor_time(checkers.cpu_move, each, "hard") for each in choices)


MEASURES: dict[str, Callable[[range], None]] = {
    "planted": coach_checkers.planted,
    "threats": coach_caro.threats,
    "chances": partial(coach_chances.compare, coach_chances.in_checkers),
    "caro-chances": partial(coach_chances.compare, coach_chances.in_caro),
    "checkers-lessons": partial(lessons, games.checkers_game),
    "caro-lessons": partial(lessons, caro_game),
    "checkers-cost": partial(cost, games.checkers_game),
    "caro-cost": partial(cost, caro_game),
}
OF_LEARNERS: dict[str, Callable[[Path, range], None]] = {
    "checkers-learners": coach_learners.measure_checkers,
    "caro-learners": coach_learners.measure_caro,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=[*MEASURES, *OF_LEARNERS])
    parser.add_argument("--count", type=int, default=40, help="games of each sort")
    parser.add_argument("--seed", type=int, default=0, help="of the first")
    parser.add_argument("--learners", type=Path, help="a Python file: see coach_learners.py")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.count)
    if options.measure in MEASURES:
        MEASURES[options.measure](seeds)
    elif options.learners:
        OF_LEARNERS[options.measure](options.learners, seeds)
    else:
        parser.error(f"{options.measure} needs --learners")


if __name__ == "__main__":
    main()
