import random

import pytest

from checkers import Level
from checkers.app.match import Game
from checkers.ui import desktop, routes
from tests.app.matches import caro_match


def type_size(robot, text):
    entry = robot.controls["size"]
    entry.delete(0, "end")
    entry.insert(0, text)
    entry.focus_set()
    robot.settle()
    robot.key("Return")


def test_a_whole_match_against_the_cpu_with_undo_and_a_resume(launch):
    robot = launch()
    robot.press("caro.first.false", "caro.normal")
    robot.play(random.Random(1), until=lambda match: len(match.board.moves) == 5)
    robot.press("undo")
    left = robot.match
    assert (left.board.moves[0], len(left.board.moves)) == ("h8", 3)
    robot = launch()
    robot.press("caro.continue")
    assert (robot.match, robot.is_enabled("undo")) == (left, False)
    robot.play(random.Random(2))
    assert "the CPU wins" in robot.words()
    assert robot.window.store.statistics(Game.CARO).results == {("normal", "loss"): 1}


def test_a_whole_match_of_two_players_with_undo_and_a_resume(launch):
    robot = launch()
    robot.press("caro.easy", "two_players.true", "rule.blocked-ends")
    robot.click("b1", "a1", "c1", "g1", "d1", "h8", "o15")
    robot.press("undo")
    robot = launch()
    robot.press("caro.continue")
    robot.click("e1", "h9", "f1")
    assert "O to move" in robot.words()
    robot.click("h10", "o15", "h11", "o1", "h12")
    assert "O wins" in robot.words()
    assert robot.window.store.statistics(Game.CARO).results == {}


def test_a_whole_match_by_keyboard_alone(robot):
    def click(cell):
        board = robot.screen.board
        (x, y), (to_x, to_y) = board.place_of(board.visible_cursor), board.place_of(cell)
        robot.key(*["Left"] * (x - to_x), *["Right"] * (to_x - x))
        robot.key(*["Up"] * (y - to_y), *["Down"] * (to_y - y), "space")
        assert cell in robot.match.board.moves

    robot.tab_to("caro.easy")
    robot.key("Return")
    robot.tab_to("size")
    robot.key(*["Down"] * 8)
    robot.tab_to("board")
    robot.play(random.Random(1), click=click)
    assert robot.match.board.size == 7
    assert len(robot.window.store.finished()) == 1


def test_a_double_click_places_one_stone_even_across_a_line(robot):
    robot.press("caro.two_players")
    board = robot.screen.board
    x, y = board.centre_of("h8")
    edge = x - board.cells.cell // 2
    robot.click_at(board, edge, y)
    robot.click_at(board, edge - 2, y, quickly=True)
    assert robot.match.board.moves == ("h8",)


def test_a_double_click_on_a_button_does_not_reach_the_next_screen(robot):
    button = robot.controls["caro.easy"]
    x, y = button.winfo_rootx() + 5, button.winfo_rooty() + 2
    robot.click_at(button, 5, 2)
    board = robot.screen.board
    x, y = x - board.winfo_rootx(), y - board.winfo_rooty()
    assert board.target_at(x, y)
    robot.click_at(board, x, y, quickly=True)
    assert robot.match.board.moves == ()


@pytest.mark.parametrize("typed", ["4", "31", "", "ten", "1.5", "-7", "9" * 5000])
def test_a_bad_size_is_refused_beside_the_field(robot, typed):
    robot.press("caro.two_players")
    robot.click("h8")
    going = robot.match
    type_size(robot, typed)
    assert robot.screen.size_field.label["text"] == "Only 5 to 30"
    assert robot.match is going


def test_a_change_asks_first_and_cancelling_changes_nothing(robot):
    robot.press("caro.two_players")
    robot.click("h8")
    type_size(robot, "9")
    robot.press("cancel")
    assert (robot.controls["size"].get(), robot.window.store.settings.caro_size) == ("15", 15)
    robot.press("larger", "discard.yes")
    assert (robot.match.board.size, robot.match.board.moves) == (16, ())


@pytest.mark.parametrize("size", [5, 30])
def test_the_whole_board_fits_under_the_panel_after_every_resize(robot, size):
    routes.new_caro(robot.window, caro_size=size, caro_two_players=True)
    for window in (desktop.SMALLEST, (1250, 530), (870, 760)):
        robot.resize(*window)
        left, top, right, bottom = robot.screen.board.cells.box()
        undo = robot.controls["undo"]
        assert 0 < left < right < window[0]
        assert undo.winfo_y() + undo.winfo_height() < top < bottom < window[1]
    robot.click("a1", robot.screen.board.target_in((size - 1, 0)))
    assert robot.match.board.moves == ("a1", "e5" if size == 5 else "ad30")


def test_the_next_match_takes_who_starts_from_home_and_a_size_that_was_only_typed(robot):
    robot.press("caro.easy", "back", "caro.first.false", "caro.continue")
    assert robot.match.player == "x"
    robot.controls["size"].delete(0)
    robot.press("level.normal")
    assert (robot.match.player, robot.match.board.size, robot.match.level) == ("o", 5, "normal")


def test_the_cursor_goes_when_the_focus_does(robot):
    robot.press("caro.easy")
    robot.key("Left")
    assert robot.screen.board.visible_cursor == "h8"
    robot.tab_to("size")
    assert robot.screen.board.visible_cursor is None


def test_the_announcement_and_its_switch(robot):
    routes.practise(robot.window, caro_match("a1 h8 o1 i8 a15 j8", Level.HARD))
    robot.settle()
    robot.click("o15")
    robot.wait_for_turn()
    assert "The CPU sees a win within 2 moves" in robot.words()
    robot.press("settings", "announce_wins.false", "back")
    assert "sees a win" not in robot.words()
