"""Finding the mistakes of a Caro game.

A glance at every position proves the plain wins and losses. Around them, and wherever a side looks
well ahead, the prover gets Hard's whole budget. Before each win, a defence is looked for: if there
is none, the win is carried back a move. Last, falls between unproved positions are confirmed.
"""

from collections.abc import Sequence
from threading import Event

from checkers._coach.caro import opinions as engine
from checkers._coach.caro.line import Line
from checkers._coach.caro.opinions import Opinion
from checkers._coach.chances import LEAST_FALL, LOST, WON, Size
from checkers._coach.crew import Shift
from checkers._coach.judge import Findings, Slip
from checkers.caro import Board

PROMISING = 400
"""The score from which a glance is followed by a proof, while the allowance lasts."""
SMALLEST_FALL = LEAST_FALL[Size.INACCURACY]


def examine(boards: Sequence[Board], moves: Sequence[str], shift: Shift) -> Findings[Board, str]:
    inquiry = _Inquiry(boards, moves, shift)
    inquiry.prove_wins()
    inquiry.find_defences()
    inquiry.confirm_falls()
    inquiry.find_defences()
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
    def __init__(self, boards: Sequence[Board], moves: Sequence[str], shift: Shift) -> None:
        self.boards, self.moves, self.shift, self.stop = boards, moves, shift, shift.stop
        self.opinions = shift.each(
            lambda ply: engine.searched(boards[ply], engine.GLANCE_NODES, self.stop),
            range(len(boards)),
            0.35,
        )
        self.plain_wins = {ply for ply in self.opinions if self.is_won(ply)}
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

    def prove_wins(self) -> None:
        """A win is said to be let go only if Hard's whole budget cannot prove it again."""
        promising = [ply for ply, each in self.opinions.items() if each.score >= PROMISING]
        promising.sort(key=lambda ply: -self.opinions[ply].score)
        wanted, tried = promising[: 3 + len(self.moves) // 12], set[int]()
        while True:
            wanted += [ply for ply in self.opinions if self.is_won(ply - 2)]
            wanted += [ply for ply in promising if self.is_won(ply + 2)]
            wanted = sorted(ply for ply in set(wanted) - tried if self.is_open(ply))
            if not wanted:
                return
            wins = self.shift.each(
                lambda ply: engine.proved_win(self.boards[ply], None, self.stop), wanted, 0.25
            )
            self.opinions |= {ply: win for ply, win in wins.items() if win}
            tried.update(wanted)

    def find_defences(self) -> None:
        def win(ply: int) -> Opinion:
            return engine.proved_win(self.boards[ply], engine.PROOF_NODES, self.stop) or self.opinions[ply]

        def defence(ply: int) -> Opinion:
            is_deep = ply + 1 not in self.plain_wins
            return engine.defence(self.boards[ply], self.played(ply), is_deep, self.stop)

        while True:
            self.carry_proofs()
            wanted = [
                ply
                for ply in range(len(self.moves))
                if self.is_won(ply + 1) and self.is_open(ply) and ply not in self.defended
            ]
            if not wanted:
                return
            unproved = [ply + 1 for ply in wanted if not self.opinions[ply + 1].proved]
            self.opinions |= self.shift.each(win, unproved, 0.1)
            self.opinions |= self.shift.each(defence, wanted, 0.4)
            self.defended.update(wanted)

    def carry_proofs(self) -> None:
        """A move that leaves the opponent lost wins, and so does the first of a proved line."""
        for ply, move in enumerate(self.moves):
            own = self.opinions[ply]
            if self.opinions[ply + 1].chances == LOST and not self.is_won(ply):
                self.opinions[ply] = self.played(ply)
            elif self.is_won(ply) and own.line[0] == move and self.is_open(ply + 1):
                self.opinions[ply + 1] = Opinion(LOST, own.line[1:], proved=own.proved)

    def confirm_falls(self) -> None:
        falls = [ply for ply in range(len(self.moves)) if self.is_soft(ply)]
        falls = sorted(filter(self.is_shown, falls), key=lambda ply: -self.fall(ply))
        ends = {ply + step for ply in falls[: 2 + len(self.moves) // 15] for step in (0, 1)}
        self.confirmed = ends | self.defended
        self.opinions |= self.shift.each(
            lambda ply: engine.searched(self.boards[ply], engine.DEEP_NODES, self.stop),
            sorted(ends - self.defended),
            0.9,
        )

    def is_soft(self, ply: int) -> bool:
        """Whether the chances fall here with no proof on either side."""
        return self.is_open(ply) and self.is_open(ply + 1) and self.fall(ply) >= SMALLEST_FALL

    def is_shown(self, ply: int) -> bool:
        """Whether either line has a threat in it. A fall in the score alone teaches nothing."""
        lines = (Line(self.boards[each], self.opinions[each].line) for each in (ply, ply + 1))
        return any(threat <= 2 for line in lines for threat in line.threats())

    def findings(self) -> Findings[Board, str]:
        def is_mistake(ply: int) -> bool:
            if self.is_soft(ply):
                return {ply, ply + 1} <= self.confirmed and self.is_shown(ply)
            is_proved = self.is_won(ply) or self.is_won(ply + 1)
            return is_proved and self.fall(ply) >= SMALLEST_FALL

        def slip(ply: int) -> Slip[Board, str]:
            return _slip(self.boards[ply], self.played(ply), self.opinions[ply], self.stop)

        slips = self.shift.each(slip, filter(is_mistake, range(len(self.moves))), 1)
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
