import functools
import pickle
import random

import pytest

import checkers
from checkers import Position
from checkers._cpu import Proof, proof

MIDDLE_GAME = "W:W14,19,21,22,23,26,27,28,31,32:B1,2,3,5,6,7,8,12,13,16"


def end_of(position, found):
    return functools.reduce(Position.play, found.line, position)


def random_positions(seed):
    choose, position = random.Random(seed).choice, Position()
    while position.outcome() is None:
        yield position
        position = position.play(choose(position.legal_moves()))


@pytest.mark.parametrize("nodes", [1, 30, 5000])
def test_the_lines_are_legal_distinct_and_best_first(nodes):
    for position in (each for seed in range(5) for each in random_positions(seed)):
        best = checkers.search(position, nodes=nodes, lines=3)
        lines = [best, *best.alternatives]
        assert len({each.move for each in lines}) == min(3, len(position.legal_moves()))
        assert lines == sorted(lines, key=lambda each: -each.score)
        for each in lines:
            assert each.line[0] == each.move
            end = end_of(position, each)
            if (proved := proof(position, each)) and proved.winner:
                assert end.outcome().winner == proved.winner
                assert proved.turns in (None, len(each.line))


@pytest.mark.parametrize("fen", [None, MIDDLE_GAME])
def test_every_line_is_as_long_as_the_search_is_deep(fen):
    found = checkers.search(Position(fen), depth=12, lines=3)
    assert [len(each.line) >= 12 for each in (found, *found.alternatives)] == [True] * 3


def test_one_line_has_no_alternatives_and_none_is_refused():
    assert checkers.search(Position(), depth=4).alternatives == ()
    with pytest.raises(ValueError, match="lines must be from 1"):
        checkers.search(Position(), lines=0)


def test_a_result_is_repeatable_and_picklable():
    found = checkers.search(Position(), nodes=20_000, lines=3)
    checkers.search(Position(MIDDLE_GAME), nodes=20_000)
    assert pickle.loads(pickle.dumps(found)) == checkers.search(Position(), nodes=20_000, lines=3)


def test_a_man_up_in_the_opening_is_about_a_hundred():
    fens = [
        f"B:W21-32:B{','.join(str(square) for square in range(1, 13) if square != gone)}"
        for gone in range(1, 13)
    ]
    scores = [checkers.search(Position(fen), nodes=20_000).score for fen in fens]
    assert -130 < sum(scores) / len(scores) < -80


@pytest.mark.parametrize(
    ("fen", "quiet", "expected"),
    [
        ("B:W5:BK6", 49, Proof("black", 1)),
        ("B:WK1:BK17,K23", 0, Proof("black", None)),
        ("B:WK1:BK17,K23", 31, Proof("black", None)),  # The capture is the 50th turn.
        ("B:WK1:BK17,K23", 32, Proof(None, None)),
        ("W:WK1:BK17,K23", 0, Proof("black", None)),
        ("B:WK1:BK32", 0, Proof(None, None)),
        (MIDDLE_GAME, 0, None),
    ],
)
def test_small_endings_are_exact_on_any_budget(fen, quiet, expected):
    position = Position(fen, quiet)
    found = checkers.search(position, nodes=1)
    assert proof(position, found) == expected
    if expected and expected.winner:
        assert end_of(position, found).outcome().winner == expected.winner
    elif expected:
        assert found.score == 0


def test_a_solved_win_gets_its_length_once_the_end_is_in_sight():
    position = Position("B:WK17:BK6,K26")
    found = checkers.search(position, nodes=100_000)
    assert proof(position, found) == Proof("black", len(found.line))
    assert found.score == 30_000 - len(found.line)


@pytest.mark.parametrize(
    ("fen", "sign"),
    [
        ("B:WK28,K32:BK1,K4,K5", 1),
        ("W:WK28,K32:BK1,K4,K5", -1),
        ("W:WK22,K26:BK13,K14,21", -1),
        ("B:WK9,K18:B4,8,K29", 0),
    ],
)
def test_five_pieces_are_judged_rightly_at_a_glance(fen, sign):
    score = checkers.search(Position(fen), depth=1).score
    assert score * sign > 200 if sign else abs(score) < 20
