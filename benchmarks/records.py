"""The time and memory of reading PDN with every move checked, beside pydraughts.

python -m benchmarks.records [FILE]

Without a file, it reads 700 games that Normal plays against Easy.
"""

import sys
import tracemalloc
from pathlib import Path

import draughts

import checkers
from benchmarks.speed import fastest
from checkers import pdn

SAMPLE = 25
"""pydraughts is timed on this many games, and scaled up by their share of the moves."""


def played_game(seed: int) -> pdn.Game:
    position = checkers.Position()
    moves: list[checkers.Move] = []
    while position.outcome() is None:
        moves.append(checkers.cpu_move(position, "normal" if len(moves) % 2 else "easy", seed))
        position = position.play(moves[-1])
    return pdn.Game({"Event": f"Game {seed}"}, checkers.Position(), tuple(moves), position, "*")


def check_with_pydraughts(games: list[pdn.Game]) -> None:
    """It is spared the parsing, and given each move's full path."""
    for game in games:
        board = draughts.Board("english", game.start.fen if game.start else "startpos")
        for move in game.moves:
            board.push(draughts.Move(board, steps_move=list(move.path)))


def peak_memory(text: str) -> int:
    """In bytes, beyond the text itself."""
    tracemalloc.start()
    pdn.loads(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    if sys.argv[1:]:
        text = Path(sys.argv[1]).read_text(encoding="utf-8-sig", errors="replace")
    else:
        text = pdn.dumps(map(played_game, range(700)))
    games, tenfold = pdn.loads(text), f"{text}\n" * 10
    plies, sampled = (sum(len(game.moves) for game in some) for some in (games, games[:SAMPLE]))
    once, ten_times, theirs = fastest(
        lambda: pdn.loads(text),
        lambda: pdn.loads(tenfold),
        lambda: check_with_pydraughts(games[:SAMPLE]),
        rounds=3,
    )
    print(f"{len(games)} games, {plies:,} plies: {once:.2f} s")
    print(f"{theirs * plies / sampled / once:.0f} x as fast as pydraughts")
    memory = peak_memory(text)
    print(f"memory: {memory / len(text):.1f} bytes for a character")
    print(f"ten times the text: {ten_times / once:.1f} x the time, ", end="")
    print(f"{peak_memory(tenfold) / memory:.1f} x the memory")


if __name__ == "__main__":
    main()
