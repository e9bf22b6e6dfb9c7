"""The engine's opinion of a finished game."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from threading import Event

import checkers
from checkers import Move, Position, caro
from checkers.app.replay import CaroReplay, CheckersReplay, Replay

DECISIVE = 500
"""Scores are cut off here: between two winning moves, neither throws anything away."""
SMALLEST_MISTAKE = 40
MOST_MISTAKES = 5


class Verdict(StrEnum):
    MISTAKE = "mistake"
    FIRST_WIN = "first_win"
    MISSED_WIN = "missed_win"


@dataclass(frozen=True)
class Remark:
    verdict: Verdict
    better: Move | str
    loss: int = 0


@dataclass(frozen=True)
class Opinion:
    """Of one position."""

    score: int
    """For the side to move."""
    best: Move | str | None


@dataclass(frozen=True)
class Review:
    scores: list[int]
    """Of each position, for the replay's own player."""
    remarks: dict[int, Remark]
    """By the number of moves played. One about a move stands after it."""


def opinions(replay: Replay, stop: Event) -> Iterator[Opinion]:
    """Judge each position in turn, the last included."""
    if isinstance(replay, CheckersReplay):
        return (_judge_position(position, stop) for position in replay.positions)
    return (_judge_board(board, stop) for board in replay.boards)


def conclude(replay: Replay, judged: list[Opinion]) -> Review:
    if isinstance(replay, CheckersReplay):
        first, remarks = replay.positions[0].turn == replay.player, _mistakes(replay, judged)
    else:
        first, remarks = replay.player == caro.Side.X, _proved_wins(replay, judged)
        judged = _with_losses(judged)
    signs = (1, -1) if first else (-1, 1)
    return Review([each.score * signs[index % 2] for index, each in enumerate(judged)], remarks)


def _judge_position(position: Position, stop: Event) -> Opinion:
    if not position.legal_moves():
        return Opinion(-DECISIVE, None)
    if position.outcome():  # A draw by our rule, which a record may play on from.
        return Opinion(0, None)
    found = checkers.search(position, stop=stop)
    return Opinion(max(-DECISIVE, min(found.score, DECISIVE)), found.move)


def _judge_board(board: caro.Board, stop: Event) -> Opinion:
    if outcome := board.outcome():
        return Opinion(-DECISIVE if outcome.winner else 0, None)
    win = caro.find_win(board, stop=stop)
    return Opinion(DECISIVE, win.move) if win else Opinion(0, None)


def _mistakes(replay: CheckersReplay, judged: list[Opinion]) -> dict[int, Remark]:
    found = {}
    for index, played in enumerate(replay.record.moves):
        best, loss = judged[index].best, judged[index].score + judged[index + 1].score
        if best and best != played and loss >= SMALLEST_MISTAKE:
            found[index + 1] = Remark(Verdict.MISTAKE, best, loss)
    worst = sorted(found, key=lambda index: -found[index].loss)[:MOST_MISTAKES]
    return {index: found[index] for index in sorted(worst)}


def _proved_wins(replay: CaroReplay, judged: list[Opinion]) -> dict[int, Remark]:
    remarks: dict[int, Remark] = {}
    for index, opinion in enumerate(judged):
        if opinion.best is None:
            continue
        if not remarks:
            remarks[index] = Remark(Verdict.FIRST_WIN, opinion.best)
        strayed = replay.board.moves[index : index + 1] not in ((), (opinion.best,))
        if strayed and _is_let_go(judged[index + 1 : index + 3]):
            remarks[index + 1] = Remark(Verdict.MISSED_WIN, opinion.best)
    return remarks


def _with_losses(judged: list[Opinion]) -> list[Opinion]:
    """The prover speaks only for the attacker: between two of its wins, the defender is lost."""
    scores = [0, *(each.score for each in judged), 0]
    return [
        Opinion(-DECISIVE, None) if min(before, after) > 0 >= each.score else each
        for before, each, after in zip(scores, judged, scores[2:], strict=False)
    ]


def _is_let_go(following: list[Opinion]) -> bool:
    """Whether the opponent then has a proved win, or the same side's is gone at its next turn."""
    return following[0].score > 0 or any(again.score <= 0 for again in following[1:])
