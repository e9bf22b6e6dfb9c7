"""Caro cells by name and by place. Places count from 0, and row 0 is the bottom."""

from string import ascii_lowercase, digits

_COLUMNS = [*ascii_lowercase, "aa", "ab", "ac", "ad"]


def name(column: int, row: int) -> str:
    """Return the name of a cell, such as "h8" for (7, 7)."""
    if not (0 <= column < len(_COLUMNS) and 0 <= row < len(_COLUMNS)):
        raise ValueError(f"no board has a cell in column {column} and row {row}")
    return f"{_COLUMNS[column]}{row + 1}"


def place(name: str) -> tuple[int, int]:
    """Return the column and row of a cell, given its name as a board spells it."""
    letters = name.rstrip(digits)
    return _COLUMNS.index(letters), int(name.removeprefix(letters)) - 1
