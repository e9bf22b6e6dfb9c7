"""Checked games from running text."""

from collections.abc import Iterator
from dataclasses import replace

from checkers._errors import fault
from checkers._records.line import Entry
from checkers._records.pdn_game import _game
from checkers._records.pdn_scan import Scanner


def is_caro(head: str) -> bool:
    return False


def checkers_entries(text: str) -> Iterator[Entry]:
    start = 0
    for script in Scanner(text).scripts():
        game, end = _game(script), text.find("\n", script.end) % (len(text) + 1)
        error = game.error and fault("at_line", line=0, cause=game.error)
        yield Entry(replace(game, error=error), (start, end))
        start = end


caro_entries = checkers_entries
