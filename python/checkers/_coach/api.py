"""What the app needs of the coach, beyond the public interface."""

from checkers._coach.attempt import Attempt, attempt
from checkers._coach.lessons import lessons, summary, turning_point
from checkers._coach.mistake import fork, sentence
from checkers._coach.reason import MISSES
from checkers._coach.review import chances
from checkers._coach.stored import from_text, to_text

__all__ = [
    "MISSES",
    "Attempt",
    "attempt",
    "chances",
    "fork",
    "from_text",
    "lessons",
    "sentence",
    "summary",
    "to_text",
    "turning_point",
]
