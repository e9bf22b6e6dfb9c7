"""The one place that knows which games there are."""

from typing import Any

from checkers import Position
from checkers._coach import caro, checkers
from checkers._coach.judge import Judge
from checkers.caro import Board

_JUDGES: dict[type, Judge[Any, Any]] = {Position: checkers.JUDGE, Board: caro.JUDGE}


def judge_of(position: object) -> Judge[Any, Any]:
    if type(position) not in _JUDGES:
        raise TypeError(f"a game starts from a Position or a Board, not {type(position).__name__}")
    return _JUDGES[type(position)]
