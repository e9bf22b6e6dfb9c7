"""Finding the mistakes of a checkers game.

A glance at every position shows where the chances fall. Both ends of each fall are then searched
more deeply, which may move the fall to an earlier move, until all that is left is confirmed or
the allowance is spent.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event

from checkers import Move, Position, search
from checkers._coach.chances import LEVEL, LOST, WON, Size, from_score, size_of
from checkers._coach.checkers.cut import LASTING, REACH, cut
from checkers._coach.checkers.line import Line
from checkers._coach.checkers.reasons import reason
from checkers._coach.crew import Shift
from checkers._coach.judge import Findings, Slip, positions_along
from checkers._coach.reason import Kind

SCALE = 120
GLANCE_NODES = 200_000
DEEP_NODES = 1_000_000
LINE_NODES = 50_000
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
    falls = {ply: _fall(opinions, ply) for ply in range(len(moves)) if opinions[ply].line}
    falls = {ply: fall for ply, fall in falls.items() if size_of(fall)}

    def slip(ply: int) -> Slip[Position, Move]:
        start, size = positions[ply], size_of(falls[ply]) or Size.INACCURACY
        better = _extended(start, opinions[ply].line, size, shift.stop)
        played = _extended(start, (moves[ply], *opinions[ply + 1].line), size, shift.stop)
        found = _slip(played, better, size)
        if _is_plain(found):
            return found
        # What followed in the game is as fair a punishment, up to the next slip of either side.
        sequel = moves[ply : min((each for each in falls if each > ply), default=None)]
        played = _extended(start, sequel[: REACH[size]], size, shift.stop)
        return next(filter(_is_plain, [_slip(played, better, size)]), found)

    slips = shift.each(slip, falls, 1)
    told = {ply: slip for ply, slip in slips.items() if _is_worth_telling(ply, slips, falls)}
    return Findings([each.chances for each in opinions], told)


def refute(
    slip: Slip[Position, Move], move: Move, best: int, stop: Event | None
) -> Slip[Position, Move] | None:
    after = _opinion(slip.position.play(move), DEEP_NODES, stop)
    if (size := size_of(best + after.chances - WON)) is None:
        return None
    played, better = (
        _extended(slip.position, line, size, stop) for line in [(move, *after.line), slip.better]
    )
    return _slip(played, better, size)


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


def _is_plain(slip: Slip[Position, Move]) -> bool:
    return reason(slip).kind != Kind.WEAKENS


def _is_worth_telling(
    ply: int, slips: dict[int, Slip[Position, Move]], falls: dict[int, int]
) -> bool:
    """A slip that no line explains teaches little. It is told if it is a blunder or a side's worst."""
    worst = max((each for each in falls if each % 2 == ply % 2), key=falls.__getitem__)
    return _is_plain(slips[ply]) or size_of(falls[ply]) == Size.BLUNDER or ply == worst


def _opinion(position: Position, nodes: int, stop: Event | None) -> Opinion:
    if outcome := position.outcome():
        return Opinion(LOST if outcome.winner else LEVEL, ())
    found = search(position, nodes=nodes, stop=stop)
    return Opinion(from_score(found.score, SCALE), found.line[:TRUSTED_PLIES])


def _with_hindsight(asked: dict[int, Opinion], moves: Sequence[Move]) -> list[Opinion]:
    """Where the move played was the search's own, or proved better, the next position decides."""
    backward = [asked[len(moves)]]
    for ply in reversed(range(len(moves))):
        played = Opinion(WON - backward[-1].chances, (moves[ply], *backward[-1].line[: max(REACH.values())]))
        own = asked.get(ply, played)
        is_outdone = own.line and (own.line[0] == moves[ply] or played.chances > own.chances)
        backward.append(played if is_outdone else own)
    return backward[::-1]


def _fall(opinions: Sequence[Opinion], ply: int) -> int:
    return opinions[ply].chances + opinions[ply + 1].chances - WON


def _slip(played: Line, better: Line, size: Size) -> Slip[Position, Move]:
    played_plies, better_plies = cut(played, better, REACH[size])
    move, *punishment = played.moves[:played_plies]
    return Slip(played.positions[0], move, tuple(punishment), better.moves[:better_plies])


def _extended(start: Position, moves: Sequence[Move], size: Size, stop: Event | None) -> Line:
    """Let the analyst play on for both sides, far enough to tell what the line comes to."""
    moves, end = list(moves), positions_along(start, moves)[-1]
    while len(moves) < REACH[size] + LASTING and end.outcome() is None:
        more = _opinion(end, LINE_NODES, stop).line
        moves += more
        end = positions_along(end, more)[-1]
    return Line(start, moves)
