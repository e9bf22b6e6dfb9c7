"""Finding the mistakes of a Caro game.

Every position gets a glance and a first try at a proof. Before each win, a defence is looked for:
if there is none, the win is carried back a move. What is left of the budget goes to Hard's own
search for the likeliest other wins, and to confirming the worst falls that no proof explains.
Last, the wins are shortened, to show the oversights.
"""

from collections.abc import Callable, Iterable, Sequence

from checkers._cells import RowKind
from checkers._coach.caro import engine as budgets
from checkers._coach.caro.engine import Engine, Evaluation
from checkers._coach.caro.line import FIVE_MOVES, THREE_MOVES, CaroLine
from checkers._coach.caro.threats import faced, is_fork, made_by
from checkers._coach.chances import LEAST_FALL, LOST, WON, Size
from checkers._coach.game_coach import BadMove, Findings
from checkers._coach.pool import SearchPool
from checkers.caro import Board

PROMISING = 300
"""Below this score a quick try at a proof is enough."""
SMALLEST_FALL = LEAST_FALL[Size.INACCURACY]
UNPROVED_FALL = 100
"""Scores swing more from ply to ply than in checkers, so a smaller fall may be noise."""
PLY_NODES = 115_000
"""What a review may spend for each ply that a glance does not decide. The proofs come first."""
FEWEST_PLIES = 40
"""A shorter game gets the nodes for the plies that it lacks, too."""
RESERVED_NODES = 250_000
"""Shortening the wins that are shown gets these even when nothing is left."""
LONG_PROOF_NODES = 650_000
"""About what Hard's search for a likely win takes, with the defence that it may call for."""
CONFIRMING_NODES = 250_000
"""About what it takes to confirm one fall that no proof explains."""
DEFENCE_NODES = 60_000
"""A defence gets these even when nothing is left: a plain threat has cheap refutations."""


def examine(
    boards: Sequence[Board], moves: Sequence[str], pool: SearchPool
) -> Findings[Board, str]:
    examination = _Examination(boards, moves, pool)
    examination.prove()
    examination.follow_proofs()
    examination.prove_likely_wins()
    examination.follow_proofs()
    examination.confirm_falls()
    examination.follow_proofs()
    examination.shorten_wins()
    return examination.findings()


class _Examination:
    """What is known of each position, and which questions have been put about it."""

    def __init__(self, boards: Sequence[Board], moves: Sequence[str], pool: SearchPool) -> None:
        self.boards, self.moves, self.pool = boards, moves, pool
        self.engine = Engine(pool.stop)
        self.plies = range(len(moves))
        self.evaluations = pool.each(
            lambda ply: self.engine.searched(boards[ply], budgets.GLANCE_NODES),
            range(len(boards)),
            0.15,
        )
        lacking = max(FEWEST_PLIES - len(moves), 0)
        self.nodes = PLY_NODES * (sum(map(self.is_open, self.plies)) + lacking)
        self.deep_wins: set[int] = set()
        """Those that took hindsight or a long search. A defence to one is checked more deeply."""
        self.defended: set[int] = set()
        self.confirmed: set[int] = set()

    @property
    def spare_nodes(self) -> int:
        """Read only between rounds of questions, where it does not depend on the threads."""
        return self.nodes - self.engine.spent

    def is_won(self, ply: int) -> bool:
        return ply in self.evaluations and self.evaluations[ply].chances == WON

    def is_open(self, ply: int) -> bool:
        return bool(self.evaluations[ply].line) and LOST < self.evaluations[ply].chances < WON

    def played(self, ply: int) -> Evaluation:
        return self.evaluations[ply + 1].before(self.moves[ply])

    def fall(self, ply: int) -> int:
        own = self.evaluations[ply]
        return 0 if own.line[0] == self.moves[ply] else own.chances - self.played(ply).chances

    def ask(
        self, question: Callable[[int], Evaluation | None], plies: Iterable[int], share: float = 0.2
    ) -> bool:
        """Take each answer in place of what was known, and tell whether anything was asked."""
        answers = self.pool.each(question, sorted(plies), share)
        self.evaluations |= {ply: answer for ply, answer in answers.items() if answer}
        return bool(answers)

    def prove(self) -> None:
        def proof(ply: int) -> Evaluation | None:
            is_promising = self.evaluations[ply].score >= PROMISING
            nodes = budgets.FIRST_PROOF_NODES if is_promising else budgets.QUICK_PROOF_NODES
            return self.engine.proved_win(self.boards[ply], nodes)

        self.ask(proof, filter(self.is_open, self.evaluations), 0.25)

    def prove_likely_wins(self) -> None:
        scores = {ply: it.score for ply, it in self.evaluations.items() if self.is_open(ply)}
        likely = [ply for ply, score in scores.items() if score >= budgets.LIKELY_WIN]
        likely.sort(key=lambda ply: -scores[ply])
        del likely[max(self.spare_nodes // LONG_PROOF_NODES, 0) :]
        self.ask(lambda ply: self.engine.proved_win(self.boards[ply], None), likely, 0.4)
        self.deep_wins |= set(filter(self.is_won, likely))

    def defend(self, plies: Iterable[int]) -> bool:
        def defence(ply: int) -> Evaluation:
            failed = self.played(ply) if self.is_won(ply + 1) else None
            return self.engine.defence(self.boards[ply], failed, ply + 1 in self.deep_wins, share)

        def firm_proof(ply: int) -> Evaluation | None:
            return self.engine.proved_win(self.boards[ply], budgets.PROOF_NODES)

        wanted = set(filter(self.is_open, plies)) - self.defended
        self.defended |= wanted
        self.ask(firm_proof, (ply + 1 for ply in wanted if not self.evaluations[ply + 1].proved))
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
            own = self.evaluations[ply]
            if self.evaluations[ply + 1].chances == LOST and not self.is_won(ply):
                self.evaluations[ply] = self.played(ply)
                self.deep_wins.add(ply)
            elif own.line[0] == move and self.is_open(ply + 1) and not self.is_open(ply):
                self.evaluations[ply + 1] = Evaluation(
                    WON - own.chances, own.line[1:], proved=own.proved
                )

    def confirm_falls(self) -> None:
        """The more a game has cost in proofs, the less it needs these, and the fewer it gets."""

        def deeper(ply: int) -> Evaluation:
            return self.engine.searched(self.boards[ply], budgets.DEEP_NODES)

        falls = sorted(filter(self.loses_initiative, self.plies), key=lambda ply: -self.fall(ply))
        worst = falls[
            : max(min(1 + len(self.moves) // 20, self.spare_nodes // CONFIRMING_NODES), 0)
        ]
        self.ask(deeper, {ply + 1 for ply in worst} - self.defended)
        self.defend(filter(self.loses_initiative, worst))
        self.confirmed = set(filter(self.loses_initiative, worst)) & self.defended

    def loses_initiative(self, ply: int) -> bool:
        """Whether the chances fall without a proof, and an early threat in a line shows why."""
        if not (self.is_open(ply) and self.is_open(ply + 1) and self.fall(ply) >= UNPROVED_FALL):
            return False
        better, punishment = (
            CaroLine(self.boards[each], self.evaluations[each].line[:3]).threats()
            for each in (ply, ply + 1)
        )
        return bool(punishment or (better and not made_by(self.boards[ply], self.moves[ply])))

    def shorten_wins(self) -> None:
        """Look for a win of at most five moves wherever a longer one is known."""

        def short_win(ply: int) -> Evaluation | None:
            board, plies = self.boards[ply], len(self.evaluations[ply].line) - 2
            line = self.engine.win_within(board, board.turn, min(plies, FIVE_MOVES))
            return Evaluation(WON, line) if line else None

        won = filter(self.is_won, self.evaluations)
        self.ask(short_win, (ply for ply in won if len(self.evaluations[ply].line) > 3))

    def is_costly(self, ply: int) -> bool:
        if self.is_won(ply) or self.is_won(ply + 1):
            return self.fall(ply) >= SMALLEST_FALL
        return ply in self.confirmed and self.loses_initiative(ply)

    def misses_short_win(self, ply: int) -> bool:
        """Whether a win of three moves was passed over for a slower one.

        A four or a fork keeps the opponent answering, so it misses nothing but five in a row.
        """
        line, made = self.evaluations[ply].line, made_by(self.boards[ply], self.moves[ply])
        if not (self.is_won(ply) and len(line) <= THREE_MOVES and line[0] != self.moves[ply]):
            return False
        if len(line) == 1:
            return not (made and made[0].kind == RowKind.FIVE)
        return not (is_fork(made) or (made and made[0].kind >= RowKind.FOUR))

    def hastens_loss(self, ply: int) -> BadMove[Board, str] | None:
        """In a lost game, find whether a move loses within five moves, and another does not."""
        board, cell, win = self.boards[ply], self.moves[ply], self.evaluations[ply + 1]
        if self.evaluations[ply].chances != LOST or not self.is_won(ply + 1):
            return None
        punishment = self.engine.without_delays(self.boards[ply + 1], win.line)
        if len(punishment) > FIVE_MOVES or not win.proved:
            return None
        better = self.engine.lasting_defence(board, self.evaluations[ply].line[0])
        if better is None or better.line[0] == cell:
            return None
        return BadMove(board, cell, punishment, better.line, is_lost_anyway=True)

    def is_good_move(self, ply: int) -> bool:
        """Whether a move is a fork that wins, or the only block of an open three that holds."""
        board, cell, left = self.boards[ply], self.moves[ply], self.played(ply).chances
        if is_fork(made_by(board, cell)):
            return left == WON
        blocks = [row.answers for row in faced(board) if row.kind == RowKind.OPEN_THREE]
        if left == LOST or len(blocks) != 1 or cell not in blocks[0]:
            return False
        barred = {cell, *board.forbidden()}
        others = [board.play(each) for each in blocks[0] if each not in barred]
        nodes = budgets.QUICK_PROOF_NODES
        return bool(others) and all(self.engine.proved_win(each, nodes) for each in others)

    def findings(self) -> Findings[Board, str]:
        costly = set(filter(self.is_costly, self.plies))
        # A long proof may be spent on each of them, but all together must not cost much more.
        share = max(self.spare_nodes, RESERVED_NODES) // max(len(costly), 1)
        nodes = min(share, budgets.SHORTEST_PROOF_NODES)
        told = sorted({each for ply in costly for each in (ply, ply + 1)})
        self.ask(
            lambda it: self.engine.shortened(self.boards[it], self.evaluations[it], nodes), told
        )

        def judged(ply: int) -> BadMove[Board, str] | None:
            if ply not in costly and not self.misses_short_win(ply):
                return self.hastens_loss(ply)
            return _bad_move(self.boards[ply], self.played(ply), self.evaluations[ply], self.engine)

        is_good = self.pool.each(self.is_good_move, self.plies, 0.3)
        bad_moves = {ply: it for ply, it in self.pool.each(judged, self.plies, 1).items() if it}
        chances = [self.evaluations[ply].chances for ply in range(len(self.boards))]
        end, line = self.boards[-1], self.evaluations[len(self.moves)].line
        outlook = CaroLine(end, self.engine.without_delays(end, line)).cut_as_attack()
        return Findings(chances, bad_moves, list(filter(is_good.get, self.plies)), outlook)


def _bad_move(
    board: Board, played: Evaluation, best: Evaluation, engine: Engine
) -> BadMove[Board, str]:
    cell = played.line[0]
    punishment, better = (
        CaroLine(start, engine.without_delays(start, line))
        for start, line in [(board.play(cell), played.line[1:]), (board, best.line)]
    )
    return BadMove(
        board,
        cell,
        punishment.cut_as_defence() if better.wins else punishment.cut_as_attack(),
        better.cut_as_defence() if punishment.wins else better.cut_as_attack(),
        played.proved,
    )
