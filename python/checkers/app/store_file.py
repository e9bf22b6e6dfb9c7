"""Opening the store's file, and rescuing what a damaged one holds."""

import contextlib
import sqlite3
import time
from pathlib import Path

from checkers.app import schema

_PAGE_BYTES = 4096


class DamagedStoreError(sqlite3.DatabaseError):
    """Damage that SQLite does not report as such."""


FAILURES = (sqlite3.DatabaseError, UnicodeDecodeError, OSError, schema.NewerStoreError)
"""SQLite's message may quote damaged text, which Python then fails to decode."""


def is_damage(error: Exception) -> bool:
    """Tell a broken file from one that cannot be reached or written just now."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    broken = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return broken or isinstance(error, DamagedStoreError | UnicodeDecodeError)


def _connect(target: str, timeout: float) -> sqlite3.Connection:
    connection = sqlite3.connect(target, timeout, isolation_level=None, uri=True)
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


def _uri(path: Path, query: str) -> str:
    # SQLite takes a network share as file:////server/share, not as file://server/share.
    address = path.absolute().as_uri().removeprefix("file://")
    return f"file://{address if address.startswith('/') else '//' + address}?{query}"


def _has_log(path: Path) -> bool:
    return Path(f"{path}-wal").exists()


def _read_only(path: Path) -> contextlib.closing[sqlite3.Connection]:
    """Open the file without changing it. Reading its log takes a shared file, which may fail."""
    if _has_log(path):
        with contextlib.ExitStack() as on_failure, contextlib.suppress(sqlite3.OperationalError):
            connection = _connect(_uri(path, "mode=ro"), 0)
            on_failure.callback(connection.close)
            connection.execute("PRAGMA schema_version")
            on_failure.pop_all()
            return contextlib.closing(connection)
    return contextlib.closing(_connect(_uri(path, "mode=ro&immutable=1"), 0))


def _inspect(path: Path) -> None:
    """Look at the file before anything can write to it."""
    # What cannot be read this way is left for the real connection to judge.
    with contextlib.suppress(sqlite3.Error), _read_only(path) as untouched:
        schema.version_of(untouched)
    size = path.stat().st_size
    # An empty file all alone in its folder is one that another window is creating.
    is_emptied = size == 0 and any(
        not other.name.startswith(path.name) for other in path.parent.iterdir()
    )
    if is_emptied or (size % _PAGE_BYTES and not _has_log(path)):
        raise DamagedStoreError("the file is cut short")


def _remove_if_unfinished(path: Path) -> None:
    """A store that a full disk kept from being created must not look damaged later."""
    with contextlib.suppress(OSError):
        if path.stat().st_size < _PAGE_BYTES:
            path.unlink()


def open_store(path: Path, timeout: float) -> sqlite3.Connection:
    """Open the store at the present version, creating or migrating it as needed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with contextlib.ExitStack() as on_failure:
        if path.exists():
            _inspect(path)
        else:
            on_failure.callback(_remove_if_unfinished, path)
        connection = _connect(_uri(path, "mode=rwc"), timeout)
        on_failure.callback(connection.close)
        try:
            connection.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
            # With a write-ahead log a save needs no disk flush, and survives a kill all the same.
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA journal_mode = WAL")
            found = schema.columns_of(schema.migrate(connection))
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
                raise DamagedStoreError(error) from error
            raise
        with contextlib.closing(schema.migrate(_connect(":memory:", 0))) as model:
            if not schema.columns_of(model) <= found:
                raise DamagedStoreError("a table or a column is missing")
        on_failure.pop_all()
    return connection


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """Return a store in memory, with whatever can be read from the file."""
    copy = schema.migrate(_connect(":memory:", 0))
    salvage(path, copy)
    return copy


def salvage(path: Path, into: sqlite3.Connection) -> None:
    """Copy the rows that can still be read, going in from both ends of each table."""
    unreadable = contextlib.suppress(*FAILURES)
    with unreadable, _read_only(path) as source, into:
        source.execute("PRAGMA writable_schema = ON")  # This also lets a file be cut short.
        schema.version_of(source)
        into.execute("BEGIN IMMEDIATE")
        for table in schema.TABLES:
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
