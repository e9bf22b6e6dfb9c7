"""The sparring partner. How its strengths compare is measured by benchmarks/partner.py."""

import random
import threading

import pytest

import checkers
from checkers import Position, caro
from checkers._practice.partner import STRENGTHS, next_strength
from checkers.practice import partner_move

CHEAP = STRENGTHS[:14]


def play(position, *players):
    """Return the moves of a whole game, and its last position."""
    moves = []
    while not position.outcome():
        moves.append(players[len(moves) % 2](position))
        position = position.play(moves[-1])
    return moves, position


def partner(strength, seed=0):
    return lambda position: partner_move(position, strength, seed)


def stones(x, o, **others):
    return caro.Board.from_stones(x.split(), o.split(), **others)


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        (Position(), "12-16 24-20 10-15 21-17 15-19 25-21 19-24 28x19x12 11-15 29-25 15-19 23x16"),
        (caro.Board(), "h8 j6 f6 i6 g7 e5 h6 h5 i9 j10 j4 i5"),
    ],
)
def test_a_game_is_the_same_on_every_machine(start, expected):
    moves, _ = play(start, partner(4, seed=1), partner(11, seed=2))
    assert " ".join(map(str, moves[:12])) == expected


def test_the_strongest_is_hard():
    position, board = Position().play("11-15"), caro.Board().play("h8")
    for seed in range(2):
        assert partner_move(position, 20, seed) == checkers.cpu_move(position, "hard", seed)
        assert partner_move(board, 20, seed) == caro.cpu_move(board, "hard", seed).move


@pytest.mark.parametrize("start", [Position(), caro.Board()], ids=["checkers", "caro"])
@pytest.mark.parametrize("weaker", [1, 6])
def test_five_steps_up_wins_most_games(start, weaker):
    wins = 0
    for seed in range(30):
        players = [partner(weaker + 5, seed), partner(weaker, seed)]
        winner = play(start, *players[:: 1 if seed % 2 else -1])[1].outcome().winner
        wins += winner is not None and (winner == start.turn) == bool(seed % 2)
    assert wins >= 20


def test_a_weak_partner_sometimes_does_not_look_at_the_reply():
    position = Position().play("11-15").play("24-20").play("8-11")

    def loses_a_man(strength, seed):
        after = position.play(partner_move(position, strength, seed))
        return checkers.search(after, depth=3).score > 60

    assert any(loses_a_man(1, seed) for seed in range(40))
    assert not any(loses_a_man(13, seed) for seed in range(40))


def test_a_weak_partner_overlooks_a_diagonal_three_more_often_than_a_straight_one():
    def overlooked(three, strength):
        board = stones("c3 d3", three)
        replies = (partner_move(board, strength, seed) for seed in range(200))
        return sum(bool(caro.find_win(board.play(cell), nodes=10)) for cell in replies)

    assert overlooked("h8 i9 j10", 3) > overlooked("h8 i8 j8", 3) > 0
    assert overlooked("h8 i9 j10", 10) == 0


@pytest.mark.parametrize("rule", caro.Rule)
def test_every_strength_makes_its_five_and_blocks_a_four(rule):
    both = stones("c3 d4 e5 f6", "b2 h9 i9 j9 k9", rule=rule)
    threatened = stones("a5 n14", "a1 b1 d1 e1", rule=rule)
    for seed in range(3):
        assert {partner_move(both, strength, seed) for strength in STRENGTHS} == {"g7"}
        assert {partner_move(threatened, strength, seed) for strength in CHEAP} == {"c1"}


def test_the_weakest_plays_a_fork_out():
    board = stones("f8 g8 h8 i9 i10", "e8 a1 a3 o1 o3")
    for seed in range(10):
        moves, end = play(board, partner(1, seed), lambda b: caro.cpu_move(b, "normal").move)
        assert (end.outcome().winner, len(moves)) == ("x", 5)


@pytest.mark.parametrize(
    "fen", ["W:WK29,K30:BK1", "W:WK12,K16,K21:BK28", "W:W29,30,31:BK14", "B:WK26:BK14"]
)
def test_the_weakest_finishes_a_won_ending_against_the_best_defence(fen):
    start = Position(fen)
    for seed in range(3):
        _, end = play(start, partner(1, seed), lambda p: checkers.search(p, nodes=500).move)
        assert end.outcome().winner == start.turn


@pytest.mark.parametrize("rule", caro.Rule)
@pytest.mark.parametrize("size", [5, 8, 30])
def test_it_plays_out_any_board_that_was_set_up(rule, size):
    rng = random.Random(size)
    for strength in CHEAP[::3]:
        cells = rng.sample([f"{column}{row}" for column in "abcde" for row in range(1, 6)], 4)
        split = rng.randrange(5)
        board = caro.Board.from_stones(cells[:split], cells[split:], rng.choice("xo"), size, rule)
        moves, end = play(board, partner(strength), partner(2))
        assert len(end.stones) == len(cells) + len(moves)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((Position(), 0), ValueError, "strength must be from 1 to 20, not 0"),
        ((caro.Board(), 21), ValueError, "strength must be from 1 to 20, not 21"),
        ((Position(), 2.0), TypeError, "strength must be a whole number, not float"),
        ((Position(), 2, "1"), TypeError, "seed must be a whole number, not str"),
        (("B:W21:B1", 2), TypeError, "position must be a Position or a Board, not str"),
        ((Position("B:W21:B"), 2), ValueError, "has no legal move"),
        ((stones("a1 b1 c1 d1 e1", ""), 2), ValueError, "the match is over"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        partner_move(*arguments)


@pytest.mark.parametrize("position", [Position(), caro.Board().play("h8")])
def test_it_can_be_stopped(position):
    stop = threading.Event()
    stop.set()
    with pytest.raises(InterruptedError):
        partner_move(position, 19, stop=stop)


def test_keeping_pace_takes_one_step_and_stays_within_the_strengths():
    assert [next_strength(7, result) for result in ("win", "draw", "loss")] == [8, 7, 6]
    assert (next_strength(1, "loss"), next_strength(20, "win")) == (1, 20)
