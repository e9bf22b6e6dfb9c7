"""The game as it is installed. `python do.py wheel` runs this against the wheel alone."""

import random
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

SCRIPTS = Path(sysconfig.get_path("scripts"))


@pytest.mark.parametrize("language", ["en", "vi"])
def test_a_match_of_each_game_in_the_window(launch, language):
    robot = launch(language)
    for game in ("checkers", "caro"):
        robot.press(f"{game}.hard" if language == "en" else f"{game}.easy")
        robot.play(random.Random(1))
        robot.press("back")
    assert len(launch().store.past.ids()) == 2


def test_the_commands():
    for command in ([SCRIPTS / "checkers"], [sys.executable, "-m", "checkers"]):
        assert subprocess.check_output([*command, "--version"], text=True).startswith("checkers ")
    assert list(SCRIPTS.glob("checkers-gui*"))
    answer = subprocess.check_output(
        [SCRIPTS / "pbrain-caro"], input="START 15\nBEGIN\nEND\n", text=True
    )
    assert answer.split() == ["OK", "7,7"]


def test_the_command_opens_a_file_and_closes_cleanly_without_a_socket(display, tmp_path):
    """The audit hook sees the sockets of Python. Tk's to the display is opened in C."""
    (tmp_path / "game.pdn").write_text("1. 11-15 *")
    code = """
import sys
from checkers.__main__ import main
from checkers.ui.screens.study.screen import StudyScreen
sys.addaudithook(lambda event, _: event == "socket.__new__" and print(event))
def enter(screen):
    print(*screen.study.record.moves)
    root = screen.kit.root
    root.tk.call("after", 50, root.protocol("WM_DELETE_WINDOW"))
StudyScreen.enter = enter
main()
"""
    command = [sys.executable, "-c", code, "--data-dir", tmp_path, tmp_path / "game.pdn"]
    # With /dev/null for its input, Tk on macOS would take the output away.
    done = subprocess.run(command, input="", capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (0, "11-15\n", "")
