"""Reads and writes that never fail the game."""

import contextlib
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from checkers.app import schema, store_file
from checkers.app.notice import Cause, Notice, Notify

PATIENCE_SECONDS = 0.25
"""How long to wait for another window's write. Once that has failed, no step waits again."""

T = TypeVar("T")
Statement = tuple[str, Sequence[object]]


class Database:
    """A write that fails joins a backlog, which reads still see and every later call retries."""

    def __init__(self, path: Path, notify: Notify) -> None:
        self._path, self._notify = path, notify
        self._connection: sqlite3.Connection | None = None
        self._inode = 0
        self._backlog: dict[str, Sequence[Statement]] = {}
        self._failure: Notice | None = None

    @property
    def is_saved(self) -> bool:
        return not self._backlog

    def write(self, key: str, *statements: Statement) -> None:
        """Run the statements as one transaction. They replace unsaved ones with the same key."""
        self._backlog.pop(key, None)
        self._backlog[key] = statements
        self._flush()

    def read(self, query: str, *values: object) -> list[Any]:
        self._flush()
        if self.is_saved:
            rows = self._attempt(lambda connection: connection.execute(query, values).fetchall())
            if rows is not None:
                return rows
        with contextlib.closing(store_file.copy_in_memory(self._path)) as copy:
            self._run_backlog(copy)
            return copy.execute(query, values).fetchall()

    def close(self) -> None:
        self._flush()
        self._disconnect()

    def _flush(self) -> None:
        if not self.is_saved and self._attempt(self._run_backlog):
            self._backlog.clear()
            if self._failure:
                self._failure = None
                self._disconnect()  # The next connection is patient again.
                self._notify(Notice.SAVING_AGAIN, "")

    def _run_backlog(self, connection: sqlite3.Connection) -> bool:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for statements in self._backlog.values():
                for statement in statements:
                    connection.execute(*statement)
        return True

    def _attempt(self, use: Callable[[sqlite3.Connection], T]) -> T | None:
        """Use the file, replacing it first if it proves damaged. None if that cannot be done."""
        try:
            try:
                return use(self._connect())
            except store_file.FAILURES as error:
                if not store_file.is_damage(error):
                    raise
            self._replace_damaged()
            return use(self._connect())
        except store_file.FAILURES as error:
            self._fail(error)
            return None

    def _connect(self) -> sqlite3.Connection:
        # Writes to a file that was removed, or set aside by another window, would be lost.
        if self._connection and not (
            self._path.exists() and self._path.stat().st_ino == self._inode
        ):
            self._disconnect()
        if self._connection is None:
            self._connection = store_file.open_store(
                self._path, 0 if self._failure else PATIENCE_SECONDS
            )
            self._inode = self._path.stat().st_ino
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _replace_damaged(self) -> None:
        self._disconnect()
        damaged = store_file.set_aside(self._path)
        self._notify(Notice.DAMAGED_STORE, str(damaged))
        store_file.salvage(damaged, self._connect())

    def _fail(self, error: Exception) -> None:
        self._disconnect()
        newer = isinstance(error, schema.NewerStoreError)
        notice = Notice.NEWER_STORE if newer else Notice.NOT_SAVING
        if notice != self._failure:
            self._failure = notice
            self._notify(notice, str(self._path) if newer else Cause.of(error))
