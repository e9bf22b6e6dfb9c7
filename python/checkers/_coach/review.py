"""Reviewing a game."""

from dataclasses import dataclass, field, replace
from threading import Event
from typing import Any

from checkers._coach import notes
from checkers._coach.chances import WON, Size, size_of
from checkers._coach.crew import Crew, Progress, Shift, hired
from checkers._coach.games import judge_of
from checkers._coach.judge import positions_along
from checkers._coach.mistake import Mistake, is_plain, side_of
from checkers._coach.reason import Kind
from checkers._coach.turning import turning_ply
from checkers._errors import fault
from checkers._records.tree import Game


@dataclass(frozen=True, slots=True)
class Review:
    """What the coach found in a game. `review` makes it."""

    mistakes: tuple[Mistake, ...]
    """Of both sides, in the order of play."""
    _game: Game = field(repr=False, hash=False)
    _chances: tuple[int, ...] = field(repr=False)

    def annotated(self, language: str = "en") -> Game:
        """Return the game with a mark, a comment and both lines added for each mistake."""
        return notes.annotated(self._game, self.mistakes, language)


def review(game: Game, stop: Event | None = None, progress: Progress | None = None) -> Review:
    """Review a game's own line, on all cores, with the same result on every machine.

    `progress` is called with the share that is done, from 0 to 1. Of a game with an `error`, the
    sound part is reviewed. Raises ValueError if the game has no start or an illegal move, and
    InterruptedError once `stop` is set.
    """
    with hired(stop) as crew:
        return review_by(crew, game, progress)


def review_by(crew: Crew, game: Game, progress: Progress | None) -> Review:
    positions, moves = replayed(game)
    judge, shift = judge_of(game.start), Shift(crew, progress)
    shift.report(0.0)
    found = judge.examine(positions, moves, shift)
    shift.report(1.0)
    mistakes = tuple(
        Mistake(ply, size, slip)
        for ply, slip in sorted(found.slips.items())
        if (size := size_of(found.chances[ply] + found.chances[ply + 1] - WON))
    )
    starters = (
        own if position.turn == judge.starter else WON - own
        for position, own in zip(positions, found.chances, strict=True)
    )
    whole = Review(mistakes, game, tuple(starters))
    return replace(whole, mistakes=tuple(each for each in mistakes if _teaches(whole, each)))


def _teaches(review: Review, mistake: Mistake) -> bool:
    """A slip that no line explains is told only if it is a blunder, or decided the game."""
    if mistake.kind != Kind.WEAKENS or mistake.size == Size.BLUNDER:
        return True
    return mistake == deciding_mistake(review, side_of(mistake))


def deciding_mistake(review: Review, side: object) -> Mistake | None:
    own = {each.ply: each for each in review.mistakes if side_of(each) == side}
    ply = turning_ply(chances_of(review, side), {ply: is_plain(each) for ply, each in own.items()})
    return None if ply is None else own[ply]


def replayed(game: Game) -> tuple[list[Any], list[Any]]:
    """Return a game's positions, and its moves in their one spelling."""
    if not isinstance(game, Game):
        raise TypeError(f"game must be a Game, not {type(game).__name__}")
    if game.start is None:
        raise ValueError(game.error or fault("no_start"))
    spelled = judge_of(game.start).spelled
    positions = positions_along(game.start, game.moves)
    return positions, list(map(spelled, positions, game.moves))


def chances(review: Review) -> tuple[int, ...]:
    """Return Black's or X's chances in thousandths, at the start and after each move."""
    return review._chances


def chances_of(review: Review, side: object) -> tuple[int, ...]:
    if side == judge_of(review._game.start).starter:
        return review._chances
    return tuple(WON - each for each in review._chances)
