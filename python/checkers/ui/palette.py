"""Every colour. tests/ui/test_palette.py holds them to their contrast."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Palette:
    name: str
    is_dark: bool
    page: str
    card: str
    border: str
    control: str
    hover: str
    text: str
    muted: str
    accent: str
    accent_hover: str
    on_accent: str
    warning: str
    light_square: str
    dark_square: str
    board_frame: str


LIGHT = Palette(
    name="light",
    is_dark=False,
    page="#f3f1ec",
    card="#ffffff",
    border="#e0dcd2",
    control="#eae7df",
    hover="#dcd8cd",
    text="#1f2329",
    muted="#565c66",
    accent="#0d6e66",
    accent_hover="#0a5751",
    on_accent="#ffffff",
    warning="#a3301a",
    light_square="#f0dfc2",
    dark_square="#9a6b47",
    board_frame="#5d3d27",
)
DARK = Palette(
    name="dark",
    is_dark=True,
    page="#15171c",
    card="#20232b",
    border="#30343f",
    control="#30343f",
    hover="#3d4250",
    text="#eceef2",
    muted="#aeb4c0",
    accent="#3fd6c4",
    accent_hover="#7be6d9",
    on_accent="#06221f",
    warning="#ffa48c",
    light_square="#d9c3a0",
    dark_square="#9a6b47",
    board_frame="#43301f",
)
NEON = replace(
    DARK,
    name="neon",
    page="#090a1a",
    card="#1e1f3a",
    border="#383a62",
    control="#2c2e52",
    hover="#3b3e6b",
    muted="#b4b8dc",
)

DARK_PIECE, LIGHT_PIECE = "#16171d", "#f7efdf"
MARK = "#ffe9a3"
"""Of what can be clicked on the checkers board, and of a king's ring on a dark piece."""
INK = "#5a3410"
"""Of the marks on a light piece."""
CURSOR = "#ffffff"
NEON_X, NEON_O = "#ff3d81", "#22e1ff"
