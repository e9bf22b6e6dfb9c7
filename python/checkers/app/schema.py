"""The store's tables, and the migrations between its versions."""

import sqlite3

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
TABLES = ("matches", "settings")


class NewerStoreError(Exception):
    """A later version of the game wrote the store."""


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerStoreError
    return max(version, 0)


def migrate(connection: sqlite3.Connection) -> sqlite3.Connection:
    if version_of(connection) < VERSION:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for statements in _MIGRATIONS[version_of(connection) :]:
                for statement in statements:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {VERSION}")
    return connection


def columns_of(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    """The names and columns of every table."""
    columns = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    return set(connection.execute(columns))
