"""Asking the Caro engine what a position is worth, and whether it can be saved."""

from dataclasses import dataclass
from threading import Event

from checkers import caro
from checkers._cells import RowKind
from checkers._coach.caro.line import FIVE_MOVES, THREE_MOVES, CaroLine
from checkers._coach.chances import LEAST_FALL, LEVEL, LOST, WON, Size, from_score
from checkers._coach.game_coach import positions_along
from checkers._coach.names import opponent_of
from checkers.caro import Board, SearchResult, Side

SCALE = 1000
DOUBT = LEAST_FALL[Size.MISTAKE]
"""Without a proof, chances stay this far from the ends. So allowing a forced win is a mistake."""
HOPELESS = 5000
"""From this score on, the search has seen five in a row, though not against every defence."""
DETOUR = 200
"""What a defence gains by taking the attacker's own cell, and loses by being a four."""
LIKELY_WIN = 550
"""Below this score at a glance, Hard hardly ever proves a win."""
GLANCE_NODES = 8_000
DEEP_NODES = 30_000
SEARCH_COST = 2
"""A node of the search counts as this many of the prover, which takes half as long."""
QUICK_PROOF_NODES = 10_000
FIRST_PROOF_NODES = 40_000
PROOF_NODES = 100_000
SHORTEST_PROOF_NODES = 300_000
DEFENCES = (2, 6)
"""How many defences the search ranks at first, and how many if those fail."""


@dataclass(frozen=True, slots=True)
class Evaluation:
    chances: int
    """Of the side to move: WON or LOST if the line ends in five."""
    line: tuple[str, ...]
    score: int = 0
    proved: bool = True
    """False if it is LOST or WON only because the likeliest defences all fail."""

    def before(self, cell: str) -> "Evaluation":
        """What this says of the position one ply earlier, if that cell is played there."""
        return Evaluation(WON - self.chances, (cell, *self.line), -self.score, self.proved)


class Engine:
    """The engine, for any number of threads, with a count of the nodes that it has spent."""

    def __init__(self, stop: Event | None = None) -> None:
        self._stop = stop
        self._costs: list[int] = []
        self._helpers: list[Engine] = []

    @property
    def spent(self) -> int:
        return sum(self._costs) + sum(each.spent for each in self._helpers)

    def searched(self, board: Board, nodes: int) -> Evaluation:
        if outcome := board.outcome():
            return Evaluation(LOST if outcome.winner else LEVEL, ())
        return _evaluation(self._search(board, nodes))

    def proved_win(self, board: Board, nodes: int | None) -> Evaluation | None:
        """Without `nodes`, the win that Hard would announce."""
        line, spent = caro._winning_line(board, nodes, stop=self._stop)
        self._costs.append(spent)
        return Evaluation(WON, line) if line else None

    def win_within(self, board: Board, attacker: Side, plies: int) -> tuple[str, ...]:
        """Return the line of a short win, whoever is to move, or nothing if none is proved."""
        line, _, spent = caro._proof(board, attacker, QUICK_PROOF_NODES, plies, stop=self._stop)
        self._costs.append(spent)
        return line

    def lasting_defence(self, board: Board, known: str) -> Evaluation | None:
        """In a lost position, find a move that holds out for over five moves."""
        attacker = Side(opponent_of(board.turn))
        if self.win_within(board, attacker, FIVE_MOVES + 1):
            return None
        found = self._search(board, GLANCE_NODES, DEFENCES[-1])
        cells = dict.fromkeys([known, found.move, *(it.move for it in found.alternatives)])
        # A four only gains time, so it is the last resort.
        for cell in sorted(cells, key=lambda it: CaroLine(board, [it]).strength(0) >= RowKind.FOUR):
            if not self.win_within(board.play(cell), attacker, FIVE_MOVES):
                return Evaluation(LOST, (cell,))
        return None

    def shortened(self, board: Board, win: Evaluation, nodes: int) -> Evaluation:
        """Prove a win again, and keep the shorter line. The first proof found is often long."""
        if win.chances != WON or len(win.line) <= THREE_MOVES:
            return win
        again = self.proved_win(board, nodes)
        return again if again and len(again.line) <= len(win.line) else win

    def after_move(self, board: Board, cell: str, is_deep: bool) -> Evaluation:
        """Judge a move, trying for a win against it at least as hard as against the mistake."""
        board = board.play(cell)
        reply = self.searched(board, GLANCE_NODES)
        if reply.line and LOST < reply.chances < WON:
            budgets: list[int | None] = [PROOF_NODES if is_deep else FIRST_PROOF_NODES]
            if is_deep or reply.score >= LIKELY_WIN:
                budgets.append(None)
            reply = next(filter(None, (self.proved_win(board, each) for each in budgets)), reply)
        return reply.before(cell)

    def defence(
        self, board: Board, failed: Evaluation | None, is_deep: bool, nodes: int | None = None
    ) -> Evaluation:
        """Find a move against which no win is proved, or else the one that holds out longest.

        `failed` is a move that is already known to lose. No further move is tried once `nodes`
        have gone into refuting others.
        """

        def plainness(found: SearchResult) -> int:
            is_block = failed is not None and (found.move,) == failed.line[1:2]
            is_four = CaroLine(board, [found.move]).strength(0) >= RowKind.FOUR
            return found.score + DETOUR * (is_block - is_four)

        losses = {failed.line[0]: failed} if failed else {}
        refuter = Engine(self._stop)
        self._helpers.append(refuter)
        for lines in DEFENCES:
            found = self._search(board, DEEP_NODES, lines)
            if (best := _evaluation(found)).chances in (LOST, WON):
                return best
            for each in sorted((found, *found.alternatives), key=plainness, reverse=True):
                if each.move in losses or (nodes is not None and refuter.spent >= nodes):
                    continue
                evaluation = _evaluation(each)
                if evaluation.chances != LOST:
                    evaluation = refuter.after_move(board, each.move, is_deep)
                if evaluation.chances == LOST:
                    losses[each.move] = evaluation
                elif min(each.score, evaluation.score) > -HOPELESS:
                    # A four that only puts the end off has a hopeless score, without a proof.
                    return evaluation
        longest = max(losses.values(), key=lambda each: len(each.line), default=None)
        return Evaluation(LOST, longest.line, proved=False) if longest else best

    def without_delays(self, start: Board, cells: tuple[str, ...]) -> tuple[str, ...]:
        """Shorten a winning line by the defender's idle fours, proving the win again without each.

        The most stubborn defence spends every four that it has, which only hides the idea.
        """
        line, ply = CaroLine(start, cells), 1
        while line.wins and ply < len(line.cells):
            replies = range(ply, len(line.cells), 2)
            calm = next((each for each in replies if line.strength(each) < RowKind.FOUR), ply)
            if calm > ply:
                head = (*line.cells[:ply], line.cells[calm])
                board = positions_along(start, head[:-1])[-1]
                is_allowed = head[-1] not in board.forbidden()
                win = is_allowed and self.proved_win(board.play(head[-1]), QUICK_PROOF_NODES)
                saved = len(line.cells) - len(head + win.line) if win else 0
                # Had it saved more, the four was the defence.
                if win and 0 < saved <= calm - ply + 2:
                    line = CaroLine(start, head + win.line)
            ply += 2
        return line.cells

    def _search(self, board: Board, nodes: int, lines: int = 1) -> SearchResult:
        found = caro.search(board, nodes=nodes, lines=lines, stop=self._stop)
        self._costs.append(SEARCH_COST * found.nodes)
        return found


def _evaluation(found: SearchResult) -> Evaluation:
    if found.wins_in or found.loses_in:
        return Evaluation(WON if found.wins_in else LOST, found.line)
    chances = min(max(from_score(found.score, SCALE), LOST + DOUBT), WON - DOUBT)
    return Evaluation(chances, found.line, found.score)
