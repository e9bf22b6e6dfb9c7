"""The one place that owns time: the pause, the search, the jumps, undo and saving."""

import time
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from checkers.app.job import Job, Scheduler, Timer
from checkers.app.match import Match

PAUSE_MS = 450
JUMP_MS = 260
LONGEST_GAP_SECONDS = 300
"""The most that one gap between steps adds to the time played: the player may have walked off."""

M = TypeVar("M", bound=Match[Any])


class Driver(Generic[M]):
    """Runs one match between `start` and `stop`, with at most one timer or search pending.

    `show` is told each new match, and whether a piece was just moved or placed.
    `save` is told the match and its time played. Without it the match is for practice.
    """

    def __init__(
        self,
        match: M,
        scheduler: Scheduler,
        show: Callable[[M, bool], object],
        save: Callable[[M, float], object] | None = None,
        seconds: float = 0.0,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.match = match
        self._scheduler, self._show, self._save, self._clock = scheduler, show, save, clock
        self._seconds = seconds
        self._since: float | None = None
        self._pending: Timer | Job[tuple[M, ...]] | None = None
        self._decisions = [match.at_turn_start()] if match.mid_turn and match.player_to_move else []

    @property
    def is_practice(self) -> bool:
        return self._save is None

    @property
    def can_undo(self) -> bool:
        return bool(self._decisions)

    def start(self) -> None:
        """The match is on screen: its time counts, and the CPU moves if it is its turn."""
        self._since = self._clock()
        if self.match.result is None:
            self._record()
        self._await_reply()

    def stop(self) -> None:
        """The match leaves the screen. A reply that was on its way is dropped."""
        self._cancel()
        if self.match.result is None:
            self._record()
        self._since = None

    def click(self, target: object) -> None:
        before, after = self.match, self.match.click(target)
        if after is before:
            return
        if not after.mid_turn and after.at_turn_start() == before.at_turn_start():
            self.match = after  # A piece was only lifted or put down.
            self._show(after, False)
            return
        if not before.mid_turn:
            self._decisions.append(before.at_turn_start())
        self._change(after, stepped=True)
        self._await_reply()

    def undo(self) -> None:
        """Return to the player's last decision. After the end, that opens an unsaved copy."""
        if not self._decisions:
            return
        self._cancel()
        if self.match.result is not None:
            self._save = None
        self._change(self._decisions.pop(), stepped=False)

    def _change(self, match: M, *, stepped: bool) -> None:
        self.match = match
        self._record()
        self._show(match, stepped)

    def _record(self) -> None:
        if self._save is None or self._since is None:
            return
        now = self._clock()
        self._seconds += min(now - self._since, LONGEST_GAP_SECONDS)
        self._since = now
        self._save(self.match, self._seconds)

    def _await_reply(self) -> None:
        if self.match.cpu_to_move:
            self._pending = Timer(self._scheduler, PAUSE_MS, self._search)

    def _search(self) -> None:
        self._pending = Job(self._scheduler, self.match.reply, self._play_out)

    def _play_out(self, steps: tuple[M, ...]) -> None:
        rest = steps[1:]
        self._pending = None
        if rest:
            self._pending = Timer(self._scheduler, JUMP_MS, lambda: self._play_out(rest))
        self._change(steps[0], stepped=True)

    def _cancel(self) -> None:
        if self._pending is not None:
            self._pending.cancel()
            self._pending = None
