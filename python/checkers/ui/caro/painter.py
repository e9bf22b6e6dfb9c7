"""A Caro diagram, in neon."""

from itertools import pairwise

from PIL import Image, ImageDraw

from checkers.app.diagram import Diagram, Layout, Mark, Target
from checkers.ui.canvas import shapes
from checkers.ui.canvas.grid import Box, Grid, Point
from checkers.ui.canvas.painter import Painter
from checkers.ui.canvas.shapes import Placed
from checkers.ui.caro import neon
from checkers.ui.palette import CONTRAST, CURSOR, MARK, NEON, Palette

_RIM, _LABELS = 7, 15
_LARGEST_CELL = 140
"""Larger stones would be no easier to see, and too slow to draw."""


def neon_or_contrast(chosen: Palette) -> Palette:
    """Caro's screens are always dark."""
    return chosen if chosen == CONTRAST else NEON


class NeonPainter(Painter):
    merges_double_clicks = True

    def ground(self, size: Point) -> Image.Image:
        return neon.lights(size)

    def board(self, picture: Image.Image, room: Box, layout: Layout) -> Grid:
        rim, labels = self.px(_RIM), self.px(_LABELS) * self.has_coordinates
        beside_labels = (room[0] + labels, room[1], room[2], room[3] - labels)
        grid = Grid.fit(beside_labels, layout.size, rim, self.px(_LARGEST_CELL))
        left, top, right, bottom = grid.box(rim)
        pane = (left - labels, top, right, bottom + labels)
        neon.glass(picture, pane, self.px(12), self.px(1), smoke=neon.BOARD_SMOKE)
        neon.rule(picture, grid, max(int(self.scale), 1))
        if self.has_coordinates:
            self._label(picture, grid, layout, (rim + labels) // 2)
        return grid

    def cells(self, size: Point, grid: Grid) -> Image.Image:
        picture = neon.lights(size)
        neon.rule(picture, grid, max(int(self.scale), 1), faint=True)
        return picture

    def sprites(self, diagram: Diagram, grid: Grid, slid: float = 1.0) -> list[Placed]:
        places, marks, numbers, cell = (
            diagram.layout.places,
            diagram.marks,
            diagram.numbers,
            grid.cell,
        )
        won = marks.get(Mark.WON, ())
        stones = {cross: neon.stone(cell, cross) for cross in (False, True)}
        sprites = [(neon.tile(cell, CURSOR), at) for at in marks.get(Mark.LAST, ()) if not won]
        sprites += [
            (stones[it.is_first], at) for at, it in diagram.pieces.items() if at not in numbers
        ]
        placed = [sprite.at(grid.centre(*places[at])) for sprite, at in sprites]
        if won:
            placed += self._winning_row(diagram, grid)
        sprites = [(neon.struck(cell), at) for at in marks.get(Mark.NO_WIN, ())]
        for at, number in numbers.items():
            piece = diagram.pieces.get(at) or diagram.ghosts[at]
            sprites.append((neon.numbered(cell, piece.is_first, number, at in diagram.pieces), at))
        sprites += [(shapes.cursor(cell, MARK), at) for at in marks.get(Mark.FORK, ())]
        return placed + [sprite.at(grid.centre(*places[at])) for sprite, at in sprites]

    def pointer(self, diagram: Diagram, grid: Grid, target: Target) -> list[Placed]:
        if diagram.offered is None or target in diagram.pieces:
            return []
        centre = grid.centre(*diagram.layout.places[target])
        return [neon.ghost(grid.cell, diagram.offered.is_first).at(centre)]

    def _winning_row(self, diagram: Diagram, grid: Grid) -> list[Placed]:
        row = diagram.marks[Mark.WON]
        cross, cell = diagram.pieces[row[0]].is_first, grid.cell
        places = sorted(diagram.layout.places[at] for at in row)
        beams = [
            neon.beam(cell, cross, x1 - x0, y1 - y0).at(
                grid.centre(x0 + (x1 - x0) * sixths / 6, y0 + (y1 - y0) * sixths / 6)
            )
            for (x0, y0), (x1, y1) in pairwise(places)
            for sixths in (1, 3, 5)
        ]
        return beams + [neon.light(cell, cross).at(grid.centre(*at)) for at in places]

    def _label(self, picture: Image.Image, grid: Grid, layout: Layout, away: int) -> None:
        draw, font = ImageDraw.Draw(picture), shapes.font(min(self.px(12), grid.cell * 7 // 10))
        left, _, _, bottom = grid.box(away)
        for index in range(layout.size):
            name, (x, y) = layout.targets[index, index], grid.centre(index, index)
            letters = name.rstrip("0123456789")
            draw.text((x, bottom), letters, NEON.muted, font, "mm")
            draw.text((left, y), name.removeprefix(letters), NEON.muted, font, "mm")
