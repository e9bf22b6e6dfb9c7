"""What to tell a player first: the turning point, and the few mistakes worth walking through."""

from enum import Enum

from checkers._catalogue import Phrase, phrase
from checkers._coach.chances import AHEAD, LOST, WON, Size
from checkers._coach.games import judge_of
from checkers._coach.mistake import Mistake, is_plain, is_remote, side_of
from checkers._coach.reason import MISSES
from checkers._coach.review import Review, chances_of, deciding_mistake, replayed
from checkers._coach.turning import DECIDED, STILL_LEVEL

MOST_LESSONS = 3
"""For each side that is reviewed."""


def lessons(review: Review, player: Enum | None) -> tuple[Mistake, ...]:
    """Return the turning point and the costliest other mistakes of the player, or of both sides."""
    turning = turning_point(review, player)
    chosen: list[Mistake] = []
    for side in _sides(review, player):
        own = [each for each in review.mistakes if side_of(each) == side]
        own = [each for each in own if each == turning or _is_lesson(review, each)]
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
    """Say where the game turned, what else was there to be seen, and the chances a player took."""
    cpu, turning = phrase(judge_of(review._game.start).cpu), turning_point(review, player)
    seen = _oversight(review, player)
    if not (seen or (turning and is_plain(turning))):
        seen = _blow(review)
    more = [seen, _chances(review, player, cpu) if player else None]
    return _turned(review, turning, player, cpu), *filter(None, more)


def _is_lesson(review: Review, mistake: Mistake) -> bool:
    before, after = chances_of(review, side_of(mistake))[mistake.ply : mistake.ply + 2]
    is_idle = mistake.size == Size.INACCURACY and (before <= DECIDED or after >= WON - DECIDED)
    return not (is_idle or is_remote(mistake))


def _oversight(review: Review, player: Enum | None) -> Phrase | None:
    """A threat ignored in a lost game is no mistake, but it is what a beginner must hear of."""
    oversight = judge_of(review._game.start).oversight
    positions, moves = replayed(review._game)
    for ply, (position, move, reply) in enumerate(zip(positions, moves, moves[1:], strict=False)):
        is_lost = player in (None, position.turn) and chances_of(review, position.turn)[ply] == LOST
        if is_lost and oversight and (threat := oversight(position, move, reply)):
            return phrase("coach.oversight", number=_number(ply), move=move, threat=threat)
    return None


def _blow(review: Review) -> Phrase | None:
    """The fork that finished a game whose turning point nobody could have seen."""
    blow = judge_of(review._game.start).blow
    positions, moves = replayed(review._game)
    for ply in reversed(range(len(moves))):
        if review._chances[ply] != review._chances[-1]:
            break
        is_won = chances_of(review, positions[ply].turn)[ply] == WON
        if is_won and blow and (fork := blow(positions[ply], moves[ply])):
            return phrase("coach.blow", number=_number(ply), move=moves[ply], fork=fork)
    return None


def _chances(review: Review, player: Enum, cpu: Phrase) -> Phrase | None:
    if not (taken := _chances_taken(review, player)):
        return None
    outcome = "all" if all(taken) else "some" if any(taken) else "none"
    return phrase(f"coach.chances.{outcome}", cpu=cpu, count=len(taken), taken=sum(taken))


def _number(ply: int) -> int:
    """As on a score sheet, which numbers pairs."""
    return ply // 2 + 1


def _turned(review: Review, turning: Mistake | None, player: Enum | None, cpu: Phrase) -> Phrase:
    behind = _ended_behind(review)
    if turning is None:
        return phrase("coach.turn.gradual" if behind else "coach.turn.none")
    side = side_of(turning)
    voice = {None: "side", side: "you"}.get(player, "cpu")
    key = f"coach.turn.{'behind' if behind else 'level'}.{voice}"
    return phrase(
        "coach.turn.remote" if behind and voice != "cpu" and is_remote(turning) else key,
        number=_number(turning.ply),
        deed=phrase(f"coach.deed.{turning.kind}"),
        move=turning._slip.move,
        side=side,
        cpu=cpu,
    )


def _chances_taken(review: Review, player: Enum) -> list[bool]:
    """For each plain slip of the CPU's: whether the player then went on without one in return.

    A chance lasts as long as its punishment, or until the CPU's next slip. A win or a shot that
    the player passed up was a chance too, however gradually the CPU gave it.
    """
    slips = [
        each for each in review.mistakes if each.size != Size.INACCURACY and not is_remote(each)
    ]
    chances, plies = chances_of(review, player), len(review._game.moves)
    taken: list[bool] = []
    open_until = -1
    for slip in slips:
        if side_of(slip) != player:
            is_chance = slip.ply + 1 < plies and chances[slip.ply + 1] >= STILL_LEVEL
            open_until = slip.ply + len(slip.punishment) if is_chance else -1
            taken += [True] * is_chance
            continue
        if slip.ply <= open_until:
            taken[-1] = False
        elif slip.kind in MISSES or chances[slip.ply] == WON:
            taken.append(False)
        open_until = -1
    return taken


def _sides(review: Review, only: Enum | None) -> list[Enum]:
    return [only] if only else list(type(judge_of(review._game.start).starter))


def _ended_behind(review: Review) -> Enum | None:
    behind = (side for side in _sides(review, None) if chances_of(review, side)[-1] <= WON - AHEAD)
    return next(behind, None)


def _fall(review: Review, mistake: Mistake) -> int:
    return abs(review._chances[mistake.ply] - review._chances[mistake.ply + 1])
