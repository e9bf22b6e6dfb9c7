import functools
import itertools
import pickle
import random

import pytest

from checkers import caro
from checkers.caro import Board
from tests.caro_matches import announcements, empty_cells, replay

QUIET = replay("h8 h9 j9 g7 j7")


def after(board, line):
    return functools.reduce(Board.play, line, board)


def variations(found):
    return [found, *found.alternatives]


def check(board, found):
    """Every line is legal, and one that claims a proof ends in the right side's five, in time."""
    for each in variations(found):
        outcome = after(board, each.line).outcome()
        assert each.line[0] == each.move
        if plies := each.wins_in or each.loses_in:
            assert outcome.winner is not None
            assert (outcome.winner == board.turn) == bool(each.wins_in)
            assert len(each.line) <= plies
            assert plies % 2 == bool(each.wins_in)
    scores = [each.score for each in variations(found)]
    assert scores == sorted(scores, reverse=True)
    assert len({each.move for each in variations(found)}) == len(scores)


@pytest.mark.parametrize("nodes", [1, 50, 20_000])
def test_a_limit_on_nodes_is_kept_and_gives_one_result(nodes):
    found = caro.search(QUIET, nodes=nodes)
    assert nodes * 0.9 <= found.nodes <= nodes
    assert (found.alternatives, found.wins_in) == ((), None)
    assert pickle.loads(pickle.dumps(found)) == caro.search(QUIET, nodes=nodes)


def test_the_first_limit_ends_it():
    assert caro.search(QUIET, depth=5).depth == 5
    assert caro.search(QUIET, depth=3, nodes=10**6, seconds=600).depth == 3
    assert caro.search(QUIET, depth=50, seconds=0.01).depth < 50


@pytest.mark.parametrize(
    "moves", ["", "h8 h9 j9", "e8 d8 f8 a1 g8 a3 h8", "a1 a3 b1 b3 c1 c3 d1 d3"]
)
def test_three_lines_are_three_moves_even_when_one_is_forced(moves):
    found = caro.search(replay(moves), nodes=20_000, lines=3)
    check(replay(moves), found)
    assert [other.alternatives for other in found.alternatives] == [(), ()]


def test_there_are_no_more_lines_than_empty_cells():
    board = replay("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5", size=5)
    found = caro.search(board, lines=9)
    assert {(each.move, each.score) for each in variations(found)} == {("d5", 0), ("e5", 0)}


def test_each_winning_move_has_its_own_proof():
    found = caro.search(replay("h8 a1 i8 a3 j8 a5"), nodes=50_000, lines=3)
    wins = {each.move for each in variations(found) if each.wins_in == 3}
    assert (wins, found.score) == ({"g8", "k8"}, 29_997)


def test_a_lost_position_is_told_from_a_losing_move():
    lost = caro.search(replay("g8 a1 h8 a15 i9 o1 i10 o15 i8"), nodes=50_000)
    assert (lost.loses_in, len(lost.line)) == (4, 4)
    held = caro.search(replay("e8 d8 f8 h9 g8 g9 h8"), nodes=50_000, lines=2)
    assert (held.move, held.loses_in, held.alternatives[0].loses_in) == ("i8", None, 2)


def test_proved_lines_end_in_five(length):
    chance, longest, losses = random.Random(2), 0, 0
    for board, win in itertools.islice(announcements(chance, 5000), length(40, 2000)):
        line, _ = caro._winning_line(board, 5000)
        assert line[0] == win.move
        assert after(board, line).outcome().winner == board.turn
        assert len(line) <= win.wins_in
        longest = max(longest, len(line))
        for start in (board, board.play(win.move), board.play(chance.choice(empty_cells(board)))):
            if not start.outcome():
                nodes, lines = chance.choice([30, 2000, 20_000]), chance.choice([1, 3])
                check(start, found := caro.search(start, nodes=nodes, lines=lines))
                losses += found.loses_in is not None
    assert longest >= 11
    assert losses >= 10


@pytest.mark.parametrize("name", ["depth", "nodes", "seconds", "lines"])
def test_a_bad_limit_is_named(name):
    with pytest.raises(ValueError, match=name):
        caro.search(QUIET, **{name: 0})


def test_a_finished_match_has_no_analysis():
    with pytest.raises(ValueError, match="over"):
        caro.search(replay("a1 a3 b1 b3 c1 c3 d1 d3 e1"))
