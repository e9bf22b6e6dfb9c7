"""Asking the Caro engine what a position is worth, and whether it can be saved."""

from dataclasses import dataclass
from threading import Event

from checkers import caro
from checkers._coach.caro.line import Line
from checkers._coach.caro.shapes import Shape
from checkers._coach.chances import LEAST_FALL, LEVEL, LOST, WON, Size, from_score
from checkers._coach.judge import positions_along
from checkers.caro import Board, SearchResult

SCALE = 1000
DOUBT = LEAST_FALL[Size.MISTAKE]
"""Without a proof, chances stay this far from the ends. So allowing a forced win is a mistake."""
HOPELESS = 5000
"""From this score on, the search has seen five in a row, though not against every defence."""
DETOUR = 200
"""What a defence gains by taking the attacker's own cell, and loses by being a four."""
GLANCE_NODES = 18_000
DEEP_NODES = 120_000
PROOF_NODES = 500_000
QUICK_PROOF_NODES = 20_000
DEFENCES = (2, 6)
"""How many defences the search ranks at first, and how many if those fail."""


@dataclass(frozen=True, slots=True)
class Opinion:
    chances: int
    """Of the side to move: WON or LOST if the line ends in five."""
    line: tuple[str, ...]
    score: int = 0
    proved: bool = True
    """False if it is LOST or WON only because the likeliest defences all fail."""

    def before(self, cell: str) -> "Opinion":
        """What this says of the position one ply earlier, if that cell is played there."""
        return Opinion(WON - self.chances, (cell, *self.line), -self.score, self.proved)


def searched(board: Board, nodes: int, stop: Event | None) -> Opinion:
    if outcome := board.outcome():
        return Opinion(LOST if outcome.winner else LEVEL, ())
    return _opinion(caro.search(board, nodes=nodes, stop=stop))


def proved_win(board: Board, nodes: int | None, stop: Event | None) -> Opinion | None:
    """Without `nodes`, the win that Hard would announce."""
    found = caro._winning_line(board, nodes, stop=stop)
    return Opinion(WON, found[1]) if found else None


def after_move(board: Board, cell: str, is_deep: bool, stop: Event | None) -> Opinion:
    """Judge a move, trying for a win against it in every way in which a review finds one."""
    board = board.play(cell)
    reply = searched(board, GLANCE_NODES, stop)
    if reply.line and LOST < reply.chances < WON:
        win = proved_win(board, None, stop)
        if win is None and (is_deep or reply.score >= HOPELESS):
            win = proved_win(board, PROOF_NODES, stop)
        reply = win or reply
    return reply.before(cell)


def defence(board: Board, failed: Opinion | None, is_deep: bool, stop: Event | None) -> Opinion:
    """Find a move against which no win is proved, or else the one that holds out longest.

    `failed` is a move that is already known to lose.
    """

    def plainness(found: SearchResult) -> int:
        is_block = failed is not None and (found.move,) == failed.line[1:2]
        is_four = Line(board, [found.move]).shape(0) >= Shape.FOUR
        return found.score + DETOUR * (is_block - is_four)

    losses = {failed.line[0]: failed} if failed else {}
    for lines in DEFENCES:
        found = caro.search(board, nodes=DEEP_NODES, lines=lines, stop=stop)
        if (best := _opinion(found)).chances in (LOST, WON):
            return best
        for each in sorted((found, *found.alternatives), key=plainness, reverse=True):
            if each.move in losses:
                continue
            opinion = _opinion(each)
            if opinion.chances != LOST:
                opinion = after_move(board, each.move, is_deep, stop)
            if opinion.chances == LOST:
                losses[each.move] = opinion
            elif min(each.score, opinion.score) > -HOPELESS:  # A four may only put the end off.
                return opinion
    longest = max(losses.values(), key=lambda each: len(each.line), default=None)
    return Opinion(LOST, longest.line, proved=False) if longest else best


def without_delays(start: Board, cells: tuple[str, ...], stop: Event | None) -> tuple[str, ...]:
    """Shorten a winning line by the defender's idle fours, proving the win again without each.

    The most stubborn defence spends every four that it has, which only hides the idea.
    """
    line, ply = Line(start, cells), 1
    while line.wins and ply < len(line.cells):
        replies = range(ply, len(line.cells), 2)
        calm = next((each for each in replies if line.shape(each) < Shape.FOUR), ply)
        if calm > ply:
            head = (*line.cells[:ply], line.cells[calm])
            board = positions_along(start, head)[-1]
            win = board.outcome() is None and proved_win(board, QUICK_PROOF_NODES, stop)
            saved = len(line.cells) - len(head + win.line) if win else 0
            if win and 0 < saved <= calm - ply + 2:  # Had it saved more, the four was the defence.
                line = Line(start, head + win.line)
        ply += 2
    return line.cells


def _opinion(found: SearchResult) -> Opinion:
    if found.wins_in or found._lost_in:
        return Opinion(WON if found.wins_in else LOST, found.line)
    chances = min(max(from_score(found.score, SCALE), LOST + DOUBT), WON - DOUBT)
    return Opinion(chances, found.line, found.score)
