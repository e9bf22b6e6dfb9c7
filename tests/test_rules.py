import multiprocessing
import pickle
import random
from concurrent.futures import ProcessPoolExecutor

import draughts
import pytest

import checkers
from checkers import AmbiguousMoveError, IllegalMoveError, Move, NotationError, Position, Side


def moves(fen):
    return [str(move) for move in Position(fen).legal_moves()]


def test_the_start():
    start = Position()
    assert start == Position("B:W21-32:B1-12")
    assert (start.turn, start.quiet, start.outcome()) == ("black", 0, None)
    assert moves(None) == ["9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"]
    assert [start.perft(depth) for depth in range(7)] == [1, 7, 49, 302, 1469, 7361, 36768]


@pytest.mark.parametrize(
    ("fen", "expected"),
    [
        ("W:WK29:BK25", ["29x22"]),
        ("B:W32:B1,28", ["1-5", "1-6"]),
        ("B:W6,7,14,15:B2", ["2x9x18", "2x11x18"]),
        ("B:W6,7,14,15:BK2", ["2x9x18x11x2", "2x11x18x9x2"]),
        ("B:W26,27:B22", ["22x31"]),
        ("B:W26,27:BK22", ["22x31x24"]),
        ("B:W14,15,23:B10", ["10x17", "10x19x26"]),
        ("B:W10:B14", ["14-17", "14-18"]),
        ("B:W32:BK14", ["14-9", "14-10", "14-17", "14-18"]),
    ],
)
def test_legal_moves(fen, expected):
    assert moves(fen) == expected


@pytest.mark.parametrize(
    ("fen", "quiet", "move", "winner", "reason"),
    [
        ("B:W17:B14", 0, "14x21", "black", "no-pieces"),
        ("W:WK27:B28", 0, "27-32", "white", "no-moves"),
        ("B:W5:BK6", 49, "6-1", "black", "no-moves"),
        ("B:W5:BK6", 49, "6-2", None, "quiet-turns"),
    ],
)
def test_endings(fen, quiet, move, winner, reason):
    outcome = Position(fen, quiet).play(move).outcome()
    assert (outcome.winner, outcome.reason) == (winner, reason)


def test_a_side_with_no_piece_has_lost():
    assert Position("W:W:B21").outcome().winner is Side.BLACK


@pytest.mark.parametrize(
    ("fen", "move", "quiet"),
    [("B:W32:BK14,1", "14-9", 8), ("B:W32:BK14,1", "1-5", 0), ("B:W18,32:BK14", "14x23", 0)],
)
def test_only_a_kings_step_is_quiet(fen, move, quiet):
    assert Position(fen, 7).play(move).quiet == quiet


def test_a_record_can_go_on_past_the_draw():
    drawn = Position("B:WK32:BK1", 50)
    assert drawn.outcome().winner is None
    assert drawn.play(drawn.legal_moves()[0]).quiet == 51


def test_a_round_trip_removes_all_four_and_keeps_the_king():
    assert Position("B:W14,15,22,23:BK10").play("10x17x26x19x10").fen == "W:W:BK10"


def test_crowning():
    assert Position("B:W26,27:B22").play("22x31").fen == "W:W27:BK31"


def test_short_captures():
    assert Position("B:W7,8,14,15,16:BK10").play("10x17").fen == "W:W7,8,15,16:BK17"
    assert Position("B:W6,14:B2").play("2x18").fen == "W:W:B18"
    with pytest.raises(AmbiguousMoveError, match="2x9x18 or 2x11x18"):
        Position("B:W6,7,14,15:B2").play("2x18")


def test_a_move_knows_its_path_and_captures():
    move = Position("B:W6,7,14,15:B2").legal_moves()[1]
    assert (move.path, move.captures, move) == ((2, 11, 18), (7, 15), Move("2x11x18"))


@pytest.mark.parametrize(
    ("fen", "move", "error", "cause"),
    [
        (None, "hello", NotationError, "not a move"),
        (None, "11-33", NotationError, "1 to 32"),
        (None, "22-18", IllegalMoveError, "Black is to move and has no piece on 22"),
        (None, "8-11", IllegalMoveError, "11 is occupied"),
        (None, "11-19", IllegalMoveError, "cannot reach 19"),
        ("B:W6,7,14,15:B2", "2x9", IllegalMoveError, "must jump on"),
        ("B:W18:B1,14", "1-5", IllegalMoveError, "compulsory"),
        ("W:W:B21", "1-5", IllegalMoveError, "no move left"),
    ],
)
def test_a_refused_move_names_its_cause_and_changes_nothing(fen, move, error, cause):
    position = Position(fen)
    with pytest.raises(error, match=cause):
        position.play(move)
    assert position == Position(fen)


@pytest.mark.parametrize(
    "fen",
    ["B:W21,22:B1,2,K3.", "B:W22,21:BK3,2,1", "B:W21-22:B1-2,K3", " b : B1, 2, k3 : W21, 22 "],
)
def test_fens_as_people_write_them(fen):
    assert Position(fen).fen == "B:W21,22:B1,2,K3"


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("", "three fields"),
        ("X:W21:B1", "B or W"),
        ("B:W21:W22", "start with W and the other with B"),
        ("B:W21:Bx", "not a square"),
        ("B:W33:B1", "33 is outside 1-32"),
        ("B:W21:B21", "21 is used twice"),
        ("B:W20-32:B1", "13 pieces"),
        ("B:W21:B29", "crowning row"),
        ("B:W:B", "no piece"),
        ("W::.", "no piece"),
    ],
)
def test_a_bad_fen_names_its_cause(fen, cause):
    with pytest.raises(NotationError, match=cause):
        Position(fen)


def test_values_are_immutable_hashable_ordered_and_picklable():
    position = Position("B:W6,7,14,15:BK2", 3)
    values = [position, position.legal_moves()[0], Position("W:W:B21").outcome(), Side.WHITE]
    assert set(pickle.loads(pickle.dumps(values))) == set(values)
    assert Position(position.fen) < position
    assert eval(repr(position), vars(checkers)) == position
    with pytest.raises(AttributeError):
        position.quiet = 0


def test_another_process_gets_the_same_replies():
    position = Position().play("11-15")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        theirs = list(pool.map(checkers.cpu_move, [position] * 3, checkers.Level, [7] * 3))
    assert theirs == [checkers.cpu_move(position, level, 7) for level in checkers.Level]


@pytest.mark.parametrize("seed", range(12))
def test_random_games_agree_with_pydraughts(seed):
    choose, position, oracle = random.Random(seed).choice, Position(), draughts.Board("english")
    while True:
        theirs = {tuple(move.steps_move): move for move in oracle.legal_moves()}
        assert sorted(theirs) == [move.path for move in position.legal_moves()], position
        assert Position(oracle.fen).fen == position.fen
        if position.outcome():
            break
        move = choose(position.legal_moves())
        position = position.play(move)
        oracle.push(theirs[move.path])
    if winner := position.outcome().winner:
        assert oracle.winner() == {"black": draughts.BLACK, "white": draughts.WHITE}[winner]
