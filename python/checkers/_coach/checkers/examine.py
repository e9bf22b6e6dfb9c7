"""Finding the mistakes of a checkers game.

A glance at every position shows where the chances fall. Both ends of each fall are then searched
more deeply, which may move the fall to an earlier move, until all that is left is confirmed or
the allowance is spent.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event

from checkers import Move, Position, search
from checkers._coach.chances import LEAST_FALL, LEVEL, LOST, WON, Size, from_score
from checkers._coach.checkers.cut import LASTING, LONGEST, cut
from checkers._coach.checkers.line import Line
from checkers._coach.crew import Shift
from checkers._coach.judge import Findings, Slip, positions_along

SCALE = 120
GLANCE_NODES = 200_000
DEEP_NODES = 1_000_000
LINE_NODES = 50_000
TRUSTED_PLIES = 6
"""How much of a search's line is kept. Its tail was searched too little to be shown."""
SUSPECT_FALL = 70
SMALLEST_FALL = LEAST_FALL[Size.INACCURACY]


@dataclass(frozen=True, slots=True)
class Opinion:
    chances: int
    """Of the side to move."""
    line: tuple[Move, ...]


def examine(
    positions: Sequence[Position], moves: Sequence[Move], shift: Shift
) -> Findings[Position, Move]:
    def ask(plies: Sequence[int], nodes: int, share: float) -> dict[int, Opinion]:
        return shift.each(lambda ply: _opinion(positions[ply], nodes, shift.stop), plies, share)

    def deciding(ply: int) -> int:
        """A position with one move is worth what the next is."""
        while ply < len(moves) and len(positions[ply].legal_moves()) == 1:
            ply += 1
        return ply

    asked = ask(sorted(set(map(deciding, range(len(positions))))), GLANCE_NODES, 0.35)
    deep: set[int] = set()
    allowance = 8 + len(moves) // 3
    while True:
        opinions = _with_hindsight(asked, moves)
        falls = {ply: _fall(opinions, ply) for ply in range(len(moves))}
        suspects = sorted(
            (ply for ply, fall in falls.items() if fall >= SUSPECT_FALL),
            key=lambda ply: -falls[ply],
        )
        ends = dict.fromkeys(end for ply in suspects for end in (ply, deciding(ply + 1)))
        wanted = [ply for ply in ends if ply not in deep][: allowance - len(deep)]
        if not wanted:
            break
        asked |= ask(wanted, DEEP_NODES, 0.5)
        deep.update(wanted)

    def slip(ply: int) -> Slip[Position, Move]:
        better = _extended(positions[ply], opinions[ply].line, shift.stop)
        return _slip(moves[ply], opinions[ply + 1], better, shift.stop)

    mistakes = [ply for ply in suspects if falls[ply] >= SMALLEST_FALL and opinions[ply].line]
    return Findings([each.chances for each in opinions], shift.each(slip, mistakes, 1))


def refute(
    slip: Slip[Position, Move], move: Move, best: int, stop: Event | None
) -> Slip[Position, Move] | None:
    after = _opinion(slip.position.play(move), DEEP_NODES, stop)
    if best + after.chances - WON < SMALLEST_FALL:
        return None
    return _slip(move, after, _extended(slip.position, slip.better, stop), stop)


def _opinion(position: Position, nodes: int, stop: Event | None) -> Opinion:
    if outcome := position.outcome():
        return Opinion(LOST if outcome.winner else LEVEL, ())
    found = search(position, nodes=nodes, stop=stop)
    return Opinion(from_score(found.score, SCALE), found.line[:TRUSTED_PLIES])


def _with_hindsight(asked: dict[int, Opinion], moves: Sequence[Move]) -> list[Opinion]:
    """Where the move played was the search's own, or proved better, the next position decides."""
    backward = [asked[len(moves)]]
    for ply in reversed(range(len(moves))):
        played = Opinion(WON - backward[-1].chances, (moves[ply], *backward[-1].line[:LONGEST]))
        own = asked.get(ply, played)
        is_outdone = own.line and (own.line[0] == moves[ply] or played.chances > own.chances)
        backward.append(played if is_outdone else own)
    return backward[::-1]


def _fall(opinions: Sequence[Opinion], ply: int) -> int:
    return opinions[ply].chances + opinions[ply + 1].chances - WON


def _slip(move: Move, after: Opinion, better: Line, stop: Event | None) -> Slip[Position, Move]:
    position = better.positions[0]
    played = _extended(position, (move, *after.line), stop)
    played_plies, better_plies = cut(played, better)
    return Slip(position, move, played.moves[1:played_plies], better.moves[:better_plies])


def _extended(start: Position, moves: Sequence[Move], stop: Event | None) -> Line:
    """Let the analyst play on for both sides, far enough to tell what the line comes to."""
    moves, end = list(moves), positions_along(start, moves)[-1]
    while len(moves) < LONGEST + LASTING and end.outcome() is None:
        more = _opinion(end, LINE_NODES, stop).line
        moves += more
        end = positions_along(end, more)[-1]
    return Line(start, moves)
