import _thread
import itertools
import random
import threading
from collections import Counter

import pytest

from checkers import _cells, caro
from checkers.caro import Board, Level, Reply
from tests.caro_matches import DEFENDERS, announcements, play_out, replay

every_level = pytest.mark.parametrize("level", Level)


def blocked_ends(moves):
    return replay(moves, rule="blocked-ends")


def play_match(board, levels, seed):
    for level in itertools.cycle(levels):
        if board.outcome():
            return board
        board = board.play(caro.cpu_move(board, level, seed).move)
    raise AssertionError


@every_level
def test_it_opens_in_the_centre(level):
    assert [caro.cpu_move(Board(size), level).move for size in (5, 15, 30)] == ["c3", "h8", "p16"]


@every_level
def test_it_makes_five_rather_than_block_one(level):
    assert caro.cpu_move(replay("a1 a3 b1 b3 c1 c3 d1 d3"), level).move == "e1"


@every_level
def test_it_blocks_five_even_when_lost(level):
    board = replay("h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10")
    assert caro.cpu_move(board, level) == Reply("e7", None)
    assert caro.cpu_move(replay("e8 a1 f8 a3 g8 a5 h8"), level).move in ("d8", "i8")


@every_level
def test_it_blocks_an_open_three(level):
    assert caro.cpu_move(replay("f8 f9 g8 g10 h8"), level).move in ("e8", "i8")
    assert caro.cpu_move(replay("f8 f9 g8 g10 i8"), level).move in ("e8", "h8", "j8")


@every_level
def test_it_knows_the_rule_of_blocked_ends(level):
    assert caro.cpu_move(blocked_ends("e8 d8 f8 a1 g8 a3 h8"), level).move in ("i8", "j8")
    # Five at i8 would have both ends blocked, so X has to stop O's.
    assert caro.cpu_move(blocked_ends("e8 d8 f8 j8 g8 a1 h8 a2 o1 a3 o3 a4"), level).move == "a5"


@every_level
@pytest.mark.parametrize("rule", ["exact-five", "exact-five-blocked-ends"])
def test_it_knows_that_six_do_not_win(level, rule):
    # Six at d8 would be no win, so X has to stop O's five, and O need not stop X's six.
    stones = "a8 o1 b8 o2 c8 o3 e8 o4 f8"
    assert caro.cpu_move(replay(f"{stones} m15", rule=rule), level).move == "o5"
    assert caro.cpu_move(replay("a8 k4 b8 l4 c8 m4 e8 a1 f8", rule=rule), level).move != "d8"


def test_a_stone_of_its_own_spoils_an_open_four_under_exactly_five():
    stones = "e8 a1 f8 a15 g8 o1 b8 o15 j8 h1"
    assert caro.find_win(replay(stones)).wins_in == 3
    assert caro.find_win(replay(stones, rule="exact-five"), 20_000).wins_in > 3


def test_an_open_four_between_two_stones_is_no_proof_under_blocked_ends():
    three = "e8 c8 f8 j8 g8 a1"
    assert caro.find_win(replay(three)).wins_in == 3
    assert caro.find_win(blocked_ends(three), 20_000) is None
    four = blocked_ends(f"{three} h8")
    assert caro.find_win(four.play("a3")).wins_in == 1
    assert caro.find_win(four.play(caro.cpu_move(four, "easy").move), 20_000) is None


def test_a_double_three_is_no_win_against_a_string_of_fours():
    threes = "g8 {} h8 {} i9 {} i10 {}"
    assert caro.find_win(replay(threes.format("a1", "a15", "o1", "o15"))).wins_in == 5
    assert caro.find_win(replay(threes.format("b2", "c2", "d2", "o15"))).move != "i8"


def test_a_four_is_no_threat_if_its_block_makes_an_open_four():
    """X's h8 makes a four and a three. O must block at i8, which may make four of its own."""
    stones = "e8 d8 f8 i5 g8 i6 h6 {} h7 o15"
    assert caro.find_win(replay(stones.format("a15"))) == Reply("h8", 5)
    board = replay(stones.format("i7"))
    assert caro.find_win(board, 20_000).move == "i8"
    assert caro.find_win(board.play("h8")) == Reply("i8", 3)


@every_level
def test_it_answers_until_the_board_is_full(level):
    drawn = [(x, y) for y in range(10) for x in range(10)]
    xs, os = ([at for at in drawn if (at[0] // 2 + at[1]) % 2 == side] for side in (0, 1))
    moves = [_cells.name(*at) for pair in zip(xs, os, strict=True) for at in pair]
    del moves[40:44], moves[10:14]
    end = play_match(replay(" ".join(moves), size=10), [level], 0)
    assert (len(end.moves), end.outcome().winner) == (100, None)


@every_level
def test_a_finished_match_has_no_reply(level):
    board = replay("a1 a3 b1 b3 c1 c3 d1 d3 e1")
    assert caro.find_win(board) is None
    with pytest.raises(ValueError, match="over"):
        caro.cpu_move(board, level)


@every_level
def test_a_reply_depends_on_its_arguments_alone(level):
    board = replay("h8 h9 j9")
    first = caro.cpu_move(board, level, 5)
    caro.cpu_move(replay("a1"), level, 6)
    assert caro.cpu_move(board, level, 5) == first


def upright(board):
    """Return the same moves for all turned and mirrored copies of a match."""
    places = [(x - 7, y - 7) for x, y in map(_cells.place, board.moves)]
    return min(
        tuple((x * right, y * up) for x, y in stones)
        for stones in (places, [(y, x) for x, y in places])
        for right, up in itertools.product((1, -1), repeat=2)
    )


@pytest.mark.parametrize("side", caro.Side)
@every_level
def test_seeds_give_matches_that_are_no_mirror_images(level, side, length):
    def match(seed):
        board = Board()
        while not board.outcome() and len(board.moves) < stones:
            player = (level, seed) if board.turn == side else ("easy", 0)
            board = board.play(caro.cpu_move(board, *player).move)
        return upright(board)

    seeds, stones = length((8, 4), (60, 14)) if level == "hard" else (60, 14)
    counts = Counter(map(match, range(seeds)))
    assert len(counts) >= seeds * 3 / 4
    assert max(counts.values()) <= 3


def test_a_line_that_once_beat_hard_is_soon_left():
    """It is turned or mirrored to fit, so only the shape of a match counts."""
    line = replay("h8 i10 h7 j9 i7 k8 h11 h9")
    starts = [replay(" ".join(line.moves[:stones])) for stones in range(1, 9)]

    def follows(seed):
        steps = zip(starts[::2], starts[1::2], strict=True)
        return all(
            upright(start.play(caro.cpu_move(start, "hard", seed).move)) == upright(expected)
            for start, expected in steps
        )

    assert not any(map(follows, range(10)))


def test_hard_announces_what_find_win_finds():
    for board, _ in itertools.islice(announcements(random.Random(1), 5000), 10):
        reply, win = caro.cpu_move(board, "hard", seed=3), caro.find_win(board)
        # In the opening, the seed chooses among wins.
        assert reply == win if len(board.moves) >= 14 else reply.wins_in
        assert win is not None
        assert caro.cpu_move(board, "normal").wins_in is None


@pytest.mark.parametrize("defender", DEFENDERS)
def test_announced_wins_are_won_in_time(defender, length):
    chance, games = random.Random(defender), length(5 if defender == "hard" else 20, 500)
    lengths = []
    for board, win in itertools.islice(announcements(chance, 5000), games):
        play_out(board, win, DEFENDERS[defender], chance)
        lengths.append(win.wins_in)
    assert max(lengths) >= 11


@pytest.mark.parametrize(
    ("moves", "plies"),
    [("j11 f14 k15 d12 f12 d11 c11 e12 c10", 39), ("h12 k7 k5 j8 i9", 33)],
)
def test_a_win_that_an_earlier_release_promised_is_kept(moves, plies):
    assert caro.cpu_move(replay(moves), "hard", within=plies).wins_in <= plies


def test_a_false_bound_gives_an_ordinary_reply():
    board = replay("h8 h9")
    assert caro.cpu_move(board, "hard", within=5) == caro.cpu_move(board, "hard")


LONG = [
    lambda **stop: caro.search(replay("h8 h9"), depth=60, **stop),
    lambda **stop: caro.find_win(replay("h8 h9"), 10**15, **stop),
    lambda **stop: caro.cpu_move(replay("h8 h9"), "hard", within=99, **stop),
]


@pytest.mark.parametrize("work", LONG)
def test_ctrl_c_ends_long_work_while_other_threads_run(work):
    threading.Timer(0.05, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        work()


@pytest.mark.parametrize("work", LONG)
def test_the_stop_flag_ends_long_work(work):
    stop = threading.Event()
    threading.Timer(0.05, stop.set).start()
    with pytest.raises(InterruptedError):
        work(stop=stop)
