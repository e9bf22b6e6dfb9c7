"""Finding the mistakes of a checkers game.

A glance at every position shows where the chances fall. Both ends of each fall are then searched
more deeply, which may move the fall to an earlier move, until all that is left is confirmed or
the allowance is spent.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event

from checkers import Move, Position, search
from checkers._coach.chances import LEVEL, LOST, WON, from_score, size_of
from checkers._coach.checkers.cut import FAR, LASTING, Reach, cut, reach_of
from checkers._coach.checkers.line import Line, must_jump
from checkers._coach.checkers.reasons import reason
from checkers._coach.crew import Shift
from checkers._coach.judge import Findings, Slip, positions_along
from checkers._coach.reason import Kind

SCALE = 100
GLANCE_NODES = 70_000
DEEP_NODES = 350_000
LINE_NODES = 18_000
TRUSTED_PLIES = 6
"""How much of a search's line is kept. Its tail was searched too little to be shown."""
SUSPECT_FALL = 50


@dataclass(frozen=True, slots=True)
class Opinion:
    chances: int
    """Of the side to move."""
    line: tuple[Move, ...]


def examine(
    positions: Sequence[Position], moves: Sequence[Move], shift: Shift
) -> Findings[Position, Move]:
    opinions = _confirmed_opinions(positions, moves, shift)

    def slip(ply: int) -> Slip[Position, Move]:
        start, best, after = positions[ply], opinions[ply], opinions[ply + 1]
        reach = reach_of(best.chances, WON - after.chances)
        better = _extended(start, best.line, reach, shift.stop)
        found = _slip((moves[ply], *after.line), better, reach, shift.stop)
        if reason(found).kind != Kind.WEAKENS:
            return found
        # What followed in the game is as fair a punishment, for as long as it was well played.
        lapses = (each for each in range(ply + 1, len(moves)) if _is_lapse(opinions, each))
        followed = _slip(moves[ply : next(lapses, None)][:FAR], better, reach, shift.stop)
        return found if reason(followed).kind == Kind.WEAKENS else followed

    plies = (ply for ply in range(len(moves)) if size_of(_fall(opinions, ply)))
    return Findings([each.chances for each in opinions], shift.each(slip, plies, 1))


def refute(
    slip: Slip[Position, Move], move: Move, best: int, stop: Event | None
) -> Slip[Position, Move] | None:
    after = _opinion(slip.position.play(move), DEEP_NODES, stop)
    if size_of(best + after.chances - WON) is None:
        return None
    reach = reach_of(best, WON - after.chances)
    better = _extended(slip.position, slip.better, reach, stop)
    return _slip((move, *after.line), better, reach, stop)


def _confirmed_opinions(
    positions: Sequence[Position], moves: Sequence[Move], shift: Shift
) -> list[Opinion]:
    def ask(plies: Sequence[int], nodes: int, share: float) -> dict[int, Opinion]:
        return shift.each(lambda ply: _opinion(positions[ply], nodes, shift.stop), plies, share)

    def deciding(ply: int) -> int:
        """A position with one move is worth what the next is."""
        while ply < len(moves) and len(positions[ply].legal_moves()) == 1:
            ply += 1
        return ply

    asked = ask(sorted(set(map(deciding, range(len(positions))))), GLANCE_NODES, 0.35)
    deep: set[int] = set()
    allowance = 8 + len(moves) // 4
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
            return opinions
        asked |= ask(wanted, DEEP_NODES, 0.5)
        deep.update(wanted)


def _opinion(position: Position, nodes: int, stop: Event | None) -> Opinion:
    if outcome := position.outcome():
        return Opinion(LOST if outcome.winner else LEVEL, ())
    found = search(position, nodes=nodes, stop=stop)
    return Opinion(from_score(found.score, SCALE), found.line[:TRUSTED_PLIES])


def _with_hindsight(asked: dict[int, Opinion], moves: Sequence[Move]) -> list[Opinion]:
    """Where the move played was the search's own, or proved better, the next position decides."""
    backward = [asked[len(moves)]]
    for ply in reversed(range(len(moves))):
        played = Opinion(WON - backward[-1].chances, (moves[ply], *backward[-1].line[:FAR]))
        own = asked.get(ply, played)
        is_outdone = own.line and (own.line[0] == moves[ply] or played.chances > own.chances)
        backward.append(played if is_outdone else own)
    return backward[::-1]


def _fall(opinions: Sequence[Opinion], ply: int) -> int:
    """There is none from a position that is drawn by our rule, which a record may play on from."""
    return opinions[ply].chances + opinions[ply + 1].chances - WON if opinions[ply].line else 0


def _is_lapse(opinions: Sequence[Opinion], ply: int) -> bool:
    """Whether a move gave up a fifth of the chances that were left, or nearly an inaccuracy."""
    return _fall(opinions, ply) >= min(opinions[ply].chances // 5, SUSPECT_FALL)


def _slip(
    moves: Sequence[Move], better: Line, reach: Reach, stop: Event | None
) -> Slip[Position, Move]:
    start = better.positions[0]
    played = _extended(start, moves, reach, stop)
    played_plies, better_plies = cut(played, better, reach)
    return Slip(start, moves[0], played.moves[1:played_plies], better.moves[:better_plies])


def _extended(start: Position, moves: Sequence[Move], reach: Reach, stop: Event | None) -> Line:
    """Let the analyst play on for both sides, far enough to tell what the line comes to."""
    moves, end = list(moves), positions_along(start, moves)[-1]
    while (len(moves) < max(reach) + LASTING or must_jump(end)) and end.outcome() is None:
        more = _opinion(end, LINE_NODES, stop).line
        moves += more
        end = positions_along(end, more)[-1]
    return Line(start, moves)
