import sqlite3
import sys
import tkinter
from contextlib import closing

import pytest

from checkers.app import database
from checkers.ui import desktop, file_dialogs
from checkers.ui.window import Window


def test_the_language_switches_in_mid_match_and_is_remembered(launch):
    robot = launch()
    robot.press("checkers.easy")
    robot.click(11, 15)
    robot.wait_for_turn()
    going = robot.match
    robot.press("settings", "language.vi", "back")
    assert "Hoàn tác" in robot.words()
    assert (robot.match, robot.is_enabled("undo")) == (going, True)
    assert "Thống kê" in launch(None).words()


def test_it_starts_in_the_systems_language(launch, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "vi_VN:en")
    assert "Thống kê" in launch(None).words()


def test_a_tk_that_cannot_draw_vietnamese_says_so_and_uses_english(launch, monkeypatch):
    monkeypatch.setattr(desktop, "can_draw_any_language", lambda _: False)
    words = launch("vi").words()
    assert "Statistics" in words
    assert "cannot draw Vietnamese" in words


def test_the_theme_follows_the_system_until_it_is_chosen(launch, monkeypatch):
    monkeypatch.setattr(desktop, "system_is_dark", lambda _: True)
    robot = launch()
    robot.wait_until(lambda: robot.window.kit.palette.name == "dark")
    robot.press("settings", "theme.light")
    robot = launch()
    robot.wait_until(lambda: not robot.timers())
    assert robot.window.kit.palette.name == "light"
    robot.press("caro.easy")
    assert robot.window.kit.palette.name == "neon"


def test_a_change_of_the_systems_theme_is_noticed_on_coming_back(robot, monkeypatch):
    robot.wait_until(lambda: not robot.timers())
    monkeypatch.setattr(desktop, "system_is_dark", lambda _: True)
    robot.press("help", "back")
    assert (robot.timers(), robot.window.kit.palette.name) == ((), "light")
    elsewhere = tkinter.Tk()
    elsewhere.update()
    elsewhere.focus_force()
    robot.wait_until(lambda: not robot.root.tk.call("focus"))
    robot.take_focus()
    elsewhere.destroy()
    robot.wait_until(lambda: robot.window.kit.palette.name == "dark")


def test_the_size_is_remembered_but_never_past_the_screen(launch):
    launch().resize(900, 560)
    robot = launch()
    assert (robot.root.winfo_width(), robot.root.winfo_height()) == (900, 560)
    desktop.open_at(robot.root, (10**400, 9000), 1)
    robot.settle()
    assert robot.root.winfo_width() < robot.root.winfo_screenwidth()
    assert robot.root.winfo_height() < robot.root.winfo_screenheight()


@pytest.mark.parametrize(
    ("screen", "wanted", "scale"),
    [
        ((1024, 600), 1, 1),
        ((1024, 600), 2, 1),
        ((1920, 1080), 1.49, 1.5),
        ((3840, 2160), 2, 2),
        ((1366, 768), 1.5, 1.28),
    ],
)
def test_the_scale_lets_the_window_fit(screen, wanted, scale):
    assert desktop.fitting_scale(screen, wanted) == pytest.approx(scale)


@pytest.mark.parametrize(("game", "clicks"), [("checkers", (11, 15)), ("caro", ("h8",))])
def test_no_timer_runs_while_it_waits_for_the_player(robot, game, clicks):
    robot.press(f"{game}.easy")
    robot.click(*clicks)
    robot.wait_until(lambda: not robot.timers())
    assert robot.match.player_to_move


def test_f1_shows_the_rules_and_keys_and_escape_returns(robot):
    robot.press("caro.easy")
    robot.key("F1", "F1")
    assert "Blocked ends" in robot.words()
    robot.press("page.keys")
    assert "+Z" in robot.words()
    robot.key("Escape")
    assert robot.screen_name == "PlayCaro"


def test_failing_to_save_is_said_once_and_the_game_goes_on(launch, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 0.01)
    robot = launch()
    robot.press("caro.two_players")
    with closing(sqlite3.connect(robot.window.store.folder / "store.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        robot.click("a1")
        assert "cannot save" in robot.words()
        robot.press("dismiss")
        robot.click("b2")
        assert "cannot save" not in robot.words()
    robot.click("c3")
    assert "Saving works again" in robot.words()
    assert robot.match.board.moves == ("a1", "b2", "c3")


def test_an_exception_is_logged_and_shown_to_a_player(robot):
    robot.root.report_callback_exception = lambda *error: Window._report(robot.window, *error)
    robot.root.after(0, lambda: 1 / 0)
    robot.wait_until(lambda: "Something went wrong" in robot.words())
    assert "ZeroDivisionError" in (robot.window.store.folder / "errors.log").read_text()


def test_the_macos_menus_show_about_and_quit_saves(launch, monkeypatch):
    """On other systems Tk takes these for ordinary menus and commands, which is enough here."""
    robot = launch()
    with monkeypatch.context() as mac:
        mac.setattr(desktop, "system", lambda _: "aqua")
        robot.window.speak("en")
    robot.press("caro.two_players")
    robot.click("h8")
    robot.root.nametowidget(".menus.apple").invoke(0)
    assert robot.screen_name == "About"
    robot.root.tk.call("::tk::mac::Quit")
    robot.is_open = False
    assert "caro.continue" in launch().controls


@pytest.mark.skipif(sys.platform != "linux", reason="other systems show a dialog of their own")
def test_the_file_dialog_speaks_the_players_language(launch):
    robot, seen = launch("vi"), []

    def read_and_cancel():
        cancel = [
            each
            for each in robot.widgets()
            if each.winfo_class() == "TButton" and each["text"] in ("Hủy", "Cancel")
        ]
        if not (cancel and cancel[0].winfo_viewable()):
            return robot.root.after(20, read_and_cancel)
        seen.append(robot.words())
        return cancel[0].invoke()

    robot.root.after(20, read_and_cancel)
    assert file_dialogs.ask_to_open(robot.window) is None
    assert {"Hủy", "Tên tệp:", "Hiện tệp ẩn"} <= set(seen[0].splitlines())
