"""The window's icon, and the picture of each game on the home screen."""

from PIL import Image

from checkers.ui.art import neon, wood
from checkers.ui.art.shapes import Sketch, rounded, stamp
from checkers.ui.grid import Grid, Point
from checkers.ui.palette import LIGHT, LIGHT_PIECE, NEON_X, Palette

_PIECES = {(-1, 0): "w", (0, -1): "b", (1, 0): "B", (-2, 1): "w", (2, -1): "b", (0, 1): "W"}
_STONES = {(-1, 1): "x", (0, 0): "x", (1, -1): "x", (-1, 0): "o", (1, 0): "o", (0, 1): "x"}
_FAR_STONES = {(-2, -1): "o", (2, 1): "o", (-3, 0): "x", (3, -1): "o", (-2, 2): "o", (0, -2): "x"}


def icon(side: int) -> Image.Image:
    """A piece with a cross on it: both games in one."""
    sketch = Sketch(side)
    sketch.paint(rounded((side, side), side // 4), "#159a8e", to=LIGHT.accent_hover)
    sketch.paint(sketch.disc(0.34, (0, 0.04)), "#b79c77")
    sketch.paint(sketch.disc(0.34, (0, -0.02)), LIGHT_PIECE)
    arms = [(-0.13, -0.15), (0.13, 0.11)], [(-0.13, 0.11), (0.13, -0.15)]
    sketch.paint(sketch.strokes(0.095, *arms), NEON_X)
    return sketch.sprite().image


def _centred_grid(size: Point, cell: int) -> Grid:
    """A grid that covers the picture, with a middle cell whose column and row are even."""
    count = 4 * (max(size) // cell // 4 + 1) + 1
    return Grid((size[0] - count * cell) // 2, (size[1] - count * cell) // 2, cell, count)


def checkers_banner(size: Point, palette: Palette) -> Image.Image:
    grid = _centred_grid(size, max(min(size[0] // 6, size[1] * 2 // 5), 8))
    middle = grid.count // 2
    pieces = [
        wood.piece(grid.cell, kind in "bB", kind.isupper()).at(grid.centre(middle + x, middle + y))
        for (x, y), kind in _PIECES.items()
    ]
    return stamp(wood.squares(size, grid.cell, palette, (grid.left, grid.top)), pieces)


def caro_banner(size: Point, edge: int) -> Image.Image:
    grid = _centred_grid(size, max(min(size[0] // 8, size[1] // 3), 8))
    middle, picture = grid.count // 2, neon.lights(size)
    neon.rule(picture, grid, edge)
    stones = [
        neon.stone(grid.cell, kind == "x").at(grid.centre(middle + x, middle + y))
        for (x, y), kind in (_STONES | _FAR_STONES).items()
    ]
    return stamp(picture, stones)
