"""What to tell a player first: the turning point, and the few mistakes worth walking through."""

from enum import Enum

from checkers._catalogue import Phrase, phrase
from checkers._coach.chances import AHEAD, LOST, WON, Size
from checkers._coach.games import judge_of
from checkers._coach.mistake import Mistake, side_of
from checkers._coach.review import Review, chances_of, deciding_mistake, replayed
from checkers._coach.turning import STILL_LEVEL

MOST_LESSONS = 3
"""For each side that is reviewed."""


def lessons(review: Review, player: Enum | None) -> tuple[Mistake, ...]:
    """Return the turning point and the costliest other mistakes of the player, or of both sides."""
    turning = turning_point(review, player)
    chosen: list[Mistake] = []
    for side in _sides(review, player):
        own = [each for each in review.mistakes if side_of(each) == side]
        own.sort(key=lambda each: (each != turning, -_fall(review, each)))
        chosen += own[:MOST_LESSONS]
    return tuple(sorted(chosen, key=lambda each: each.ply))


def turning_point(review: Review, player: Enum | None) -> Mistake | None:
    """Return the mistake that decided the game: the loser's, or in a level one a lead let go.

    A lead that the CPU let go is none of the player's business.
    """
    behind = _ended_behind(review)
    decisive = (deciding_mistake(review, side) for side in _sides(review, behind or player))
    return max(filter(None, decisive), key=lambda each: _fall(review, each), default=None)


def summary(review: Review, player: Enum | None) -> tuple[Phrase, ...]:
    """Say where the game turned, and to a player: what was overlooked, and the chances taken."""
    cpu = phrase(judge_of(review._game.start).cpu)
    more = [_oversight(review, player), _chances(review, player, cpu)] if player else []
    return _turned(review, player, cpu), *filter(None, more)


def _oversight(review: Review, player: Enum) -> Phrase | None:
    """A threat ignored in a lost game is no mistake, but it is what a beginner must hear of."""
    oversight, chances = judge_of(review._game.start).oversight, chances_of(review, player)
    positions, moves = replayed(review._game)
    for ply, (position, move, reply) in enumerate(zip(positions, moves, moves[1:], strict=False)):
        is_lost = position.turn == player and chances[ply] == LOST
        if is_lost and oversight and (threat := oversight(position, move, reply)):
            return phrase("coach.oversight", number=_number(ply), move=move, threat=threat)
    return None


def _chances(review: Review, player: Enum, cpu: Phrase) -> Phrase | None:
    if not (taken := _chances_taken(review, player)):
        return None
    outcome = "all" if all(taken) else "some" if any(taken) else "none"
    return phrase(f"coach.chances.{outcome}", cpu=cpu, count=len(taken), taken=sum(taken))


def _number(ply: int) -> int:
    """As on a score sheet, which numbers pairs."""
    return ply // 2 + 1


def _turned(review: Review, player: Enum | None, cpu: Phrase) -> Phrase:
    turning, behind = turning_point(review, player), _ended_behind(review)
    if turning is None:
        return phrase("coach.turn.gradual" if behind else "coach.turn.none")
    side = side_of(turning)
    voice = {None: "side", side: "you"}.get(player, "cpu")
    return phrase(
        f"coach.turn.{'behind' if behind else 'level'}.{voice}",
        number=_number(turning.ply),
        deed=phrase(f"coach.deed.{turning.kind}"),
        move=turning._slip.move,
        side=side,
        cpu=cpu,
    )


def _chances_taken(review: Review, player: Enum) -> list[bool]:
    """For each real slip of the CPU's: whether the player then went on without one in return.

    A chance lasts as long as its punishment, or until the CPU's next slip.
    """
    slips = [each for each in review.mistakes if each.size != Size.INACCURACY]
    chances, plies = chances_of(review, player), len(review._game.moves)
    return [
        after is None or side_of(after) != player or after.ply > slip.ply + len(slip.punishment)
        for slip, after in zip(slips, [*slips[1:], None], strict=False)
        if side_of(slip) != player and slip.ply + 1 < plies and chances[slip.ply + 1] >= STILL_LEVEL
    ]


def _sides(review: Review, only: Enum | None) -> list[Enum]:
    return [only] if only else list(type(judge_of(review._game.start).starter))


def _ended_behind(review: Review) -> Enum | None:
    behind = (side for side in _sides(review, None) if chances_of(review, side)[-1] <= WON - AHEAD)
    return next(behind, None)


def _fall(review: Review, mistake: Mistake) -> int:
    return abs(review._chances[mistake.ply] - review._chances[mistake.ply + 1])
