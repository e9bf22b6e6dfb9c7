"""The small pictures of "How to play"."""

from PIL import Image

from checkers.ui.art import neon, wood
from checkers.ui.art.shapes import Placed, stamp
from checkers.ui.grid import Grid, Point
from checkers.ui.palette import Palette

CHECKERS: dict[str, tuple[dict[Point, str], list[list[Point]]]] = {
    "step": ({(2, 3): "b", (1, 0): "w"}, [[(2, 3), (1, 2)], [(2, 3), (3, 2)]]),
    "capture": ({(1, 4): "b", (2, 3): "w", (4, 1): "w"}, [[(1, 4), (3, 2)]]),
    "chain": ({(1, 4): "b", (2, 3): "w", (2, 1): "w"}, [[(1, 4), (3, 2), (1, 0)]]),
    "king": ({(2, 1): "B"}, [[(2, 1), (x, y)] for x in (1, 3) for y in (0, 2)]),
}
"""Pieces by column and row on a 5x5 corner (b is dark, w light, B a king), and paths."""

CARO = {
    "five": ("...o...", ".....x.", "..o.x..", "..ox...", "..x.o..", ".x.....", "......."),
    "three": (".......", ".......", "..o....", "..xxx..", "...o...", ".......", "......."),
    "double": (".......", "...x...", ".o.x...", "...xxx.", "..o.o..", ".....o.", "......."),
    "blocked": (".......", ".......", "..o....", "oxxxxxo", "....o..", ".......", "......."),
}


def checkers(name: str, side: int, palette: Palette) -> Image.Image:
    grid, (pieces, paths) = Grid(0, 0, max(side // 5, 1), 5), CHECKERS[name]
    sprites: list[Placed] = [
        wood.piece(grid.cell, kind in "bB", kind.isupper()).at(grid.centre(*place))
        for place, kind in pieces.items()
    ]
    arrows = [arrow for path in paths for arrow in wood.arrows(grid, path)]
    sprites = arrows[::-1] + sprites
    return stamp(wood.squares((5 * grid.cell,) * 2, grid.cell, palette), sprites)


def caro(name: str, side: int, edge: int) -> Image.Image:
    grid = Grid(0, 0, max(side // 7, 1), 7)
    picture = neon.lights((7 * grid.cell,) * 2)
    neon.rule(picture, grid, edge, border=False)
    stones = [
        neon.stone(grid.cell, mark == "x", lit=name == "five" and mark == "x").at(grid.centre(x, y))
        for y, row in enumerate(CARO[name])
        for x, mark in enumerate(row)
        if mark != "."
    ]
    return stamp(picture, stones)
