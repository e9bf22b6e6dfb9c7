"""Which window a match belongs to."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path


class Locks:
    """A file lock for each unfinished match that this window has taken.

    An open SQLite transaction on an empty file is the lock. That works alike on every system,
    ends with the process however it ends, and needs no further import at launch.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, sqlite3.Connection] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._held)

    def take(self, match_id: str) -> bool:
        """Return False only if another window holds the match. A failing disk stops no game."""
        if match_id in self._held:
            return True
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(self._path(match_id), timeout=0, isolation_level=None)
        except (OSError, sqlite3.Error):
            return True
        try:
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            return error.sqlite_errorcode != sqlite3.SQLITE_BUSY
        self._held[match_id] = lock
        return True

    def release(self, match_id: str) -> None:
        if lock := self._held.pop(match_id, None):
            lock.close()

    def retire(self, match_id: str) -> None:
        """Remove the lock of a match that nobody can continue any more."""
        if match_id in self._held:
            self.release(match_id)
            with contextlib.suppress(OSError):
                self._path(match_id).unlink()

    def close(self) -> None:
        while self._held:
            self._held.popitem()[1].close()

    def _path(self, match_id: str) -> Path:
        # The id comes from the store, which may be damaged: it must not be able to name a path.
        return self._folder / "".join(filter(str.isalnum, match_id[:32])).rjust(32, "0")
