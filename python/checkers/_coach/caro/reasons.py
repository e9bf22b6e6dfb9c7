"""Reading the reason for a Caro mistake off its two lines."""

from checkers._catalogue import Phrase, phrase
from checkers._coach.caro.line import Line
from checkers._coach.caro.shapes import Row, Shape, rows_made
from checkers._coach.judge import Slip
from checkers._coach.reason import Kind, Reason
from checkers.caro import Board

_FORKS = {
    (Shape.THREE, Shape.THREE): "two_threes",
    (Shape.FOUR, Shape.THREE): "four_three",
    (Shape.FOUR, Shape.FOUR): "two_fours",
}
_KINDS = {"five": Kind.IGNORES_THREAT, "open_four": Kind.IGNORES_THREAT, "fork": Kind.ALLOWS_FORK}


def reason(slip: Slip[Board, str]) -> Reason:
    punishment = Line(slip.position.play(slip.move), slip.punishment)
    better = Line(slip.position, slip.better)
    if better.wins and not (punishment.wins and len(punishment.cells) < len(better.cells)):
        name, details, fork = _win(better)
        details = {"move": slip.move, "better": better.cells[0], **details}
        return Reason(Kind.MISSES_WIN, f"coach.caro.missed_{name}", details, fork)
    if not punishment.wins:
        return _initiative(slip, punishment, better)
    name, details, fork = _win(punishment)
    details = {"move": slip.move, "reply": punishment.cells[0], **details}
    name = name if slip.proved else "attack"
    advice = "coach.caro.advice_to_win" if better.wins else "coach.advice"
    kind = _KINDS.get(name, Kind.ALLOWS_WIN)
    return Reason(kind, f"coach.caro.allows_{name}", details, fork, advice)


def oversight(board: Board, cell: str, reply: str) -> Phrase | None:
    """Name the four or open three that a move made no attempt to stop, if the reply used it."""
    line = Line(board, (cell, reply))
    blocked = max((row.shape for row in rows_made(board, cell, own=False)), default=Shape.NOTHING)
    if line.shape(1) < Shape.OPEN_FOUR or max(line.shape(0), blocked) >= Shape.FOUR:
        return None
    name = "four" if line.shape(1) == Shape.FIVE else "three"
    return phrase(f"coach.caro.{name}_on", stones=", ".join(line.rows(1)[0].stones))


def blow(board: Board, cell: str) -> Phrase | None:
    line = Line(board, [cell])
    return None if line.fork() is None else _fork_name(line.rows(0))


def _win(line: Line) -> tuple[str, dict[str, object], tuple[str, ...]]:
    """Name how a line wins, with the details for its sentence and the cells of its fork."""
    if (shape := line.shape(0)) >= Shape.OPEN_FOUR:
        name = "five" if shape == Shape.FIVE else "open_four"
        return name, {"stones": ", ".join(line.rows(0)[0].stones)}, ()
    if (ply := line.fork()) is None:
        return "win", {"last": line.cells[-1]}, ()
    rows = line.rows(ply)[:2]
    fork = tuple(dict.fromkeys([line.cells[ply], *rows[0].stones, *rows[1].stones]))
    return "win_by_fork" if ply else "fork", {"cell": fork[0], "fork": _fork_name(rows)}, fork


def _fork_name(rows: list[Row]) -> Phrase:
    return phrase(f"coach.caro.{_FORKS[rows[0].shape, rows[1].shape]}")


def _initiative(slip: Slip[Board, str], punishment: Line, better: Line) -> Reason:
    def said(name: str, **details: object) -> Reason:
        return Reason(Kind.LOSES_INITIATIVE, f"coach.caro.{name}", {"move": slip.move, **details})

    def threat(line: Line, ply: int) -> Phrase:
        return phrase(f"coach.caro.{'three' if line.shape(ply) == Shape.THREE else 'four'}")

    if threats := punishment.threats():
        first = threats[0]
        return said("hands_over", cell=punishment.cells[first], threat=threat(punishment, first))
    if (threats := better.threats()) and not rows_made(slip.position, slip.move):
        first = threats[0]
        name = "lets_off_later" if first else "lets_off"
        cell = better.cells[first]
        return said(name, better=better.cells[0], cell=cell, threat=threat(better, first))
    return said("slow")
