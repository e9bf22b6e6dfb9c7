"""Finding the legal moves that a game's written moves stand for."""

import functools
from dataclasses import dataclass

from checkers import Move, Position
from checkers._records.fault import Fault, fault
from checkers._records.pdn_scan import Script
from checkers._records.pdn_tokens import squares_of

Path = tuple[int, ...]


@dataclass(slots=True)
class Line:
    moves: list[Move]
    end: Position
    fault: Fault | None
    reach: int
    """How many of the written moves some reading gets through."""


@functools.lru_cache(maxsize=4096)
def _whole_move(written: str) -> Move | None:
    try:
        return Move("-".join(map(str, squares_of(written))))
    except ValueError:
        return None


def follow(script: Script, position: Position, index: int = 0, ply: int = 1) -> Line:
    """Play the written moves from `index` on. A short capture is tried every way that it fits."""
    moves: list[Move] = []
    while index < len(script.moves):
        whole = _whole_move(script.moves[index])
        try:
            position = position.play(whole or "")
        except ValueError:
            pass
        else:
            moves.append(whole)  # type: ignore[arg-type]
            index += 1
            continue
        path, after = _joined_hops(script.moves, index)
        fits = _fitting(position, path)
        if len(fits) != 1:
            rest = _settle(script, position, fits, index, after, ply + len(moves))
            return Line(moves + rest.moves, rest.end, rest.fault, rest.reach)
        moves.append(fits[0])
        position, index = position.play(fits[0]), after
    return Line(moves, position, script.fault, index)


def _joined_hops(written: list[str], index: int) -> tuple[Path, int]:
    """The opponent cannot move from where a piece has just landed, so such a move is a next hop."""
    path, after = squares_of(written[index]), index + 1
    for hop in map(squares_of, written[after : after + 12]):
        if hop[0] != path[-1]:
            break
        path, after = path + hop[1:], after + 1
    return path, after


def _fitting(position: Position, path: Path) -> list[Move]:
    def abbreviates(full: Path) -> bool:
        rest = iter(full[1:-1])
        return (full[0], full[-1]) == (path[0], path[-1]) and all(at in rest for at in path[1:-1])

    fits = [move for move in position.legal_moves() if abbreviates(move.path)]
    return [move for move in fits if move.path == path] or fits


def _settle(
    script: Script, position: Position, fits: list[Move], index: int, after: int, ply: int
) -> Line:
    written = " ".join(script.moves[index].split())[:40]
    where = {"line": script.move_lines[index], "ply": ply, "move": written}
    if not fits:
        cause = _cause(position, written, _joined_hops(script.moves, index)[0])
        legal = position.legal_moves()
        kind = "must_capture" if legal and legal[0].captures else "illegal"
        choices = ", ".join(map(str, legal[:4]))
        return Line([], position, fault(kind, cause=cause, legal=choices, **where), index)
    lines = {move: follow(script, position.play(move), after, ply + 1) for move in fits}
    reach = max(line.reach for line in lines.values())
    best = [move for move, line in lines.items() if line.reach == reach]
    if len(best) > 1:
        choices = " or ".join(map(str, best))
        return Line([], position, fault("ambiguous", fits=choices, **where), reach)
    line = lines[best[0]]
    return Line(best + line.moves, line.end, line.fault, reach)


def _cause(position: Position, written: str, path: Path) -> str:
    """Let the engine name the rule that the move breaks."""
    if not all(1 <= square <= 32 for square in path):
        hint = ", as on the 10x10 board of another variant" if 32 < max(path) <= 50 else ""
        return f"{written} is illegal: it has a square that is not one of the 32{hint}"
    numeric = "-".join(map(str, path))
    try:
        position.play(numeric)
    except ValueError as error:
        return str(error).replace(numeric, written, 1)
    raise AssertionError(f"{written} fits no move, yet the engine plays it")
