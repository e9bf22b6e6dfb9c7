import _thread
import functools
import threading

import pytest

import checkers
from checkers import Level, Position

MIDDLE_GAME = "W:W14,19,21,22,23,26,27,28,31,32:B1,2,3,5,6,7,8,12,13,16"
THREE_KINGS = "B:WK1,K32:BK14,K15,K18"


def cpu(name, seed=0):
    return lambda position: checkers.cpu_move(position, name, seed)


def defender(position):
    """Perfect with up to four pieces, and stubborn with more."""
    return checkers.search(position, nodes=20_000).move


def points(position, mover, other):
    """Play a match out, and return the points of the player who moves first in it."""
    first = position.turn
    while (outcome := position.outcome()) is None:
        position = position.play((mover if position.turn == first else other)(position))
    return 0.5 if outcome.winner is None else float(outcome.winner == first)


def test_the_signature():
    """Any change to the search or the weights shows here. Prove it by a match, then update this."""
    found = [checkers.search(Position(fen), depth=14) for fen in (None, MIDDLE_GAME, THREE_KINGS)]
    assert [(str(each.move), each.score, each.nodes) for each in found] == [
        ("11-15", 6, 164623),
        ("14-10", 147, 21003),
        ("14-9", 19985, 48258),
    ]


def test_the_signature_of_the_levels():
    """Likewise. The same seed must give the same match on every machine."""
    position, played = Position(), []
    for level in ["hard", "normal"] * 5:
        played.append(str(checkers.cpu_move(position, level, seed=7)))
        position = position.play(played[-1])
    assert " ".join(played) == "11-16 24-20 16-19 23x16 12x19 20-16 8-12 21-17 3-8 17-14"


def test_a_better_move_is_given_before_its_line_is_known():
    """9-13 looks best until the search finds that it loses, and 7-11 draws."""
    position = Position("B:W8,17,19,21:B7,K9,10,K14")
    found = (checkers.search(position, nodes=nodes) for nodes in range(500, 1500, 25))
    assert {str(each.move) for each in found if len(each.line) == 1} == {"7-11"}


def test_the_first_limit_reached_ends_the_search():
    assert checkers.search(Position(), nodes=5000, depth=50, seconds=1000).nodes == 5000
    assert checkers.search(Position(), nodes=10**9, depth=4).depth == 4
    assert checkers.search(Position(), seconds=0.01).move in Position().legal_moves()
    assert checkers.search(Position(), nodes=1).move in Position().legal_moves()


def test_an_exchange_is_played_out_past_the_depth_limit():
    """After 11-15 22-18, 15x22 is a man up only until 25x18 is seen."""
    found = checkers.search(Position().play("11-15").play("22-18"), depth=1)
    assert ([len(move.captures) for move in found.line], abs(found.score) < 30) == ([1, 1], True)


def test_the_search_knows_the_draw():
    assert checkers.search(Position(THREE_KINGS), depth=6).score > 150
    assert checkers.search(Position("B:WK1:BK30,K31,K32", 46), depth=6).score == 0
    assert str(checkers.cpu_move(Position("B:WK1:BK30,K31,20", 49), "normal")) == "20-24"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_win_on_the_fiftieth_turn_is_taken(level):
    assert str(checkers.cpu_move(Position("B:W5:BK6", 49), level)) == "6-1"


@pytest.mark.parametrize(
    ("fen", "winner", "seed"),
    [
        ("B:WK1:BK29,K32", "black", 0),
        ("B:WK5,K18:BK19", "white", 1),
        ("W:WK5,K29:BK10", "white", 11),
        ("B:WK13:BK12,K32", "black", 519),
        ("W:WK9,K13:BK11,K19,K30", "black", 136),
        ("B:WK28,K32:BK1,K4,K5", "black", 0),
        (THREE_KINGS, "black", 0),
    ],
)
def test_hard_finishes_a_won_ending(fen, winner, seed):
    position, hard = Position(fen), cpu("hard", seed)
    if position.turn != winner:
        position = position.play(defender(position))
    assert points(position, hard, defender) == 1


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    "fen",
    [
        "B:WK5:BK8,K9",
        "B:WK1,K5:BK14,K15,K18",
        "B:WK1,K2,K3,K5:BK13,K14,K15,K16,K29,K30,K31",
    ],
)
def test_no_piece_is_given_away_because_the_draw_is_near(fen, level):
    for quiet in (40, 45, 48):
        position = Position(fen, quiet)
        lead = len(position.black) - len(position.white)
        position = position.play(checkers.cpu_move(position, level))
        while any(move.captures for move in position.legal_moves()):
            position = position.play(defender(position))
        assert len(position.black) - len(position.white) >= lead


@pytest.mark.parametrize(
    ("stronger", "weaker", "games", "least"),
    [("normal", "easy", 100, 0.95), ("hard", "normal", 2, 1)],
)
def test_each_level_beats_the_one_below(stronger, weaker, games, least):
    def play(seed):
        strong, weak = cpu(stronger, seed), cpu(weaker, seed)
        return (
            1 - points(Position(), weak, strong) if seed % 2 else points(Position(), strong, weak)
        )

    assert sum(map(play, range(games))) >= least * games


@functools.cache
def only_reply(position, level, seed):
    return checkers.cpu_move(position, level, seed)


@pytest.mark.parametrize("level", Level)
def test_seeds_give_different_matches(level, length):
    """Against one fixed opponent. A match is followed only until it differs from all others."""
    seeds = length(12, 60) if level == "hard" else 60

    def count(position, together):
        if len(together) == 1 or position.outcome():
            return 1
        by_move = {}
        for seed in together:
            asked = (level, seed) if position.turn == "white" else ("normal", 0)
            by_move.setdefault(only_reply(position, *asked), []).append(seed)
        return sum(count(position.play(move), group) for move, group in by_move.items())

    assert count(Position(), range(seeds)) >= seeds * 5 / 6


def test_errors_name_their_cause():
    with pytest.raises(ValueError, match='unknown level "expert"'):
        checkers.cpu_move(Position(), "expert")
    for ask in (lambda over: checkers.cpu_move(over, "easy"), checkers.search):
        with pytest.raises(ValueError, match="White has no legal move"):
            ask(Position("W:W:B21"))
    with pytest.raises(ValueError, match="depth must be from 1"):
        checkers.search(Position(), depth=0)


ENDLESS = [lambda: checkers.search(Position(), depth=90), lambda: Position().perft(30)]


@pytest.mark.parametrize("work", ENDLESS)
def test_ctrl_c_ends_long_work_while_other_threads_run(work):
    threading.Timer(0.05, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        work()


def test_the_stop_flag_ends_a_search():
    stop = threading.Event()
    threading.Timer(0.05, stop.set).start()
    with pytest.raises(InterruptedError):
        checkers.search(Position(), depth=90, stop=stop)
