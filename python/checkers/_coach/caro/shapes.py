"""Fours, open threes and forks, by the rule in force.

No shape is listed by hand. Each follows from what a five is: a four is one stone short of it, an
open four is a four that no one stone stops, and an open three is one stone short of that.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from checkers import _cells
from checkers.caro import Board

DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
REACH = 5
"""A five through a stone, with the cell past its end, lies within this many cells of it."""
OWN, OTHER, EMPTY, EDGE = "x", "o", ".", "#"


class Shape(IntEnum):
    NOTHING = 0
    THREE = 1
    FOUR = 2
    OPEN_FOUR = 3
    FIVE = 4


@dataclass(frozen=True, slots=True)
class Row:
    """What a stone makes in one direction."""

    shape: Shape
    stones: tuple[str, ...]
    """The other stones of the shape, in their order along the row."""


def rows_made(board: Board, cell: str, own: bool = True) -> list[Row]:
    """Return what a stone of the side to move, or of the other, makes there: the greatest first."""
    facts, (column, row) = _cells.RULES[board.rule], _cells.place(cell)
    marks = {name: OWN if age % 2 == own else OTHER for age, name in enumerate(board.moves[::-1])}
    marks[cell] = OWN
    rows = []
    for across, up in DIRECTIONS:
        places = [(column + across * step, row + up * step) for step in range(-REACH, REACH + 1)]
        names = [_cells.name(*at) if 0 <= min(at) <= max(at) < board.size else "" for at in places]
        line = "".join(marks.get(name, EMPTY) if name else EDGE for name in names)
        shape = _shape(line, facts)
        stones = tuple(names[at] for at in _needed(line, facts)) if shape else ()
        if shape == Shape.OPEN_FOUR and len(stones) > 3:  # Two fours in one row, as in x.xxx.x
            rows += [Row(Shape.FOUR, stones)] * 2
        elif shape > Shape.THREE or len(stones) == 2:
            rows.append(Row(shape, stones))
    return sorted(rows, key=lambda each: -each.shape)


def _needed(line: str, facts: _cells.RuleFacts) -> list[int]:
    """The places of the stones that the middle one's shape cannot do without."""
    for at in sorted(_places(line, OWN), key=lambda at: -abs(at - REACH))[:-1]:
        if _shape(without := _with(line, at, EMPTY), facts) == _shape(line, facts):
            line = without
    return [at for at in _places(line, OWN) if at != REACH]


@lru_cache(maxsize=4096)
def _shape(line: str, facts: _cells.RuleFacts) -> Shape:
    """What the stone in the middle of a line is part of."""
    if _is_five(line, facts):
        return Shape.FIVE
    if _is_four(line, facts):
        return Shape.OPEN_FOUR if _is_open_four(line, facts) else Shape.FOUR
    if any(_is_open_four(each, facts) for each in _fillings(line, OWN)):
        return Shape.THREE
    return Shape.NOTHING


def _is_open_four(line: str, facts: _cells.RuleFacts) -> bool:
    return _is_four(line, facts) and all(_is_four(each, facts) for each in _fillings(line, OTHER))


def _is_four(line: str, facts: _cells.RuleFacts) -> bool:
    return line.count(OWN) >= 4 and any(_is_five(each, facts) for each in _fillings(line, OWN))


def _is_five(line: str, facts: _cells.RuleFacts) -> bool:
    before, after = line[:REACH].rstrip(OWN), line[REACH:].lstrip(OWN)
    length = len(line) - len(before) - len(after)
    if length == 5:
        return not (facts.blocked_ends and before[-1] == after[0] == OTHER)
    return length > 5 and not facts.exact_five


def _fillings(line: str, mark: str) -> list[str]:
    return [_with(line, at, mark) for at in _places(line, EMPTY)]


def _places(line: str, mark: str) -> list[int]:
    return [at for at, each in enumerate(line) if each == mark]


def _with(line: str, at: int, mark: str) -> str:
    return line[:at] + mark + line[at + 1 :]
