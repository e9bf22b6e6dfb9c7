"""What is wrong with a file or a game, and where."""

from checkers import NotationError
from checkers._catalogue import Phrase
from checkers._cells import SIZES
from checkers._errors import fault


def refusal(kind: str, /, **details: object) -> NotationError:
    """Return the error for a whole text."""
    return NotationError(fault(kind, **details))


def cause_of(error: ValueError) -> Phrase:
    """Return the rules' own reason for refusing a move or a position."""
    cause: Phrase = error.args[0]
    return cause


def bad_size(line: int, size: str) -> Phrase:
    return fault("board_size", line=line, size=size, least=min(SIZES), most=max(SIZES))


class LineCounter:
    """Numbers the lines of a text. A question costs only the distance from the one before."""

    def __init__(self, text: str) -> None:
        self._text, self._offset, self._line = text, 0, 1

    def __call__(self, offset: int) -> int:
        if offset >= self._offset:
            self._line += self._text.count("\n", self._offset, offset)
        else:
            self._line -= self._text.count("\n", offset, self._offset)
        self._offset = offset
        return self._line
