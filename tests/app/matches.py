"""Real matches, from the usual start, stopped at chosen moments."""

import random
from threading import Event

from checkers import Level, Side, caro
from checkers.app.caro_match import CaroMatch
from checkers.app.checkers_match import CheckersMatch


def checkers_steps(seed):
    """Yield the match after every click of a random player and every step of Easy."""
    choose = random.Random(seed).choice
    match = CheckersMatch(level=Level.EASY, player=Side.BLACK, seed=seed)
    while match.result is None:
        if match.cpu_to_move:
            steps = match.reply(Event())
        else:
            steps = [match.click(choose(sorted(match.landings or match.movable)))]
        yield from steps
        match = steps[-1]


def checkers_where(condition):
    return next(match for seed in range(200) for match in checkers_steps(seed) if condition(match))


def finished_checkers(result="win"):
    return checkers_where(lambda match: match.result == result)


def caro_match(cells="", level=Level.EASY, size=15, **fields):
    board = caro.Board(size)
    for cell in cells.split():
        board = board.play(cell)
    return CaroMatch(level=level, player=caro.Side.X, board=board, **fields)


def won_caro(level=Level.EASY):
    return caro_match("a1 a2 b1 b2 c1 c2 d1 d2 e1", level)
