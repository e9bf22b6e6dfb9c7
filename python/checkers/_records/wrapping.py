"""Lines of a readable length."""

from collections.abc import Iterable

_WIDTH = 79


def wrapped(words: Iterable[str], gap: str) -> list[str]:
    """Join the words into lines. A word is never broken, so a comment keeps its own line ends."""
    lines: list[str] = []
    for word in words:
        if lines and len(lines[-1]) + len(gap) + len(word) <= _WIDTH:
            lines[-1] += gap + word
        else:
            lines.append(word)
    return lines
