"""Seeded games for the coach's tests and benchmarks."""

import functools
import random

import checkers
from checkers import Position, _cells, caro
from checkers.records import Game


def game_of(start, moves):
    """Moves are a sequence, or text with spaces between them."""
    played, end = [], start
    for move in moves.split() if isinstance(moves, str) else moves:
        if isinstance(start, Position):
            move = next(each for each in end.legal_moves() if str(each) == str(move))
        played.append(move)
        end = end.play(move)
    return Game({}, start, tuple(played), end, "*")


def after(start, moves):
    return functools.reduce(type(start).play, moves, start)


def checkers_game(black, white, seed, turns=200):
    position, moves = Position(), []
    while position.outcome() is None and len(moves) < turns:
        moves.append(checkers.cpu_move(position, (black, white)[len(moves) % 2], seed))
        position = position.play(moves[-1])
    return game_of(Position(), moves)


def caro_game(x, o, seed, rule="freestyle", plies=120, size=15):
    """A "careless" player is Normal, but puts one stone in four at random next to the last."""
    board, chance = caro.Board(size, rule), random.Random(seed)
    while board.outcome() is None and len(board.moves) < plies:
        level = (x, o)[len(board.moves) % 2]
        if level == "careless" and board.moves and chance.randrange(4) == 0:
            board = board.play(stray_cell(board, chance))
        else:
            level = "normal" if level == "careless" else level
            board = board.play(caro.cpu_move(board, level, seed).move)
    return game_of(caro.Board(size, rule), board.moves)


def empty_cells(board):
    names = (_cells.name(x, y) for x in range(board.size) for y in range(board.size))
    return [name for name in names if name not in board.moves]


def stray_cell(board, chance):
    x, y = _cells.place(board.moves[-1])

    def distance(name):
        column, row = _cells.place(name)
        return max(abs(column - x), abs(row - y), 3)

    cells = empty_cells(board)
    nearest = min(map(distance, cells))
    return chance.choice([each for each in cells if distance(each) == nearest])
