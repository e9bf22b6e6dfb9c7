"""The coach on checkers."""

import pytest

from checkers import Move, Position, coach
from checkers._catalogue import Words
from checkers._coach.checkers import shapes
from checkers._coach.checkers.cut import FAR, NEAR, Reach, cut, reach_of
from checkers._coach.checkers.line import CheckersLine
from checkers._coach.game_coach import BadMove
from tests.coach import claims
from tests.coach.games import after, checkers_game, game_of

pytestmark = pytest.mark.usefixtures("hasty")

# Each reason, with a position, the mistake and its punishment, and the better line.
REASONS = """
gives              | B:W9,28:B22,24              | 22-25 28x19                | 24-27
gives_later        | B:W27,32:B1,15              | 1-5 27-23 15-18 23x14      | 15-19
wrong_jump_back    | B:W5,K10,22:B6,13,K18       | 18x25 10x1                 | 6x15 5-1 18x25
wrong_jump         | B:W14,15,27,31,32:B10,20    | 10x19 27-24 20x27 32x23x16 | 10x17
shot               | B:W8,17,19,21:B7,K9,10,K14  | 9-6 19-15 10x19 17x10x1    | 7-11
shot_later | B:W17,19,21,29:B4,K9,10,K14 | 4-8 29-25 8-12 25-22 9-6 19-15 10x19 17x10x1 | 9-5
trapped            | B:W5,15,16:B6,9,20,26       | 26-31 5-1 31-27 1x10       | 9-13
trapped_later      | B:W6,27:B7,18 | 18-22 27-23 7-10 23-18 22-25 6-1 25-29 1-6 29-25 6x15 | 7-10
no_safe_move       | B:W9,K10,28:B11,12,18,K27   | 27-31 10-15 18-23 15x8     | 18-22
no_move            | B:W13,K14:B1                | 1-5 13-9                   | 1-6
king               | B:W5,21:B9,K11              | 11-8 5-1                   | 11-7
king_later         | B:W14,32:B2,12              | 12-16 14-9 16-20 9-5 2-7 5-1 | 2-6
missed_shot        | B:W8,22,24:B11,15,21,27     | 27-32 8-4                  | 15-19 24x15 11x18x25
missed_gain        | B:W14,24:B15,16             | 15-18 14-9                 | 16-20 14-9 20x27
missed_regain      | B:W14,24,29:B15,16          | 15-18 14-9                 | 16-20 14-9 20x27
missed_king        | B:W12:B1,27                 | 1-5 12-8                   | 27-31
missed_win         | W:W13,K14:B5                | 14-18                      | 13-9
either_way         | B:W6,14,16,20,24:B7,18,19,21,28 | 21-25 24x15            | 19-23 6-2 23-27 2x11
back_row           | B:W32:B1,12                 | 1-5 32-27                  | 12-16
weakens            | B:W32:B1,12                 | 12-16 32-27                | 1-5
"""


def line(fen, moves):
    return CheckersLine(Position(fen), game_of(Position(fen), moves).moves)


@pytest.mark.parametrize("row", REASONS.strip().splitlines(), ids=lambda row: row.split()[0])
def test_the_reason_is_read_off_the_lines(row):
    name, fen, played, better = (each.strip() for each in row.split("|"))
    game = game_of(Position(fen), played)
    bad_move = BadMove(game.start, game.moves[0], game.moves[1:], line(fen, better).moves)
    mistake = coach.Mistake(0, coach.Size.BLUNDER, bad_move)
    assert claims.check_mistake(game, mistake) == f"coach.checkers.{name}"


def test_a_slower_win_that_gives_pieces_up_is_a_missed_win():
    fen = "B:W16:B1,2,4,8,19,21,K31,K32"
    game = game_of(Position(fen), "19-23 16-12 8-11 12-8 11-16 8-3 4-8 3x12x19x26 31x22")
    bad_move = BadMove(game.start, game.moves[0], game.moves[1:], line(fen, "8-11 16x7 2x11").moves)
    mistake = coach.Mistake(0, coach.Size.INACCURACY, bad_move)
    assert claims.check_mistake(game, mistake) == "coach.checkers.missed_win"


def test_a_shot_in_each_voice_and_language(monkeypatch):
    monkeypatch.undo()  # The one move that draws takes the real budgets.
    game = game_of(Position("B:W8,17,19,21:B7,K9,10,K14"), "9-6")
    [mistake] = coach.review(game).mistakes
    better = mistake.better[0]
    assert mistake.text("en") == (
        "9-6 allows a shot: after 19-15, Black must jump the piece on 15, and that lets White win "
        f"2 pieces for 1. Better was {better}, which leaves no piece to be jumped."
    )
    assert Words("vi").of(mistake.sentence(mistake.side)) == (
        "Nước 9-6 mắc đòn thí quân: sau 19-15, bạn buộc phải ăn quân ở ô 15, "
        f"thế là CPU ăn 2 quân mà chỉ mất 1. Nên đi {better}, sẽ không quân nào bị ăn."
    )


def test_a_line_ends_when_the_exchange_is_over():
    played = line(None, "11-15 23-19 15-18 22x15 9-13 26-23 5-9 30-26 1-5 21-17")
    better = line(None, "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20")
    assert cut(played, better, Reach(NEAR, NEAR)) == (4, 3)
    assert cut(played, better, Reach(3, NEAR))[0] == 4  # Out of reach, but no piece is only lent.


def test_a_piece_that_comes_back_is_not_lost():
    fen = "B:W8,22,24:B11,15,21,27"
    played = line(fen, "15-19 24x15 11x18x25 8-4 27-31 4-8")
    plies, _ = cut(played, line(fen, "27-32 8-4 21-25 4-8"), Reach(NEAR, NEAR))
    assert played.balances[plies] == 1


def test_a_piece_that_the_better_line_only_lends_is_shown_coming_back():
    fen = "B:W21,26,27,32:B2,4,5,17"
    played = line(fen, "4-8 21x14 8-12 32-28 12-16 27-24 16-20 26-23")
    better = line(fen, "2-6 21x14 4-8 32-28 8-12 28-24 6-9 27-23 9x18x27 24-20")
    assert cut(played, better, Reach(NEAR, NEAR)) == (2, 9)


def test_only_a_big_fall_into_a_lost_game_is_blamed_for_a_distant_loss():
    assert reach_of(500, 200) == (FAR, NEAR)
    assert reach_of(900, 500) == (NEAR, FAR)
    assert reach_of(600, 400) == reach_of(250, 150) == (NEAR, NEAR)


def test_a_forced_move_is_never_a_mistake():
    for game in (checkers_game("easy", "easy", seed) for seed in range(6)):
        mistakes = coach.review(game).mistakes
        assert mistakes
        assert all(after(game.start, game.moves[: each.ply]).legal_moves()[1:] for each in mistakes)


@pytest.mark.parametrize("fen", ["B:W22:B1,2,3,4,5,6,7,15", "B:W22,25,26,27,29,30,31:B1,15"])
def test_a_piece_given_away_in_a_decided_game_is_no_blunder(fen):
    review = coach.review(game_of(Position(fen), "15-18 22x15"))
    assert coach.Size.BLUNDER not in {each.size for each in review.mistakes}


def test_a_win_that_is_left_to_the_fiftieth_quiet_turn():
    game = game_of(Position("B:WK32:BK1,K2,K3,9", 49), "1-5")
    [mistake] = coach.review(game).mistakes
    assert claims.check_mistake(game, mistake) == "coach.checkers.draw"
    assert (mistake.size, mistake.punishment) == ("blunder", ())


def test_a_king_given_away_after_our_draw_is_a_mistake_in_a_record_that_plays_on():
    game = game_of(Position("B:WK23,K32:BK1,K10", 49), "1-5 32-28 10-15 28-32 15-19 23x16")
    review = coach.review(game)
    assert [(each.ply, each.kind) for each in review.lessons("black")] == [(4, "gives-piece")]
    assert 4 in review.plot_marks(Position().turn)


def test_pieces_hung_in_a_won_game_are_listed_and_named_as_a_habit():
    game = game_of(
        Position("B:WK23,K32:B1,2,3,4,9,11,15,12,20"), "15-18 23x14x5 11-15 5-9 1-6 9-14 6-9 14x5"
    )
    review = coach.review(game)
    hung = [each for each in review.lessons("black") if each.kind == "gives-piece"]
    assert [(it.ply, it.size, it.is_oversight) for it in hung] == [
        (0, "inaccuracy", True),
        (6, "inaccuracy", True),
    ]
    assert "Twice you left a piece to be jumped." in review.summary(Position().turn)


@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        ("B:W22,25,26,27:B1,15", "15-18 22x15"),  # Two pieces down already.
        (None, "11-15 22-18 15x22 25x18"),  # A trade.
        ("B:W8,22,24:B11,15,21,27", "15-19 24x15 11x18x25"),  # A shot.
    ],
)
def test_what_is_no_oversight(fen, moves):
    mistakes = coach.review(game_of(Position(fen), moves)).mistakes
    assert [each for each in mistakes if each.is_oversight] == []


def test_a_shot_is_the_best_moment_and_a_gain_to_try_for_when_it_is_missed():
    start = Position("B:W8,22,24:B11,15,21,27")
    played = coach.review(game_of(start, "15-19 24x15 11x18x25"))
    assert "Your best moment was move 1: 15-19 was a shot that gains a piece." in played.summary(
        start.turn
    )
    [missed] = coach.review(game_of(start, "27-32")).mistakes
    assert (missed.kind, missed.goal, missed.is_oversight) == ("misses-shot", "gain", True)


def test_a_win_at_once_that_is_missed_is_listed_though_the_game_stays_won():
    [mistake] = coach.review(game_of(Position("W:WK1,K2,K27:B28"), "27-23")).mistakes
    assert (mistake.size, mistake.goal) == ("inaccuracy", "win")


def test_a_shot_of_seven_plies_is_drawn_to_its_last_jump():
    start = Position("W:W19,20,21,22,24,25,26,29,30,32:B1,2,3,5,6,7,8,11,12,14")
    moves = map(Move, "19-15 11x18 22x15 14-17 21x14 7-10 14x7 3x10x19x28".split())  # noqa: SIM905
    drawn = shapes.of_loss(CheckersLine(start, moves), start.turn, named=4)
    assert (3, 10, 19, 28) in [shape.targets for shape in drawn]
