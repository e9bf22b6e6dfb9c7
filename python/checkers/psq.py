"""Caro games as Piskvork's .psq text. docs/formats.md lists what is read, and the limits.

>>> loads("Piskvorky 15x15, 11:11, 0\\n8,8,0\\n1,1,250").moves
('h8', 'a15')
"""

import os
import re

from checkers import NotationError, _cells
from checkers._records.fault import refusal
from checkers._records.text import plain, read_text
from checkers.caro import Board, Rule, Side

__all__ = ["dumps", "loads", "read"]

_HEADER = re.compile(r"\s*+piskvorky\s++([0-9]{1,9})\s*+x\s*+([0-9]{1,9})", re.IGNORECASE)
_MOVE = re.compile(r"([0-9]{1,9})\s*+,\s*+([0-9]{1,9})(?:\s*+,\s*+-?[0-9]*+)?[\s,]*+")
_MANGLED_MOVE = re.compile(r"-?[0-9]\S*?\s*[,;]|\S*[,;]\s*[0-9]|[0-9]+(\s+[0-9]+)+$")
_RESULT = re.compile(r"-?[0-9]\s*+,\s*+([^\W\d_]++)[^,]*+")
_LEAGUES = {Rule.FREESTYLE: "Freestyle", Rule.BLOCKED_ENDS: "Caro"}
"""Gomocup's names for the rules, as its result lines give them."""
_LACKING = ("standard", "renju")

_Stone = tuple[int, int, int]
"""Its line in the file, and its x and y."""


def read(path: str | os.PathLike[str], rule: Rule | str | None = None) -> Board:
    """Return the game of a file, as `loads` does."""
    return loads(read_text(path), rule)


def loads(text: str, rule: Rule | str | None = None) -> Board:
    """Return the board after every move.

    Without `rule`, the trailer's is taken; without that, freestyle, or blocked ends if only that
    makes every move legal. Raises NotationError, naming the line, if the game cannot be read.
    """
    lines = [(number, line.strip()) for number, line in enumerate(plain(text).split("\n"), 1)]
    size, body = _split_header([(number, line) for number, line in lines if line])
    stones, leagues = _split_trailer(body)
    if rule is not None:
        return _replay(Board(size, rule), stones)
    rules = list(Rule)
    for number, league in leagues:
        if league.lower() in _LACKING:
            raise refusal("rule", line=number, rule=league.capitalize())
        if league.capitalize() == _LEAGUES[Rule.BLOCKED_ENDS]:
            rules = [Rule.BLOCKED_ENDS]
    for attempt in rules[:-1]:
        try:
            return _replay(Board(size, attempt), stones)
        except NotationError:
            continue
    return _replay(Board(size, rules[-1]), stones)


def dumps(board: Board) -> str:
    """Return the game, with a trailer that records its result and its rule."""
    if not isinstance(board, Board):
        raise TypeError(f"board must be a caro.Board, not {type(board).__name__}")
    outcome = board.outcome()
    result = (None, Side.X, Side.O).index(outcome.winner if outcome else None)
    stones = [f"{x + 1},{board.size - y},0" for x, y in map(_cells.place, board.moves)]
    header = f"Piskvorky {board.size}x{board.size}, 0:0, 0"
    return "\n".join([header, *stones, "X", "O", "-1", f"{result},{_LEAGUES[board.rule]}", ""])


def _split_header(lines: list[tuple[int, str]]) -> tuple[int, list[tuple[int, str]]]:
    for index, (number, line) in enumerate(lines):
        if header := _HEADER.match(line):
            width, height = map(int, header.groups())
            if width != height or not 5 <= width <= 30:
                raise refusal("board_size", line=number, size=f"{width}x{height}")
            return width, lines[index + 1 :]
    raise refusal("no_header")


def _split_trailer(lines: list[tuple[int, str]]) -> tuple[list[_Stone], list[tuple[int, str]]]:
    """Return the stones, and the leagues that result lines name."""
    stones, leagues, trailer = [], [], None
    for number, line in lines:
        if move := _MOVE.fullmatch(line):
            if trailer:  # What looked like the trailer's first line was a damaged move.
                raise refusal("unreadable", line=trailer[0], move=trailer[1][:40])
            stones.append((number, int(move[1]), int(move[2])))
            continue
        if result := _RESULT.fullmatch(line):
            leagues.append((number, result[1]))
        elif not trailer and _MANGLED_MOVE.match(line[:80]):
            raise refusal("unreadable", line=number, move=line[:40])
        trailer = trailer or (number, line)
    return stones, leagues


def _replay(board: Board, stones: list[_Stone]) -> Board:
    size = board.size
    for number, x, y in stones:
        where = {"line": number, "move": f"{x},{y}"}
        if not (1 <= x <= size and 1 <= y <= size):
            raise refusal("off_board", size=f"{size}x{size}", **where)
        cell = _cells.name(x - 1, size - y)
        if cell in board.moves:
            raise refusal("occupied", **where)
        if board.outcome():
            raise refusal("after_end", **where)
        board = board.play(cell)
    return board
