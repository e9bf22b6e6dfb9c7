"""Work on another thread, reported back on the scheduler's own."""

from collections.abc import Callable
from threading import Event, Thread
from typing import Generic, Protocol, TypeVar

POLL_MS = 10
T = TypeVar("T")


class Scheduler(Protocol):
    """Runs a callback later. A Tk root is one."""

    def after(self, milliseconds: int, callback: Callable[[], object], /) -> str: ...
    def after_cancel(self, timer: str, /) -> None: ...


class Timer:
    """One callback, later."""

    def __init__(self, scheduler: Scheduler, milliseconds: int, then: Callable[[], object]) -> None:
        self._scheduler = scheduler
        self._timer = scheduler.after(milliseconds, then)

    def cancel(self) -> None:
        self._scheduler.after_cancel(self._timer)


class Job(Generic[T]):
    """Starts `work` at once, and hands its result to `done` unless it is cancelled first.

    The worker never touches the scheduler, which polls while the job runs and only then.
    If `work` raises, `failed` is called, so that nothing goes on waiting, and the poll raises it
    again. Work that may be slow to heed the stop flag is `abandonable`: the process can end
    without waiting for it.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        work: Callable[[Event], T],
        done: Callable[[T], object],
        *,
        failed: Callable[[], object],
        waiting: Callable[[], object] = lambda: None,
        abandonable: bool = False,
    ) -> None:
        self._scheduler, self._done, self._waiting = scheduler, done, waiting
        self._failed = failed
        self._stop = Event()
        self._results: list[T] = []
        self._errors: list[BaseException] = []
        # The worker holds no callback, so that no widget is ever freed on its thread.
        shared = (work, self._stop, self._results, self._errors)
        self._thread = Thread(target=_run, args=shared, name="job", daemon=abandonable)
        self._thread.start()
        self._timer = Timer(scheduler, POLL_MS, self._poll)

    def cancel(self) -> None:
        self._stop.set()
        self._timer.cancel()

    def _poll(self) -> None:
        # Not is_alive(): from Python 3.13 on, that stays true for a while after the work is done.
        if not (self._results or self._errors):
            self._timer = Timer(self._scheduler, POLL_MS, self._poll)
            self._waiting()
            return
        self._thread.join()
        if self._errors:
            self._failed()
            raise self._errors[0]
        self._done(self._results[0])


def _run(
    work: Callable[[Event], T], stop: Event, results: list[T], errors: list[BaseException]
) -> None:
    try:
        results.append(work(stop))
    except BaseException as error:  # A panic in Rust is no Exception.
        errors.append(error)
