"""Finding the mistakes of a Caro game.

Every position gets a glance, and then the search by which Hard would prove a win there. Before each
win, a defence is looked for: if there is none, the win is carried back a move. Last, the worst
falls that no proof explains are confirmed.
"""

from collections.abc import Callable, Iterable, Sequence
from threading import Event

from checkers._coach.caro import opinions as engine
from checkers._coach.caro.line import Line
from checkers._coach.caro.opinions import Adviser, Opinion
from checkers._coach.caro.shapes import rows_made
from checkers._coach.chances import LEAST_FALL, LOST, WON, Size
from checkers._coach.crew import Shift
from checkers._coach.judge import Findings, Slip
from checkers.caro import Board

WORSE = 0
"""Below this score a quick proof is enough: Hard itself would try no harder."""
SMALLEST_FALL = LEAST_FALL[Size.INACCURACY]
UNPROVED_FALL = 100
"""Scores swing more from ply to ply than in checkers, so a smaller fall may be noise."""
PLY_NODES = 120_000
"""What a review may spend for each ply, counting at least `FEWEST_PLIES`. The proofs come first."""
FEWEST_PLIES = 60
DEFENCE_NODES = 700_000
"""A defence gets these even when nothing is left: a plain threat has cheap refutations."""


def examine(boards: Sequence[Board], moves: Sequence[str], shift: Shift) -> Findings[Board, str]:
    inquiry = _Inquiry(boards, moves, shift)
    inquiry.prove()
    inquiry.follow_proofs()
    inquiry.confirm_falls()
    inquiry.follow_proofs()
    return inquiry.findings()


def refute(
    slip: Slip[Board, str], cell: str, best: int, stop: Event | None
) -> Slip[Board, str] | None:
    after, adviser = slip.position.play(cell), Adviser(stop)
    if best == WON and after.outcome() is None:
        tried = adviser.defence(after, None, False).before(cell)
    else:
        tried = adviser.after_move(slip.position, cell, True)
    if best - tried.chances < SMALLEST_FALL and tried.score > -engine.HOPELESS:
        return None
    return _slip(slip.position, tried, Opinion(best, slip.better), adviser)


class _Inquiry:
    """What is known of each position, and which questions have been put about it."""

    def __init__(self, boards: Sequence[Board], moves: Sequence[str], shift: Shift) -> None:
        self.boards, self.moves, self.shift = boards, moves, shift
        self.adviser = Adviser(shift.stop)
        self.plies = range(len(moves))
        self.opinions = shift.each(
            lambda ply: self.adviser.searched(boards[ply], engine.GLANCE_NODES),
            range(len(boards)),
            0.15,
        )
        self.carried: set[int] = set()
        """The wins that only hindsight has shown. A defence to one is checked more deeply."""
        self.defended: set[int] = set()
        self.confirmed: set[int] = set()

    @property
    def spare_nodes(self) -> int:
        """Read only between rounds of questions, where it does not depend on the threads."""
        return PLY_NODES * max(len(self.moves), FEWEST_PLIES) - self.adviser.spent

    def is_won(self, ply: int) -> bool:
        return ply in self.opinions and self.opinions[ply].chances == WON

    def is_open(self, ply: int) -> bool:
        return bool(self.opinions[ply].line) and LOST < self.opinions[ply].chances < WON

    def played(self, ply: int) -> Opinion:
        return self.opinions[ply + 1].before(self.moves[ply])

    def fall(self, ply: int) -> int:
        own = self.opinions[ply]
        return 0 if own.line[0] == self.moves[ply] else own.chances - self.played(ply).chances

    def ask(
        self, question: Callable[[int], Opinion | None], plies: Iterable[int], share: float = 0.2
    ) -> bool:
        """Take each answer in place of what was known, and tell whether anything was asked."""
        answers = self.shift.each(question, sorted(plies), share)
        self.opinions |= {ply: answer for ply, answer in answers.items() if answer}
        return bool(answers)

    def prove(self) -> None:
        def proof(ply: int) -> Opinion | None:
            nodes = engine.QUICK_PROOF_NODES if self.opinions[ply].score < WORSE else None
            return self.adviser.proved_win(self.boards[ply], nodes)

        self.ask(proof, filter(self.is_open, self.opinions), 0.6)

    def defend(self, plies: Iterable[int]) -> bool:
        def defence(ply: int) -> Opinion:
            failed = self.played(ply) if self.is_won(ply + 1) else None
            return self.adviser.defence(self.boards[ply], failed, ply + 1 in self.carried, share)

        def firm_proof(ply: int) -> Opinion | None:
            return self.adviser.proved_win(self.boards[ply], engine.PROOF_NODES)

        wanted = set(filter(self.is_open, plies)) - self.defended
        self.defended |= wanted
        self.ask(firm_proof, (ply + 1 for ply in wanted if not self.opinions[ply + 1].proved))
        share = max(self.spare_nodes // (len(wanted) + 1), DEFENCE_NODES)
        return self.ask(defence, wanted)

    def follow_proofs(self) -> None:
        """Go on until the move before each win has a defence, or is known to have none."""
        self.carry_proofs()
        while self.defend(ply for ply in self.plies if self.is_won(ply + 1)):
            self.carry_proofs()

    def carry_proofs(self) -> None:
        """A move that leaves the opponent lost wins, and a proof holds along its own line."""
        for ply, move in enumerate(self.moves):
            own = self.opinions[ply]
            if self.opinions[ply + 1].chances == LOST and not self.is_won(ply):
                self.opinions[ply] = self.played(ply)
                self.carried.add(ply)
            elif own.line[0] == move and self.is_open(ply + 1) and not self.is_open(ply):
                self.opinions[ply + 1] = Opinion(WON - own.chances, own.line[1:], proved=own.proved)

    def confirm_falls(self) -> None:
        """The more a game has cost in proofs, the less it needs these, and the fewer it gets."""

        def deeper(ply: int) -> Opinion:
            return self.adviser.searched(self.boards[ply], engine.DEEP_NODES)

        falls = sorted(filter(self.loses_initiative, self.plies), key=lambda ply: -self.fall(ply))
        worst = falls[: max(min(1 + len(self.moves) // 20, self.spare_nodes // DEFENCE_NODES), 0)]
        self.ask(deeper, {ply + 1 for ply in worst} - self.defended)
        self.defend(filter(self.loses_initiative, worst))
        self.confirmed = set(filter(self.loses_initiative, worst)) & self.defended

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
            return _slip(self.boards[ply], self.played(ply), self.opinions[ply], self.adviser)

        slips = self.shift.each(slip, filter(is_mistake, self.plies), 1)
        return Findings([self.opinions[ply].chances for ply in range(len(self.boards))], slips)


def _slip(board: Board, played: Opinion, best: Opinion, adviser: Adviser) -> Slip[Board, str]:
    cell = played.line[0]
    punishment, better = (
        Line(start, adviser.without_delays(start, line))
        for start, line in [(board.play(cell), played.line[1:]), (board, best.line)]
    )
    return Slip(
        board,
        cell,
        punishment.of_defence() if better.wins else punishment.of_attack(),
        better.of_defence() if punishment.wins else better.of_attack(),
        played.proved,
    )
