"""Errors as data: a kind and its details, which the catalogues word under `error.KIND`."""

from collections.abc import Mapping

from checkers._catalogue import Phrase, phrase

_PREFIX = "error."
_LONGEST_QUOTE = 60


def fault(kind: str, /, **details: object) -> Phrase:
    """Return the message for a kind of error. Text that it quotes from the input is cut short."""
    for name, detail in details.items():
        if type(detail) is str and len(detail) > _LONGEST_QUOTE:
            details[name] = detail[:_LONGEST_QUOTE] + "..."
    return phrase(_PREFIX + kind, **details)


class _Explained:
    args: tuple[object, ...]

    @property
    def kind(self) -> str | None:
        """What went wrong, as a word that stays the same in every language and release."""
        return self._message.key.removeprefix(_PREFIX) if self._message else None

    @property
    def details(self) -> Mapping[str, object]:
        """The moves, squares and sides that the message names."""
        return self._message.details if self._message else {}

    @property
    def _message(self) -> Phrase | None:
        return self.args[0] if self.args and isinstance(self.args[0], Phrase) else None


class NotationError(ValueError, _Explained):
    """The text is not a move, a cell, a possible position or a game file."""

    __module__ = "checkers"


class IllegalMoveError(ValueError, _Explained):
    """The rules forbid the move in this position."""

    __module__ = "checkers"


class AmbiguousMoveError(ValueError, _Explained):
    """A short capture fits more than one legal move."""

    __module__ = "checkers"
