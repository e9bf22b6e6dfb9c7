"""Checkers for the match runner.

A player is a setting of this build: easy, normal, hard, depth=N, nodes=N or seconds=X.
Or it is WORD@COMMAND: the command is sent lines `WORD FEN QUIET` and answers each with a move.
Another build plays as `hard@OTHER/bin/python -m benchmarks.serve`.
"""

import functools
import shlex
import subprocess

import checkers
from benchmarks.score import DRAW, LOSS, WIN


def default_openings() -> list[str]:
    """Return the 49 positions that two turns can reach."""
    start = checkers.Position()
    firsts = [start.play(move) for move in start.legal_moves()]
    return [first.play(move).fen for first in firsts for move in first.legal_moves()]


def own_move(setting: str, position: checkers.Position, seed: int) -> checkers.Move:
    match setting.split("="):
        case ["depth", depth]:
            return checkers.search(position, depth=int(depth)).move
        case ["nodes", nodes]:
            return checkers.search(position, nodes=int(nodes)).move
        case ["seconds", seconds]:
            return checkers.search(position, seconds=float(seconds)).move
        case _:
            return checkers.cpu_move(position, setting, seed)


@functools.cache
def _started(command: str) -> subprocess.Popen[str]:
    """Start a command once in each worker. It ends when the worker's exit closes its input."""
    pipe = subprocess.PIPE
    return subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True)


def ask(player: str, position: checkers.Position, seed: int) -> str:
    word, _, command = player.partition("@")
    if not command:
        return str(own_move(word, position, seed))
    process = _started(command)
    assert process.stdin is not None
    assert process.stdout is not None
    print(word, position.fen, position.quiet, file=process.stdin, flush=True)
    return str(process.stdout.readline()).strip()


def play(opening: str, mover: str, other: str, seed: int) -> float:
    """Play a game from a FEN, and return the points of the player who moves first in it."""
    start = position = checkers.Position(opening)
    while (outcome := position.outcome()) is None:
        player = mover if position.turn == start.turn else other
        position = position.play(ask(player, position, seed))
    if outcome.winner is None:
        return DRAW
    return WIN if outcome.winner == start.turn else LOSS
