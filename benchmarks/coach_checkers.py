"""The coach's checkers measure: blunders planted in level games."""

import random

from checkers import Move, Position, coach, cpu_move, search
from tests.coach.games import after, game_of

LEVEL = 30
"""The most that a position may score, either way, to count as level."""
LOSS = 80
JUDGE_NODES = 1_500_000
FOLLOWING_TURNS = 14


def hard_moves(position: Position, turns: int) -> list[Move]:
    moves: list[Move] = []
    while len(moves) < turns and position.outcome() is None:
        moves.append(cpu_move(position, "hard"))
        position = position.play(moves[-1])
    return moves


def random_moves(chance: random.Random, turns: int) -> list[Move]:
    moves: list[Move] = []
    for _ in range(turns):
        moves.append(chance.choice(after(Position(), moves).legal_moves()))
    return moves


def can_jump(position: Position) -> bool:
    return any(move.captures for move in position.legal_moves())


def loses_piece(start: Position, moves: list[Move]) -> bool:
    """Whether the side that starts the line ends it a piece worse off, with no capture pending."""
    gains = sum(len(move.captures) * (-1) ** ply for ply, move in enumerate(moves))
    return gains < 0 and not can_jump(after(start, moves))


def blunder(position: Position, is_quiet: bool, chance: random.Random) -> list[Move]:
    """Return a blunder in a level position and Hard's play after it, or nothing.

    A blunder is a move after which Hard wins a piece from Hard, and a long search agrees.
    """
    if can_jump(position) or len(position.black) != len(position.white):
        return []
    for move in chance.sample(position.legal_moves(), len(position.legal_moves())):
        spoiled = position.play(move)
        if can_jump(spoiled) == is_quiet or search(spoiled, nodes=30_000).score < LOSS:
            continue
        if any(abs(search(position, nodes=n).score) > LEVEL for n in (30_000, JUDGE_NODES)):
            break
        line = [move, *hard_moves(spoiled, FOLLOWING_TURNS)]
        is_lost = loses_piece(position, line) or loses_piece(position, line[:-1])
        if is_lost and search(spoiled, nodes=JUDGE_NODES).score >= LOSS:
            return line
    return []


def plant(chance: random.Random, is_quiet: bool) -> tuple[list[Move], int]:
    """Return a game of the analyst's with one blunder in it, and that blunder's ply."""
    while True:
        moves, earliest = random_moves(chance, 2), chance.randrange(6, 30)
        while len(moves) < 40 and (position := after(Position(), moves)).outcome() is None:
            if len(moves) >= earliest and (line := blunder(position, is_quiet, chance)):
                return moves + line, len(moves)
            moves.append(search(position, nodes=30_000).move)


def planted(seeds: range) -> None:
    for is_quiet in (False, True):
        found = shown = 0
        for seed in seeds:
            moves, ply = plant(random.Random(2 * seed + is_quiet), is_quiet)
            review = coach.review(game_of(Position(), moves))
            for mistake in (each for each in review.mistakes if each.ply == ply):
                line = [moves[ply], *mistake.punishment]
                found, shown = found + 1, shown + loses_piece(after(Position(), moves[:ply]), line)
        print(f"{'quiet' if is_quiet else 'at once'}: of {len(seeds)} blunders, {found}", end=" ")
        print(f"were found at the right move, and {shown} shown to the piece's loss")
