import random
from functools import partial

import pytest

import checkers
from checkers import pdn, psq
from checkers.app.match import Game
from checkers.ui import file_dialogs, routes
from tests.app.matches import (
    caro_match,
    checkers_steps,
    checkers_where,
    finished_checkers,
    won_caro,
)


@pytest.fixture
def answer(monkeypatch):
    """Answers the next file dialogs with a path. The system's own cannot be clicked from here."""

    def answer(path):
        for question in ("get_open_filename", "get_save_filename"):
            monkeypatch.setattr(file_dialogs.Querybox, question, lambda *_, **__: str(path))

    return answer


def click_row(robot, index):
    robot.click_at(robot.controls["rows"], 30, robot.controls["rows"].y_of(index))


def open_file(robot, path):
    routes.open_file(robot.window, path)
    robot.wait_until(lambda: robot.screen_name != "Loading")


def test_a_match_is_finished_listed_replayed_reviewed_saved_and_opened(robot, answer, tmp_path):
    games = (list(checkers_steps(seed)) for seed in range(200))
    steps = next(
        steps
        for steps in games
        if len(steps[-1].moves) < 50
        and steps[-2].lifted
        and steps[-2].player_to_move
        and not steps[-2].mid_turn
    )
    robot.window.store.save(steps[-2], 0)
    routes.resume(robot.window, Game.CHECKERS)
    robot.settle()
    robot.click(*steps[-1].moves[-1].path)
    match = robot.match
    robot.press("back", "history")
    assert "Won" in robot.words()
    click_row(robot, 0)

    screen = robot.screen
    assert "32" in robot.words().split()
    robot.key("Right", "Right", "Left")
    robot.press("next", "next", "previous")
    assert screen.played == 2
    click_row(robot, 5)
    assert screen.played == 5
    robot.key("End")
    assert screen.replay.positions[screen.played] == match.position
    assert not robot.is_enabled("practise")

    robot.press("review")
    robot.wait_until(lambda: screen.pane.review)
    worst = min(screen.pane.review.remarks)
    screen.go_to(worst)
    assert f"Better was {screen.pane.review.remarks[worst].better}" in robot.words()
    robot.click_at(robot.controls["plot"], 0, 5)
    assert screen.played == 0

    answer(tmp_path / "ván.pdn")
    robot.press("save", "copy")
    assert pdn.read(tmp_path / "ván.pdn") == pdn.loads(robot.root.clipboard_get())
    robot.key("Ctrl-o")
    robot.wait_until(lambda: robot.screen_name == "ReplayScreen")
    assert robot.screen is not screen
    assert robot.screen.replay.record.moves == match.moves


def test_a_caro_match_is_saved_as_psq_and_opened(robot, answer, tmp_path):
    match = won_caro()
    routes.replay_match(robot.window, match, 0)
    robot.settle()
    answer(tmp_path / "game.psq")
    robot.press("save")
    assert psq.read(tmp_path / "game.psq") == match.board
    open_file(robot, tmp_path / "game.psq")
    assert robot.screen.replay.board == match.board


def test_a_review_can_be_cancelled(robot, monkeypatch):
    monkeypatch.setattr(checkers, "search", partial(checkers.search, depth=90))
    routes.replay_match(robot.window, finished_checkers(), 0)
    robot.settle()
    robot.press("review")
    assert robot.screen.pane.is_running
    robot.press("review")
    robot.wait_until(lambda: not robot.timers())
    assert robot.screen.pane.review is None


def test_play_from_here_is_unsaved_and_spares_the_saved_match(robot):
    store, going = robot.window.store, caro_match("h8 h9")
    store.save(going, 3)
    routes.replay_match(robot.window, won_caro(), 0)
    robot.settle()
    robot.press("last", "previous", "practise")
    robot.click("e1")
    assert robot.match.result == "win"
    robot.key("Escape")
    assert robot.screen.played == 8
    assert (store.unfinished(Game.CARO), store.finished()) == ((going, 3), [])


@pytest.mark.parametrize(
    ("game", "control"), [("checkers", "new"), ("caro", "new"), ("caro", "level.hard")]
)
def test_starting_a_practice_anew_spares_the_saved_match_too(robot, game, control):
    going = caro_match("h8 h9") if game == "caro" else checkers_where(lambda match: match.mid_turn)
    robot.window.store.save(going, 3)
    routes.replay_match(robot.window, won_caro() if game == "caro" else finished_checkers(), 0)
    robot.settle()
    robot.press("practise")
    robot.play(random.Random(1), until=lambda match: match.under_way)
    robot.press(control, "restart_practice.yes")
    assert (robot.match.under_way, robot.screen.driver.is_practice) == (False, True)
    assert robot.match.level == ("easy" if control == "new" else "hard")
    robot.key("Escape")
    assert (robot.screen_name, robot.window.store.unfinished(game)) == ("ReplayScreen", (going, 3))


def test_many_games_are_searched_and_a_bad_one_says_why_in_the_players_language(launch, tmp_path):
    path, robot = tmp_path / "many.pdn", launch("vi")
    games = ['[Black "An"] 11-15 *'] * 500 + [
        '[White "Đức"][Event "Huế"] 11-15 1-5 *',
        '[FEN "?"] *',
    ]
    path.write_text("\n".join(games), encoding="utf-8")
    open_file(robot, path)
    robot.key(*"hue", "space", *"duc")
    assert robot.controls["rows"].count == 1
    robot.key("Down", "Return")
    assert "Dòng 501: ván cờ dừng ở nước 1-5" in robot.words()
    robot.key("Escape")
    robot.controls["search"].delete(0, "end")
    robot.tab_to("rows")
    robot.key("End", "Return")
    assert "FEN" in robot.words()


@pytest.mark.parametrize(
    ("raw", "cause"), [(b"\x89PNG\x00\x00IHDR", "not a text file"), (None, "It does not exist")]
)
def test_a_file_that_cannot_be_opened_says_why(robot, tmp_path, raw, cause):
    if raw:
        (tmp_path / "x.pdn").write_bytes(raw)
    robot.press("caro.easy")
    open_file(robot, tmp_path / "x.pdn")
    assert robot.screen_name == "PlayCaro"
    assert cause in robot.words()
    robot.press("back")
    assert cause not in robot.words()


def test_a_file_that_cannot_be_saved_says_why(robot, answer, tmp_path):
    routes.replay_match(robot.window, won_caro(), 0)
    robot.settle()
    answer(tmp_path / "nowhere" / "game.psq")
    robot.press("save")
    assert "Cannot save game.psq" in robot.words()


@pytest.mark.parametrize(("choice", "kept"), [("reset.keep_list", 1), ("reset.clear_list", 0)])
def test_resetting_asks_whether_to_clear_the_list(robot, choice, kept):
    robot.window.store.save(won_caro(), 5)
    robot.press("statistics", "reset", choice)
    assert robot.words().count("Nothing here yet") == 2
    assert len(robot.window.store.finished()) == kept
