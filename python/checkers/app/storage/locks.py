"""Which window a match or a study belongs to."""

import contextlib
import sqlite3
from pathlib import Path

from checkers.app.storage.store_file import inode_of


class Locks:
    """A file lock for each unfinished match, and each study, that this window has taken.

    An open SQLite transaction on an empty file is the lock. That works alike on every system,
    ends with the process however it ends, and needs no further import at launch.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, tuple[sqlite3.Connection, int | None]] = {}
        """Each lock with its file's inode, which tells whether the file is still there."""

    def __contains__(self, name: str) -> bool:
        return name in self._held

    def take(self, name: str) -> bool:
        """Return False only if another window holds it. A failing disk stops no game."""
        self.renew()
        return name in self._held or self._lock(name)

    def renew(self) -> None:
        """Lock again whatever has lost its file, as when the data folder was removed."""
        for name, (_, inode) in list(self._held.items()):
            if inode_of(self._path(name)) != inode:
                self.release(name)
                self._lock(name)

    def release(self, name: str) -> None:
        if name in self._held:
            self._held.pop(name)[0].close()

    def retire(self, name: str) -> None:
        """Remove the lock of something that nobody can continue any more."""
        if name in self._held:
            self.release(name)
            with contextlib.suppress(OSError):
                self._path(name).unlink()

    def close(self) -> None:
        for name in list(self._held):
            self.release(name)

    def _lock(self, name: str) -> bool:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(self._path(name), timeout=0, isolation_level=None)
        except (OSError, sqlite3.Error):
            return True
        try:
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            return error.sqlite_errorcode != sqlite3.SQLITE_BUSY
        self._held[name] = lock, inode_of(self._path(name))
        return True

    def _path(self, name: str) -> Path:
        # The name comes from the store, which may be damaged: it must not be able to name a path.
        return self._folder / "".join(filter(str.isalnum, name[:32])).rjust(32, "0")
