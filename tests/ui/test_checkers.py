import random

import pytest

from checkers.app import driver
from checkers.app.match import Game
from checkers.ui import checkers_board, routes
from tests.app.matches import checkers_where
from tests.app.table import checkers_match


def pixel(robot, square):
    board = robot.screen.board
    return board.tk.call(board.itemcget(1, "image"), "get", *board.centre_of(square))


def test_a_whole_match_with_a_quit_and_a_resume_in_mid_chain(launch):
    robot, chance = launch(), random.Random(1)
    robot.press("checkers.easy")
    robot.play(chance, until=lambda match: match.mid_turn)
    while robot.match.result:  # Not every match has a chain.
        robot.press("new")
        robot.play(chance, until=lambda match: match.mid_turn)
    left, before = robot.match, robot.window.store.statistics(Game.CHECKERS).results

    robot = launch()
    robot.press("checkers.continue")
    assert robot.match == left
    assert "Jump again with the same piece" in robot.words()
    robot.play(chance)
    result = robot.match.result
    assert robot.window.text(f"result.{result}") in robot.words()
    assert robot.words().count(" left") >= 2

    robot = launch()
    assert "checkers.continue" not in robot.controls
    robot.press("statistics")
    assert robot.window.store.statistics(Game.CHECKERS).results - before == {("easy", result): 1}
    assert "Drawn" in robot.words()


def test_a_whole_match_by_keyboard_alone(robot):
    def click(square):
        for _ in range(20):
            if robot.screen.board.visible_cursor == square:
                return robot.key("Return" if square % 2 else "space")
            robot.key("Right")
        raise AssertionError(f"the cursor never reaches {square}")

    robot.tab_to("checkers.hard")
    robot.key("Left", "Left", "Return")
    robot.play(random.Random(2), click=click)
    robot.key("Escape")
    assert [each.level for each in robot.window.store.finished()] == ["easy"]


def test_the_cursor_cycles_in_screen_order_and_escape_puts_down_then_leaves(robot):
    robot.press("checkers.easy")
    seen = []
    for _ in range(5):
        robot.key("Right")
        seen.append(robot.screen.board.visible_cursor)
    assert seen == [12, 11, 10, 9, 12]
    robot.key("Return", "Escape")
    assert (robot.screen_name, robot.match.lifted) == ("PlayCheckers", None)
    robot.key("Escape")
    assert "checkers.continue" in robot.controls


@pytest.mark.parametrize(("first", "corner"), [("true", 4), ("false", 29)])
def test_the_player_sits_at_the_bottom_with_a_dark_near_left_corner(launch, first, corner):
    launch().press(f"checkers.first.{first}")
    robot = launch()
    robot.press("checkers.easy")
    robot.wait_for_turn()
    assert robot.screen.board.target_in((0, 7)) == corner
    assert robot.match.pieces[corner].side == robot.match.player
    assert not robot.is_enabled("undo")


def test_what_is_drawn_follows_lifting_moving_and_undo(robot):
    robot.press("checkers.easy")
    empty, piece = pixel(robot, 15), pixel(robot, 11)
    robot.click(11)
    assert pixel(robot, 15) not in (empty, piece)
    robot.click(15)
    robot.wait_until(lambda: robot.match.player_to_move and not robot.timers())
    assert pixel(robot, 11) == empty
    robot.key("Ctrl-z")
    assert (pixel(robot, 15), pixel(robot, 11)) == (empty, piece)


@pytest.mark.parametrize("motion", [True, False])
def test_a_click_during_the_slide_is_not_lost(robot, monkeypatch, motion):
    monkeypatch.setattr(checkers_board, "SLIDE_SECONDS", 1000)
    robot.window.store.choose(motion=motion, theme="light")
    routes.practise(robot.window, checkers_match("B:W6,14,23,32:B2"))
    robot.wait_until(lambda: not robot.timers())
    assert "A capture is on" in robot.words()
    robot.click(2, 9)
    assert bool(robot.timers()) == motion
    robot.click(18)
    assert robot.match.path == (2, 9, 18)


def test_a_new_match_over_an_unfinished_one_asks_and_is_no_loss(robot):
    robot.press("checkers.easy")
    robot.click(11, 15)
    robot.wait_for_turn()
    going = robot.match
    robot.key("Ctrl-n")
    robot.press("cancel")
    assert (robot.match, robot.is_enabled("undo")) == (going, True)
    robot.press("back", "checkers.continue")
    assert (robot.match, robot.is_enabled("undo")) == (going, False)
    robot.press("back", "checkers.hard", "discard.yes")
    assert (robot.match.level, robot.match.moves) == ("hard", ())
    assert robot.window.store.statistics(Game.CHECKERS).results == {}


@pytest.mark.parametrize("mid_chain", [False, True])
def test_closing_in_the_cpus_turn_resumes_it(launch, monkeypatch, mid_chain):
    waiting = checkers_where(lambda match: match.cpu_to_move and match.mid_turn == mid_chain)
    robot = launch()
    robot.window.store.save(waiting, 0)
    robot.window.refresh()
    robot.settle()
    with monkeypatch.context() as slow:
        slow.setattr(driver, "PAUSE_MS", 100_000)
        robot.press("checkers.continue")
        assert "The CPU is thinking" in robot.words()
        robot = launch()
    robot.press("checkers.continue")
    robot.wait_for_turn()
    assert robot.match.moves[:-1] == waiting.moves


def test_sounds_and_their_switch(robot, monkeypatch):
    heard = []
    monkeypatch.setattr("checkers.ui.sound.Speaker.play", lambda _, name: heard.append(name))
    for fen, squares in [
        ("B:W32:B1", (1, 5)),
        ("B:W6,32:B1", (1, 10)),
        ("B:W32:B25", (25, 29)),
        ("B:W6:B1", (1, 10)),
    ]:
        routes.practise(robot.window, checkers_match(fen))
        robot.settle()
        robot.click(20, *squares)
        robot.wait_for_turn()
    assert heard == ["move", "move", "capture", "move", "crown", "move", "win"]
    robot.press("settings", "sound.false", "back", "undo")
    robot.click(1, 10)
    assert len(heard) == 7
