"""How well the coach's chances fit the results of the analyst's quick play-outs."""

import random
from collections import defaultdict
from collections.abc import Callable

from benchmarks.caro_games import LONGEST
from checkers import Position, caro, search
from checkers._coach.caro import engine as caro_engine
from checkers._coach.chances import LEVEL, LOST, WON
from checkers._coach.checkers import engine as checkers_engine
from tests.coach.games import after, caro_game, checkers_game

NODES = 5_000
"""For each move of a play-out."""

Forecast = tuple[int, int]
"""The chances of the side to move, and what it then scored, both in thousandths."""


def in_checkers(seed: int) -> Forecast | None:
    game = checkers_game("normal", "normal", seed, random.Random(seed).randrange(6, 36))
    position = start = after(Position(), game.moves)
    if start.outcome():
        return None
    said = checkers_engine.evaluate(start, checkers_engine.GLANCE_NODES, None).chances
    while (outcome := position.outcome()) is None:
        position = position.play(search(position, nodes=NODES).move)
    return said, LEVEL if outcome.winner is None else WON * (outcome.winner == start.turn)


def in_caro(seed: int) -> Forecast | None:
    """A position is left out if the glance proves its result."""
    moves = caro_game("careless", "careless", seed).moves
    board = start = after(caro.Board(), moves[: random.Random(seed).randrange(4, len(moves))])
    said = caro_engine.Engine().searched(start, caro_engine.GLANCE_NODES).chances
    if said in (LOST, WON):
        return None
    while (outcome := board.outcome()) is None and len(board.moves) < LONGEST:
        board = board.play(caro.search(board, nodes=NODES).move)
    return said, WON * (outcome.winner == start.turn) if outcome and outcome.winner else LEVEL


def compare(forecast: Callable[[int], Forecast | None], seeds: range) -> None:
    """Print the means for the side that is ahead, in each tenth of the chances."""
    tenths = defaultdict(list)
    for said, scored in filter(None, map(forecast, seeds)):
        ahead = (said, scored) if said >= LEVEL else (WON - said, WON - scored)
        tenths[min(ahead[0] // 100, 9)].append(ahead)
    for _, pairs in sorted(tenths.items()):
        said, scored = (sum(column) // len(pairs) for column in zip(*pairs, strict=True))
        print(f"said {said}, scored {scored}, over {len(pairs)} games")
