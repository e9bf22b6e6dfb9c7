"""Rounded ttk styles, made from a palette when they are first needed."""

import tkinter as tk
from tkinter import ttk
from typing import Literal

from PIL import Image

from checkers.ui.art.shapes import fill, inset
from checkers.ui.palette import Palette
from checkers.ui.scene import ppm

Kind = Literal["primary", "plain", "quiet", "segment"]
Layer = tuple[float, str]
"""A rounded rectangle: how far in from the edge it starts, and its colour."""

BUTTON_RADIUS = 9


class Styles:
    """Tk never frees a style's element, so each is made once and from few, small pictures."""

    def __init__(self, root: tk.Tk, scale: float) -> None:
        self._root, self._scale = root, scale
        self._style = ttk.Style(root)
        self._made: set[str] = set()

    def button(self, palette: Palette, kind: Kind, ground: str) -> str:
        name = f"{palette.name}-{kind}-{ground[1:]}.TButton"
        if not self._is_new(name):
            return name
        rest, hover, ink = {
            "primary": (palette.accent, palette.accent_hover, palette.on_accent),
            "plain": (palette.control, palette.hover, palette.text),
        }.get(kind, (ground, palette.hover, palette.text))
        looks: dict[str, list[Layer]] = {
            "disabled": [(0, palette.border), (1, ground)] if rest != ground else [],
            "focus": [(0, palette.text), (2, ground), (3, rest)],
            "active": [(0, hover)],
        }
        if kind == "segment":
            ringed: list[Layer] = [(0, palette.text), (2, ground), (3, palette.accent)]
            looks = {"selected focus": ringed, "selected !disabled": [(0, palette.accent)], **looks}
        radius = BUTTON_RADIUS - 2 * (kind == "segment")
        element = self._element(name, ground, radius, (64, 28), [(0, rest)], looks)
        self._tcl("layout", name, f"{element} -children {{Button.padding -children Button.label}}")
        inks = ("disabled", palette.muted, "selected", palette.on_accent)
        self._tcl("configure", name, "-foreground", ink, "-background", ground, "-width", 0)
        self._tcl("configure", name, "-space", round(5 * self._scale))
        self._tcl("map", name, "-foreground", inks, "-background", ())
        return name

    def panel(self, colour: str, border: str, ground: str, radius: int) -> str:
        name = f"{colour[1:]}-{border[1:]}-{ground[1:]}-{radius}.TFrame"
        if self._is_new(name):
            element = self._element(name, ground, radius, (96, 96), [(0, border), (1, colour)], {})
            self._style.layout(name, [(element, {"sticky": "nsew"})])
        return name

    def _tcl(self, *words: object) -> None:
        self._root.tk.call("ttk::style", *words)

    def _is_new(self, name: str) -> bool:
        key = f"{self._style.theme_use()} {name}"
        is_new = key not in self._made
        self._made.add(key)
        return is_new

    def _element(
        self,
        style: str,
        ground: str,
        radius: int,
        size: tuple[int, int],
        usual: list[Layer],
        looks: dict[str, list[Layer]],
    ) -> str:
        """Make a picture for each state. Tk keeps its corners, and repeats the rest to fit."""
        box = (0, 0, round(size[0] * self._scale), round(size[1] * self._scale))
        corner = round(radius * self._scale)

        def photo(layers: list[Layer]) -> object:
            picture = Image.new("RGB", box[2:], ground)
            for depth, colour in layers:
                pixels = round(depth * self._scale)
                fill(picture, inset(box, pixels), corner - pixels, colour)
            return self._root.tk.call("image", "create", "photo", "-data", ppm(picture))

        images = [photo(usual)]
        for state, layers in looks.items():
            images += [state, photo(layers)]
        element = style.replace(".", "-")
        options = ("-border", corner, "-padding", 0, "-width", 1, "-height", 1)
        self._tcl("element", "create", element, "image", tuple(images), *options)
        return element
