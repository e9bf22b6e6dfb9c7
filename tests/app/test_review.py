from threading import Event

import pytest

from checkers import Side, pdn
from checkers.app import files, review
from checkers.app.replay import CaroReplay, CheckersReplay, replay_of
from tests.app.matches import caro_match, finished_checkers


def reviewed(replay):
    return review.conclude(replay, list(review.opinions(replay, Event())))


def verdicts(result):
    return {index: found.verdict for index, found in result.remarks.items()}


@pytest.mark.parametrize(("player", "sign"), [(Side.BLACK, -1), (Side.WHITE, 1)])
def test_giving_a_man_away_is_marked_with_a_better_move(player, sign):
    [game] = pdn.loads("1. 9-13 22-18 2. 10-14 18x9 3. 5x14 23-18 4. 14x23 27x18 5. 13-17 21x14")
    result = reviewed(CheckersReplay(game, player))
    remark = result.remarks[9]
    assert remark.better != game.moves[8]
    assert remark.loss >= 60
    assert len(result.scores) == 11
    assert sign * result.scores[-1] > 40
    assert not {1, 4, 7, 10} & set(result.remarks)


def test_caro_marks_the_first_proved_win_and_a_missed_one():
    result = reviewed(CaroReplay(caro_match("a1 a3 b1 b3 c1 c3 d1 d3 h8 e3").board))
    assert verdicts(result)[9] == "missed_win"
    assert verdicts(result)[min(result.remarks)] == "first_win"
    assert result.remarks[9].better == "e1"


def test_a_win_that_is_carried_through_is_not_missed():
    result = reviewed(CaroReplay(caro_match("h8 a1 i8 o1 j8 a15 k8 g8 l8").board))
    assert list(verdicts(result).values()) == ["first_win"]
    assert set(result.scores[6:]) == {review.DECISIVE}


def test_a_match_exports_from_its_first_move():
    match = finished_checkers("loss")
    [game] = pdn.loads(replay_of(match, "Cờ", "Bạn", "CPU", 1e18).text())
    assert (game.moves, game.result, game.tags["Black"]) == (match.moves, "0-1", "Bạn")


def test_a_file_is_replaced_whole_or_not_at_all(tmp_path):
    path = tmp_path / "game.pdn"
    files.replace_file(path, "old")
    with pytest.raises(UnicodeEncodeError):
        files.replace_file(path, "new \ud800")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])
