"""Count the different matches that 60 seeds give against a fixed opponent.

python -m benchmarks.caro_variety easy normal hard

Matches count as one if their first 14 stones are the same, or turned or mirrored copies.
"""

import argparse
import itertools
from collections import Counter

from checkers import _cells, caro

SEEDS, STONES = 60, 14
Places = list[tuple[int, int]]


def images(board: caro.Board) -> list[Places]:
    """Return the moves under each of the square's eight symmetries."""
    last, places = board.size - 1, [_cells.place(cell) for cell in board.moves]
    return [
        [(abs(left - x), abs(bottom - y)) for x, y in stones]
        for stones in (places, [(y, x) for x, y in places])
        for left, bottom in itertools.product((0, last), repeat=2)
    ]


def opponent_move(board: caro.Board, level: str) -> str:
    """The opponent gives a turned or mirrored board the same answer, as one who knows a line."""
    seen, symmetry = min((places, index) for index, places in enumerate(images(board)))
    upright = caro.Board(board.size, board.rule)
    for place in seen:
        upright = upright.play(_cells.name(*place))
    answer = _cells.place(caro.cpu_move(upright, level).move)
    [cell] = (
        cell
        for cell in images_of(answer, board)
        if cell not in board.moves and images(board.play(cell))[symmetry][-1] == answer
    )
    return cell


def images_of(place: tuple[int, int], board: caro.Board) -> set[str]:
    alone = caro.Board(board.size).play(_cells.name(*place))
    return {_cells.name(*image) for [image] in images(alone)}


def opening(level: str, side: caro.Side, opponent: str, seed: int) -> str:
    board = caro.Board()
    while len(board.moves) < STONES and not board.outcome():
        if board.turn == side:
            board = board.play(caro.cpu_move(board, level, seed).move)
        else:
            board = board.play(opponent_move(board, opponent))
    return str(min(images(board)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="+", choices=list(caro.Level))
    parser.add_argument("--opponents", nargs="+", default=["easy", "normal"])
    options = parser.parse_args()
    for level, side, opponent in itertools.product(options.levels, caro.Side, options.opponents):
        counts = Counter(opening(level, side, opponent, seed) for seed in range(SEEDS))
        print(
            f"{level} as {side.upper()} against {opponent}: {len(counts)} matches, "
            f"the commonest {max(counts.values())} times"
        )


if __name__ == "__main__":
    main()
