"""Reading the reason for a Caro mistake off its two lines."""

from checkers._catalogue import Phrase, phrase
from checkers._coach.caro.line import Line
from checkers._coach.caro.shapes import Row, Shape
from checkers._coach.judge import Slip
from checkers._coach.reason import Kind, Reason
from checkers.caro import Board

_FORKS = {
    (Shape.THREE, Shape.THREE): "two_threes",
    (Shape.FOUR, Shape.THREE): "four_three",
    (Shape.FOUR, Shape.FOUR): "two_fours",
}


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
    if not slip.proved:
        return Reason(Kind.ALLOWS_WIN, "coach.caro.allows_attack", details, fork)
    kinds = {
        "five": Kind.IGNORES_THREAT,
        "open_four": Kind.IGNORES_THREAT,
        "fork": Kind.ALLOWS_FORK,
    }
    return Reason(kinds.get(name, Kind.ALLOWS_WIN), f"coach.caro.allows_{name}", details, fork)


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
    if threats := better.threats():
        first = threats[0]
        name = "lets_off_later" if first else "lets_off"
        cell = better.cells[first]
        return said(name, better=better.cells[0], cell=cell, threat=threat(better, first))
    return said("slow")
