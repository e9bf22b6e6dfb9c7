"""What to tell a player first: the turning point, and the few mistakes worth walking through."""

from enum import Enum

from checkers._catalogue import Phrase, phrase
from checkers._coach.chances import LEVEL, WON, Size
from checkers._coach.games import judge_of
from checkers._coach.mistake import Mistake, side_of
from checkers._coach.reason import opponent_of
from checkers._coach.review import Review, chances_of

MOST_LESSONS = 3
"""For each side that is reviewed."""
AHEAD = 700
"""From these chances up, a side is clearly ahead. Below WON less these, it is clearly behind."""


def lessons(review: Review, player: Enum | None) -> tuple[Mistake, ...]:
    """Return the turning point and the costliest other mistakes of the player, or of both sides."""
    turning, starter = turning_point(review, player), judge_of(review._game.start).starter
    chosen: list[Mistake] = []
    for side in [player] if player else [starter, opponent_of(starter)]:
        own = _made_by(review, side)
        own.sort(key=lambda each: (each != turning, -_fall(review, each)))
        chosen += own[:MOST_LESSONS]
    return tuple(sorted(chosen, key=lambda each: each.ply))


def turning_point(review: Review, player: Enum | None) -> Mistake | None:
    """Return the mistake that decided the game.

    That is the costliest of those after which the side that ended behind was never level again.
    If the game ended level, it is the costliest that let a clear lead go: the player's, if given.
    """
    if behind := _ended_behind(review):
        own, chances = _made_by(review, behind), chances_of(review, behind)
        last_level = max((ply for ply, each in enumerate(chances) if each >= LEVEL - 50), default=0)
        candidates = [each for each in own if each.ply >= last_level] or own[-1:]
    else:
        candidates = [
            each
            for each in review.mistakes
            if player in (None, side_of(each))
            and chances_of(review, side_of(each))[each.ply] >= AHEAD
        ]
    return max(candidates, key=lambda each: _fall(review, each), default=None)


def summary(review: Review, player: Enum | None) -> tuple[Phrase, ...]:
    """Say where the game turned, and what the player made of the CPU's slips."""
    cpu = phrase(judge_of(review._game.start).cpu)
    turned = _turned(review, player, cpu)
    taken = _chances_taken(review, player) if player else []
    if not taken:
        return (turned,)
    outcome = "all" if all(taken) else "some" if any(taken) else "none"
    return turned, phrase(f"coach.chances.{outcome}", cpu=cpu, count=len(taken), taken=sum(taken))


def _turned(review: Review, player: Enum | None, cpu: Phrase) -> Phrase:
    turning, behind = turning_point(review, player), _ended_behind(review)
    if turning is None:
        return phrase("coach.turn.gradual" if behind else "coach.turn.none")
    side = side_of(turning)
    voice = {None: "side", side: "you"}.get(player, "cpu")
    return phrase(
        f"coach.turn.{'behind' if behind else 'level'}.{voice}",
        number=turning.ply // 2 + 1,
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
        if side_of(slip) != player and slip.ply + 1 < plies and chances[slip.ply + 1] > LEVEL - 50
    ]


def _ended_behind(review: Review) -> Enum | None:
    starter = judge_of(review._game.start).starter
    last = review._chances[-1]
    return opponent_of(starter) if last >= AHEAD else starter if last <= WON - AHEAD else None


def _made_by(review: Review, side: Enum) -> list[Mistake]:
    return [each for each in review.mistakes if side_of(each) == side]


def _fall(review: Review, mistake: Mistake) -> int:
    return abs(review._chances[mistake.ply] - review._chances[mistake.ply + 1])
