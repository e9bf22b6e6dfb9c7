"""What the player keeps: unfinished matches, finished ones, statistics and settings."""

import json
import time
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from checkers.app import saved, store_file
from checkers.app.database import Database
from checkers.app.locks import Locks
from checkers.app.match import Game, Result
from checkers.app.notice import Notice, Notify
from checkers.app.saved import AnyMatch
from checkers.app.settings import read_settings

FILE_NAME = "store.sqlite3"
_FINISHED = "state IN ('win', 'draw', 'loss') AND game IN ('checkers', 'caro')"

# A match is one row, so finishing it and counting it are one write, which can safely be repeated.
_SAVE = """
    INSERT INTO matches (id, game, level, state, saved_at, seconds, record)
    VALUES (?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET state = excluded.state, saved_at = excluded.saved_at,
        seconds = excluded.seconds, record = excluded.record
    WHERE state = 'open'
"""


class Unfinished(NamedTuple):
    match: AnyMatch
    seconds: float


class Finished(NamedTuple):
    """A line of the list of matches."""

    id: str
    game: str
    level: str | None
    result: str
    ended_at: float


@dataclass(frozen=True)
class Statistics:
    results: Counter[tuple[str, Result]]
    """By level and result."""
    seconds: float


class Store:
    def __init__(self, folder: Path, notify: Notify) -> None:
        self.folder = folder
        self._notify = notify
        self._database = Database(folder / FILE_NAME, notify)
        self._locks = Locks(folder / "locks")
        self._ended: set[str] = set()
        self.settings = read_settings(self._database.read("SELECT name, value FROM settings"))

    def close(self) -> None:
        self._database.close()
        self._locks.close()

    def choose(self, **choices: Any) -> None:  # noqa: ANN401
        """Change settings. Each is a row, so another window's other choices survive."""
        before, self.settings = self.settings, replace(self.settings, **choices)
        for name, value in choices.items():
            if value != getattr(before, name):
                change = ("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))
                self._database.write(f"choose {name}", change)

    def save(self, match: AnyMatch, seconds: float) -> None:
        self._locks.take(match.id)
        state, record = match.result or "open", saved.encode(match)
        row = (match.id, match.game, match.level, state, time.time(), seconds, record)
        self._database.write(f"save {match.id}", (_SAVE, row))
        if match.result:
            self._retire(match.id)

    def drop(self, match_id: str) -> None:
        """Discard a match. Only its time stays in the statistics."""
        change = "UPDATE matches SET state = 'dropped', record = '' WHERE id = ? AND state = 'open'"
        self._database.write(f"drop {match_id}", (change, (match_id,)))
        self._retire(match_id)

    def unfinished(self, game: Game) -> Unfinished | None:
        """Return the match to continue, which from now on no other window is offered."""
        query = """
            SELECT CAST(id AS TEXT) FROM matches WHERE state = 'open' AND game = ?
            ORDER BY saved_at DESC
        """
        ids = [match_id for (match_id,) in self._database.read(query, game)]
        for match_id in sorted(ids, key=lambda match_id: match_id not in set(self._locks)):
            if self._locks.take(match_id) and (found := self._load(match_id, "state = 'open'")):
                if found.match.result is None:
                    return found
                self.save(*found)
        return None

    def peek(self, game: Game) -> AnyMatch | None:
        """Return the match that `unfinished` would, and leave it free for other windows."""
        held = set(self._locks)
        found = self.unfinished(game)
        if found and found.match.id not in held:
            self._locks.release(found.match.id)
        return found.match if found else None

    def finished(self) -> list[Finished]:
        """List the finished matches, the latest first."""
        query = f"""
            SELECT id, game, level, state, CAST(saved_at AS REAL) FROM matches
            WHERE {_FINISHED} AND record != '' ORDER BY saved_at DESC, rowid DESC
        """
        return list(map(Finished._make, self._database.read(query)))

    def finished_match(self, match_id: str) -> AnyMatch | None:
        found = self._load(match_id, _FINISHED)
        return found.match if found else None

    def statistics(self, game: Game) -> Statistics:
        query = """
            SELECT level, state, total(counted), total(max(seconds - seconds_at_reset, 0))
            FROM matches WHERE game = ? AND level IS NOT NULL GROUP BY level, state
        """
        rows = self._database.read(query, game)
        results = {(level, state): int(count) for level, state, count, _ in rows}
        ended = {key: count for key, count in results.items() if count and key[1] in tuple(Result)}
        return Statistics(Counter(ended), sum(seconds for *_, seconds in rows))

    def reset_statistics(self, *, clear_list: bool) -> None:
        doomed = "state != 'open'" if clear_list else "state = 'dropped'"
        self._database.write(
            f"reset {clear_list}",
            (f"DELETE FROM matches WHERE {doomed}", ()),
            ("UPDATE matches SET seconds_at_reset = seconds, counted = (state = 'open')", ()),
        )

    def _load(self, match_id: str, condition: str) -> Unfinished | None:
        query = f"""
            SELECT game, CAST(record AS TEXT), CAST(seconds AS REAL) FROM matches
            WHERE id = ? AND record != '' AND {condition}
        """
        for game, record, seconds in self._database.read(query, match_id):
            try:
                return Unfinished(saved.decode(Game(game), match_id, record), seconds)
            except saved.DamagedMatchError:
                self._set_aside(match_id, f"{game}-match.json", record)
        return None

    def _set_aside(self, match_id: str, file_name: str, record: str) -> None:
        """Move a damaged record to a file. Its result and time stay in the statistics."""
        try:
            path = store_file.new_folder_for_damage(self.folder) / file_name
            path.write_text(record, encoding="utf-8")
        except OSError:
            path = self.folder / FILE_NAME  # With nowhere else to go, it stays where it is.
        else:
            change = ("UPDATE matches SET record = '' WHERE id = ?", (match_id,))
            self._database.write(f"set aside {match_id}", change)
            self.drop(match_id)
        self._notify(Notice.DAMAGED_MATCH, str(path))

    def _retire(self, match_id: str) -> None:
        """Until a match's end is on disk, another window would take it for unfinished."""
        self._ended.add(match_id)
        while self._ended and self._database.is_saved:
            self._locks.retire(self._ended.pop())
