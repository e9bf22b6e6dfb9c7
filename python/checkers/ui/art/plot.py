"""The review's plot of the score."""

from collections.abc import Iterable, Sequence

from PIL import Image, ImageDraw

from checkers.app.review import DECISIVE
from checkers.ui.art.shapes import OVERSAMPLING, Spot, framed, mix
from checkers.ui.grid import Point
from checkers.ui.palette import Palette

_LEAST_RANGE = 150


def x_of(index: float, count: int, width: int, margin: int) -> float:
    return margin + (width - 2 * margin) * index / max(count - 1, 1)


def scores(
    size: Point, values: Sequence[int], marked: Iterable[int], palette: Palette, margin: int
) -> Image.Image:
    """Above the middle line the player is ahead. A diamond marks each remark."""
    width, height, pad = (length * OVERSAMPLING for length in (*size, margin))
    extent = min(max(_LEAST_RANGE, *map(abs, values)), DECISIVE)
    points: list[Spot] = [
        (x_of(index, len(values), width, pad), height / 2 - value / extent * (height / 2 - pad))
        for index, value in enumerate(values)
    ]
    picture = Image.new("RGB", (width, height), palette.control)
    draw, middle = ImageDraw.Draw(picture), height / 2
    draw.polygon(
        [(pad, middle), *points, (points[-1][0], middle)],
        mix(palette.control, palette.accent, 0.25),
    )
    draw.line(
        (pad, middle, width - pad, middle), mix(palette.control, palette.muted, 0.6), pad // 8
    )
    draw.line(points, palette.accent, pad // 4, joint="curve")
    for x, y in (points[index] for index in marked):
        reach = pad * 0.7
        draw.polygon(
            [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)], palette.warning
        )
    return framed(picture.reduce(OVERSAMPLING), margin, palette.card)
