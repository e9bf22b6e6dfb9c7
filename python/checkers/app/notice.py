"""What the player must be told about their data."""

from collections.abc import Callable
from enum import StrEnum


class Notice(StrEnum):
    NOT_SAVING = "not_saving"
    SAVING_AGAIN = "saving_again"
    NEWER_STORE = "newer_store"
    DAMAGED_STORE = "damaged_store"
    DAMAGED_MATCH = "damaged_match"


Notify = Callable[[Notice, str], object]
"""Takes a notice and its detail: the cause of a failure, or the path of a file."""
