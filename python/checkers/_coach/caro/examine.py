"""Finding the mistakes of a Caro game.

A glance at every position proves the plain wins and losses. Around them, and wherever a side looks
well ahead, the prover gets Hard's whole budget. Before each win, a defence is looked for: if there
is none, the win is carried back a move. Last, the worst falls that no proof explains are confirmed.
"""

from collections.abc import Callable, Iterable, Sequence
from threading import Event

from checkers._coach.caro import opinions as engine
from checkers._coach.caro.line import Line
from checkers._coach.caro.opinions import Opinion
from checkers._coach.caro.shapes import rows_made
from checkers._coach.chances import LEAST_FALL, LOST, WON, Size
from checkers._coach.crew import Shift
from checkers._coach.judge import Findings, Slip
from checkers.caro import Board

PROMISING = 250
"""The score from which a position is worth Hard's whole budget."""
SMALLEST_FALL = LEAST_FALL[Size.INACCURACY]
UNPROVED_FALL = 100
"""Scores swing more from ply to ply than in checkers, so a smaller fall may be noise."""


def examine(boards: Sequence[Board], moves: Sequence[str], shift: Shift) -> Findings[Board, str]:
    inquiry = _Inquiry(boards, moves, shift)
    inquiry.look_for_wins()
    inquiry.follow_proofs()
    inquiry.confirm_falls()
    inquiry.follow_proofs()
    return inquiry.findings()


def refute(
    slip: Slip[Board, str], cell: str, best: int, stop: Event | None
) -> Slip[Board, str] | None:
    after = slip.position.play(cell)
    if best == WON and after.outcome() is None:
        tried = engine.defence(after, None, False, stop).before(cell)
    else:
        tried = engine.after_move(slip.position, cell, True, stop)
    if best - tried.chances < SMALLEST_FALL and tried.score > -engine.HOPELESS:
        return None
    return _slip(slip.position, tried, Opinion(best, slip.better), stop)


class _Inquiry:
    """What is known of each position, and which questions have been put about it."""

    def __init__(self, boards: Sequence[Board], moves: Sequence[str], shift: Shift) -> None:
        self.boards, self.moves, self.shift, self.stop = boards, moves, shift, shift.stop
        self.plies = range(len(moves))
        self.opinions = shift.each(
            lambda ply: engine.searched(boards[ply], engine.GLANCE_NODES, self.stop),
            range(len(boards)),
            0.35,
        )
        self.plain_wins = set(filter(self.is_won, self.opinions))
        self.tried_for_win: set[int] = set()
        self.defended: set[int] = set()
        self.confirmed: set[int] = set()

    def is_won(self, ply: int) -> bool:
        return ply in self.opinions and self.opinions[ply].chances == WON

    def is_open(self, ply: int) -> bool:
        return bool(self.opinions[ply].line) and LOST < self.opinions[ply].chances < WON

    def played(self, ply: int) -> Opinion:
        return self.opinions[ply + 1].before(self.moves[ply])

    def fall(self, ply: int) -> int:
        own = self.opinions[ply]
        return 0 if own.line[0] == self.moves[ply] else own.chances - self.played(ply).chances

    def ask(self, question: Callable[[int], Opinion | None], plies: Iterable[int]) -> bool:
        """Take each answer in place of what was known, and tell whether anything was asked."""
        answers = self.shift.each(question, sorted(plies), 0.2)
        self.opinions |= {ply: answer for ply, answer in answers.items() if answer}
        return bool(answers)

    def look_for_wins(self) -> None:
        """The best positions get Hard's whole budget, and other good ones a quick proof."""
        good = [ply for ply in self.opinions if self.is_open(ply) and self.opinions[ply].score >= 0]
        good.sort(key=lambda ply: -self.opinions[ply].score)
        allowance = 3 + len(self.moves) // 6
        self.prove(ply for ply in good[:allowance] if self.opinions[ply].score >= PROMISING)
        self.ask(self.quick_proof, set(good) - self.tried_for_win)

    def quick_proof(self, ply: int) -> Opinion | None:
        return engine.proved_win(self.boards[ply], engine.QUICK_PROOF_NODES, self.stop)

    def prove(self, plies: Iterable[int]) -> bool:
        def proof(ply: int) -> Opinion | None:
            if self.opinions[ply].score < 0:  # Hard itself spends no more on such a position.
                return self.quick_proof(ply)
            return engine.proved_win(self.boards[ply], None, self.stop)

        wanted = set(filter(self.is_open, plies)) - self.tried_for_win
        self.tried_for_win |= wanted
        return self.ask(proof, wanted)

    def defend(self, plies: Iterable[int]) -> bool:
        def defence(ply: int) -> Opinion:
            failed = self.played(ply) if self.is_won(ply + 1) else None
            is_deep = failed is not None and ply + 1 not in self.plain_wins
            return engine.defence(self.boards[ply], failed, is_deep, self.stop)

        def firm_proof(ply: int) -> Opinion | None:
            return engine.proved_win(self.boards[ply], engine.PROOF_NODES, self.stop)

        wanted = set(filter(self.is_open, plies)) - self.defended
        self.defended |= wanted
        self.ask(firm_proof, (ply + 1 for ply in wanted if not self.opinions[ply + 1].proved))
        return self.ask(defence, wanted)

    def follow_proofs(self) -> None:
        """Go on until both ends of every fall into or out of a win have had a full search."""

        def may_be_won(ply: int) -> bool:
            was_winning = self.is_won(ply - 2) or (ply > 0 and not self.is_open(ply - 1))
            is_winning = self.is_won(ply + 2) and self.opinions[ply].score >= PROMISING
            return was_winning or is_winning or ply in self.defended

        is_unsettled = True
        while is_unsettled:
            self.carry_proofs()
            is_unsettled = self.prove(filter(may_be_won, self.opinions)) or self.defend(
                ply for ply in self.plies if self.is_won(ply + 1)
            )

    def carry_proofs(self) -> None:
        """A move that leaves the opponent lost wins, and a proof holds along its own line."""
        for ply, move in enumerate(self.moves):
            own = self.opinions[ply]
            if self.opinions[ply + 1].chances == LOST and not self.is_won(ply):
                self.opinions[ply] = self.played(ply)
            elif own.line[0] == move and self.is_open(ply + 1) and not self.is_open(ply):
                self.opinions[ply + 1] = Opinion(WON - own.chances, own.line[1:], proved=own.proved)

    def confirm_falls(self) -> None:
        def deeper(ply: int) -> Opinion:
            return engine.searched(self.boards[ply], engine.DEEP_NODES, self.stop)

        falls = sorted(filter(self.loses_initiative, self.plies), key=lambda ply: -self.fall(ply))
        worst = falls[: 1 + len(self.moves) // 20]
        self.ask(deeper, {ply + 1 for ply in worst} - self.defended)
        self.defend(filter(self.loses_initiative, worst))
        self.confirmed = set(filter(self.loses_initiative, worst)) & self.defended
        self.prove(ply + 1 for ply in self.confirmed)

    def loses_initiative(self, ply: int) -> bool:
        """Whether the chances fall without a proof, and an early threat in a line shows why."""
        if not (self.is_open(ply) and self.is_open(ply + 1) and self.fall(ply) >= UNPROVED_FALL):
            return False
        better, punishment = (
            Line(self.boards[each], self.opinions[each].line[:3]).threats()
            for each in (ply, ply + 1)
        )
        return bool(punishment or (better and not rows_made(self.boards[ply], self.moves[ply])))

    def findings(self) -> Findings[Board, str]:
        def is_mistake(ply: int) -> bool:
            if self.is_won(ply) or self.is_won(ply + 1):
                return self.fall(ply) >= SMALLEST_FALL
            return ply in self.confirmed and self.loses_initiative(ply)

        def slip(ply: int) -> Slip[Board, str]:
            return _slip(self.boards[ply], self.played(ply), self.opinions[ply], self.stop)

        slips = self.shift.each(slip, filter(is_mistake, self.plies), 1)
        return Findings([self.opinions[ply].chances for ply in range(len(self.boards))], slips)


def _slip(board: Board, played: Opinion, best: Opinion, stop: Event | None) -> Slip[Board, str]:
    cell = played.line[0]
    punishment, better = (
        Line(start, engine.without_delays(start, line, stop))
        for start, line in [(board.play(cell), played.line[1:]), (board, best.line)]
    )
    return Slip(
        board,
        cell,
        punishment.of_defence() if better.wins else punishment.of_attack(),
        better.of_defence() if punishment.wins else better.of_attack(),
        played.proved,
    )
