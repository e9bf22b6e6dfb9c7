"""A record laid out as a score sheet: numbered pairs, with variations indented under them."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from checkers._records.edits import Path
from checkers._records.tree import Node

_LONGEST_QUOTE = 90


class Part(StrEnum):
    NUMBER = "number"
    MOVE = "move"
    COMMENT = "comment"


class Item(NamedTuple):
    part: Part
    text: str
    path: Path


class Row(NamedTuple):
    depth: int
    """0 for the game's own line, whose rows are a number and two moves, or a comment."""
    items: list[Item]


def number_of(ply: int) -> str:
    """`ply` counts from 0 for the record's first move, whichever side makes it."""
    return f"{ply // 2 + 1}{'…' if ply % 2 else '.'}"


def rows(root: Node, marks: Mapping[int, str]) -> Iterator[Row]:
    """`marks` are the coach's, by index in the game's own line. A move's own mark comes first."""
    if root.comment:
        yield _quote(root, ())
    path: Path = ()
    items: list[Item] = []
    node = root
    while node.children:
        parent, node, path = node, node.children[0], (*path, 0)
        ply = len(path) - 1
        if not items:
            items = [Item(Part.NUMBER, f"{ply // 2 + 1}.", path)]
            items += [Item(Part.NUMBER, "…", path)] * (ply % 2)
        items.append(Item(Part.MOVE, _written(node, marks.get(ply, "")), path))
        if ply % 2 or node.comment or parent.children[1:] or not node.children:
            yield Row(0, items)
            items = []
        if node.comment:
            yield _quote(node, path)
        yield from _variations(parent, path[:-1])


def _variations(parent: Node, fork: Path) -> Iterator[Row]:
    """Each is a row, which breaks off after a move that has alternatives, to show those."""
    waiting = _alternatives(parent, fork, 1)
    while waiting:
        parent, path, depth = waiting.pop()
        items: list[Item] = []
        while True:
            node, ply = parent.children[path[-1]], len(path) - 1
            if not items or ply % 2 == 0:
                items.append(Item(Part.NUMBER, number_of(ply), path))
            items.append(Item(Part.MOVE, _written(node) + "•" * bool(node.comment), path))
            alternatives = [] if path[-1] else _alternatives(parent, path[:-1], depth + 1)
            if alternatives or not node.children:
                break
            parent, path = node, (*path, 0)
        yield Row(depth, items)
        waiting += [(node, (*path, 0), depth)] * bool(node.children) + alternatives


def _alternatives(parent: Node, fork: Path, depth: int) -> list[tuple[Node, Path, int]]:
    """The last first, for a stack."""
    return [(parent, (*fork, index), depth) for index in range(len(parent.children) - 1, 0, -1)]


def _written(node: Node, otherwise: str = "") -> str:
    marks = "".join(mark if mark[0] in "!?" else f" {mark}" for mark in node.marks)
    return f"{node.move}{marks or otherwise}"


def _quote(node: Node, path: Path) -> Row:
    text = " ".join(node.comment[: 4 * _LONGEST_QUOTE].split())
    cut = text[:_LONGEST_QUOTE].rstrip() + "…" if len(text) > _LONGEST_QUOTE else text
    return Row(0, [Item(Part.COMMENT, cut, path)])
