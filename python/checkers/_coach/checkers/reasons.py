"""Reading the reason for a checkers mistake off its two lines."""

from checkers import Move, Position, Side
from checkers._catalogue import Phrase, phrase
from checkers._coach.checkers.line import Line, must_jump, par_of
from checkers._coach.judge import Slip
from checkers._coach.reason import Kind, Reason

_BACK_ROWS = {Side.BLACK: range(1, 5), Side.WHITE: range(29, 33)}
_SOON = 3
"""A move after this ply is said to come later."""


def reason(slip: Slip[Position, Move]) -> Reason:
    played = Line(slip.position, (slip.move, *slip.punishment))
    better = Line(slip.position, slip.better)
    loss, gain = _loss(played, better), _gain(played, better)
    return loss or gain or _king(played, better) or _weakening(played, better)


def _reason(kind: Kind, name: str, played: Line, **details: object) -> Reason:
    return Reason(kind, f"coach.checkers.{name}", {"move": played.moves[0], **details})


def _haul(count: int, given: int) -> Phrase:
    return phrase(f"coach.checkers.{'trade' if given else 'free'}", count=count, given=given)


def _when(line: Line, ply: int) -> Phrase:
    return phrase(f"coach.checkers.{'later' if ply > _SOON else 'soon'}", move=line.moves[ply])


def _loss(played: Line, better: Line) -> Reason | None:
    end = played.positions[-1]
    if played.balances[-1] >= min(par_of(played, better), better.balances[-1]):
        if end.turn == played.positions[0].turn and not end.legal_moves():
            return _reason(Kind.TRAPPED, "no_move", played, last=played.moves[-1])
        return None
    if played.balances[-1] >= 0:
        taken = played.taken - len(played.moves[0].captures)
        name, reply = "wrong_jump" if taken else "wrong_jump_back", played.moves[1]
        return _reason(Kind.GIVES_PIECE, name, played, reply=reply, count=played.lost, given=taken)
    haul, first = _haul(played.lost, played.taken), _first_capture(played)
    if first <= 1:
        return _reason(Kind.GIVES_PIECE, "gives", played, reply=played.moves[1], haul=haul)
    before = played.moves[first - 1]
    if first % 2 == 0:
        return _reason(Kind.ALLOWS_SHOT, "shot", played, offer=_when(played, first - 1), haul=haul)
    position, attack = played.positions[first - 1], _when(played, first - 2)
    for square in played.moves[first].captures:
        stood = before.path[0] if square == before.path[-1] else square
        if all(_can_be_taken(position, move, stood) for move in position.legal_moves()):
            return _reason(Kind.TRAPPED, "trapped", played, attack=attack, square=stood, haul=haul)
    if all(must_jump(position.play(move)) for move in position.legal_moves()):
        return _reason(Kind.TRAPPED, "no_safe_move", played, attack=attack, haul=haul)
    return _reason(Kind.GIVES_PIECE, "gives_later", played, reply=played.moves[1], haul=haul)


def _gain(played: Line, better: Line) -> Reason | None:
    end, start = better.positions[-1], better.moves[0]
    if end.turn != better.positions[0].turn and not end.legal_moves():
        return _reason(Kind.MISSES_SHOT, "missed_win", played, better=start)
    if better.balances[-1] <= max(par_of(played, better), played.balances[-1]):
        return None
    haul, first = _haul(better.taken, better.lost), _first_capture(better)
    is_behind = better.lead < 0
    name = "missed_shot" if first == 1 else "missed_regain" if is_behind else "missed_gain"
    return _reason(Kind.MISSES_SHOT, name, played, better=start, haul=haul)


def _king(played: Line, better: Line) -> Reason | None:
    crownings = played.crownings(own=False)
    if len(crownings) <= len(better.crownings(own=False)):
        return None
    return _reason(Kind.ALLOWS_KING, "king", played, square=played.moves[crownings[-1]].path[-1])


def _weakening(played: Line, better: Line) -> Reason:
    start = played.positions[0]
    guards = set(_BACK_ROWS[start.turn]) - set(start.kings)
    opens = played.moves[0].path[0] in guards and better.moves[0].path[0] not in guards
    return _reason(Kind.WEAKENS, "back_row" if opens else "weakens", played)


def _first_capture(line: Line) -> int:
    """The ply that starts the exchange after which the pieces are no longer even."""
    start = max((ply for ply in line.rests if line.balances[ply] == 0), default=0)
    return next(ply for ply in range(start, len(line.moves)) if line.moves[ply].captures)


def _can_be_taken(position: Position, move: Move, square: int) -> bool:
    """Whether the piece on the square can be jumped after the move, wherever it then stands."""
    now = move.path[-1] if move.path[0] == square else square
    return any(now in reply.captures for reply in position.play(move).legal_moves())
