"""A checkers diagram, in wood."""

from functools import partial

from PIL import Image, ImageDraw

from checkers.app.diagram import Diagram, Layout, Mark
from checkers.ui.canvas import shapes
from checkers.ui.canvas.grid import Box, Grid, Point
from checkers.ui.canvas.painter import Painter
from checkers.ui.canvas.shapes import Placed
from checkers.ui.checkers import wood
from checkers.ui.palette import CURSOR

_BESIDE_NUMBERS = 0.82
"""How large a piece is where it must leave room for its square's number."""


class WoodPainter(Painter):
    merges_double_clicks = False

    def ground(self, size: Point) -> Image.Image:
        return Image.new("RGB", size, self.palette.control)

    def board(self, picture: Image.Image, room: Box, layout: Layout) -> Grid:
        rim = max(min(shapes.size_of(room)) // 48, 2)
        grid = Grid.fit(room, layout.size, rim * 5 // 4 + 1)
        wood.board(picture, grid, rim, self.palette)
        draw, font = ImageDraw.Draw(picture), shapes.font(max(grid.cell // 5, self.px(11)))
        corner = grid.cell // 2 - grid.cell // 24
        for square, place in layout.places.items() if self.has_coordinates else ():
            x, y = grid.centre(*place)
            draw.text((x - corner, y - corner), str(square), CURSOR, font, "lt")
        return grid

    def cells(self, size: Point, grid: Grid) -> Image.Image:
        return wood.squares(size, grid.cell, self.palette, (grid.left, grid.top))

    def sprites(self, diagram: Diagram, grid: Grid, slid: float = 1.0) -> list[Placed]:
        places, marks, cell = diagram.layout.places, diagram.marks, grid.cell
        size = round(cell * _BESIDE_NUMBERS) if self.has_coordinates else cell
        under = {
            Mark.LEFT: partial(wood.trace, size, False),
            Mark.TAKEN: partial(wood.trace, size, True),
            Mark.MOVABLE: partial(wood.halo, size),
            Mark.LIFTED: partial(wood.origin, cell),
            Mark.LANDING: partial(wood.landing, cell),
        }
        placed = [
            sprite().at(grid.centre(*places[at]))
            for mark, sprite in under.items()
            for at in marks.get(mark, ())
        ]
        for path in diagram.arrows:
            placed += wood.arrows(grid, (places[at] for at in path))
        lifted, moved = marks.get(Mark.LIFTED, ()), diagram.hop[1:]
        for at in sorted(diagram.pieces, key=lambda at: (at in moved, at in lifted)):
            (is_dark, is_king), (x, y) = diagram.pieces[at], places[at]
            (from_x, from_y), to_go = places[diagram.hop[0] if at in moved else at], 1 - slid
            centre = grid.centre(x + (from_x - x) * to_go, y + (from_y - y) * to_go)
            placed.append(wood.piece(size, is_dark, is_king, at in lifted).at(centre))
            if at in marks.get(Mark.LAST, ()) and at not in lifted:
                placed.append(wood.last_mark(size, is_dark).at(centre))
        return placed
