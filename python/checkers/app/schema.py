"""The store's file: its tables, its version, and what becomes of a damaged one."""

import contextlib
import sqlite3
import time
from pathlib import Path

_MIGRATIONS = [
    (
        """CREATE TABLE matches (
            id TEXT PRIMARY KEY NOT NULL,
            game TEXT NOT NULL,
            level TEXT,
            state TEXT NOT NULL CHECK (state IN ('open', 'dropped', 'win', 'draw', 'loss')),
            saved_at REAL NOT NULL,
            seconds REAL NOT NULL,
            seconds_at_reset REAL NOT NULL DEFAULT 0,
            counted INTEGER NOT NULL DEFAULT 1,
            record TEXT NOT NULL
        )""",
        "CREATE INDEX open_matches ON matches (game) WHERE state = 'open'",
        "CREATE TABLE settings (name TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL)",
    ),
]
"""The statements that lead from each version to the next. A released entry never changes."""

VERSION = len(_MIGRATIONS)
_TABLES = ("matches", "settings")


class NewerStoreError(Exception):
    """A later version of the game wrote the store."""


class ForeignStoreError(sqlite3.DatabaseError):
    """The file is a database, but lacks our tables."""


def is_damage(error: Exception) -> bool:
    """Tell a broken file from one that cannot be reached or written just now."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    broken = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return broken or isinstance(error, ForeignStoreError)


def _connect(target: str, timeout: float) -> sqlite3.Connection:
    connection = sqlite3.connect(target, timeout, isolation_level=None, uri=True)
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


def _uri(path: Path, query: str) -> str:
    # SQLite takes a network share as file:////server/share, not as file://server/share.
    address = path.absolute().as_uri().removeprefix("file://")
    return f"file://{address if address.startswith('/') else '//' + address}?{query}"


def _read_only(path: Path, timeout: float) -> contextlib.closing[sqlite3.Connection]:
    """Open the file without changing it or creating anything beside it."""
    has_log = Path(f"{path}-wal").exists()
    return contextlib.closing(
        _connect(_uri(path, "mode=ro" if has_log else "immutable=1"), timeout)
    )


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerStoreError
    return version


def _migrate(connection: sqlite3.Connection) -> None:
    try:
        if _version(connection) < VERSION:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                for statements in _MIGRATIONS[_version(connection) :]:
                    for statement in statements:
                        connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {VERSION}")
        connection.execute("SELECT seconds_at_reset, record, value FROM matches, settings LIMIT 0")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            raise ForeignStoreError(error) from error
        raise


def open_store(path: Path, timeout: float) -> sqlite3.Connection:
    """Open the store at the present version, creating or migrating it as needed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        # A file that cannot be read this way is left to the real connection to judge.
        with contextlib.suppress(sqlite3.Error), _read_only(path, timeout) as untouched:
            _version(untouched)
    connection = _connect(_uri(path, "mode=rwc"), timeout)
    try:
        # With a write-ahead log a save needs no disk flush, and survives a kill all the same.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA journal_mode = WAL")
        _migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """Return a store in memory, with whatever can be read from the file."""
    copy = _connect(":memory:", 0)
    _migrate(copy)
    salvage(path, copy)
    return copy


def salvage(path: Path, into: sqlite3.Connection) -> None:
    """Copy the rows that can still be read, going in from both ends of each table."""
    unreadable = contextlib.suppress(sqlite3.Error, OSError, NewerStoreError)
    with unreadable, _read_only(path, 0) as source, into:
        source.execute("PRAGMA writable_schema = ON")  # This also lets a file be cut short.
        _version(source)
        into.execute("BEGIN IMMEDIATE")
        for table in _TABLES:
            for order in ("ASC", "DESC"):
                with unreadable:
                    for row in source.execute(f"SELECT * FROM {table} ORDER BY rowid {order}"):
                        blanks = ", ".join("?" * len(row))
                        into.execute(f"INSERT OR IGNORE INTO {table} VALUES ({blanks})", row)
                    break


def new_folder_for_damage(parent: Path) -> Path:
    import tempfile

    return Path(tempfile.mkdtemp(prefix=time.strftime("damaged-%Y-%m-%d-"), dir=parent))


def set_aside(path: Path) -> Path:
    """Move the store and its log to a new folder beside it, and return its new path."""
    folder = new_folder_for_damage(path.parent)
    try:
        moved = path.rename(folder / path.name)
    except OSError:
        folder.rmdir()
        raise
    for suffix in ("-wal", "-shm"):
        with contextlib.suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{moved}{suffix}")
    return moved
