"""Nothing is clipped, on any screen, in any language, in the smallest window."""

import tkinter as tk

import pytest

from checkers import Level, pdn
from checkers.app.checkers_match import CheckersMatch
from checkers.app.replay import CheckersReplay
from checkers.ui import desktop, routes, strings
from checkers.ui.screens.file_games import FileGames
from checkers.ui.screens.how_to_play import PAGES
from tests.app.matches import caro_match, finished_checkers, won_caro
from tests.app.table import checkers_match


def tour(robot):
    """Visit every screen, in its most crowded state."""
    window, store = robot.window, robot.window.store
    robot.press("statistics")
    yield "empty statistics"
    for match in (
        finished_checkers(),
        won_caro(),
        won_caro(None),
        caro_match("h8", None),
        checkers_match(),
    ):
        store.save(match, 50_000)
    robot.press("back")
    yield "home"
    for way in (
        ["statistics"],
        ["reset"],
        ["cancel", "back", "history"],
        ["back", "settings"],
        ["about"],
    ):
        robot.press(*way)
        yield way[-1]
    robot.key("F1")
    for page in PAGES:
        robot.press(f"page.{page}")
        yield page
    window.home()
    robot.settle()
    robot.press("caro.hard")
    yield "question"
    robot.press("discard.yes")
    yield "caro"
    robot.controls["size"].insert(0, "9")
    robot.press("larger")
    yield "bad size"
    routes.practise(window, caro_match("a1 h8 o1 i8 a15 j8 o15 k8", Level.HARD, wins_in=21))
    yield "announcement"
    routes.practise(window, checkers_match("B:W18:B14"))
    yield "capture"
    drawn = checkers_match("B:WK29,K30:BK1,K2").position
    drawn = CheckersMatch(level=Level.HARD, player=drawn.turn, position=type(drawn)(drawn.fen, 50))
    for ended in (drawn, won_caro()):
        window.open(routes._play_screen(window, ended, 0))
        yield f"{ended.game} result"
    robot.press("replay")
    yield "caro replay"
    games = pdn.loads(f'[Black "{"Long name " * 9}"][Event "{"Long " * 30}"] 1. 22-18 *\n' * 2)
    routes.replay(window, CheckersReplay(games[0]))
    yield "checkers replay"
    window.open(FileGames(window, "a long name " * 9, games))
    yield "file"
    window.tell("notice.no_xft", warning=True, language="Vietnamese")
    yield "banner"


def edges(widget):
    left, top = widget.winfo_rootx(), widget.winfo_rooty()
    return left, top, left + widget.winfo_width(), top + widget.winfo_height()


def clipped(robot):
    for widget in robot.widgets():
        if isinstance(widget, tk.Canvas):
            for item in (item for item in widget.find_all() if widget.type(item) == "text"):
                left, _, right, _ = widget.bbox(item)
                if left < 0 or right > widget.winfo_width():
                    yield widget.itemcget(item, "text")
        if not (widget.winfo_manager() and widget.winfo_class() in ("Label", "TButton")):
            continue
        if not (widget["text"] or widget["image"]):
            continue
        needed = widget.winfo_reqwidth()
        if isinstance(widget, tk.Label) and widget["width"] and not widget["wraplength"]:
            needed = int(widget.tk.call("font", "measure", widget["font"], widget["text"]))
        fits = needed <= widget.winfo_width() and widget.winfo_reqheight() <= widget.winfo_height()
        (left, top, right, bottom), parent = edges(widget), widget.master
        while fits and parent:
            outer = edges(parent)
            fits = outer[0] <= left and outer[1] <= top and right <= outer[2] and bottom <= outer[3]
            parent = parent.master
        if not (fits and widget.winfo_viewable()):
            yield widget["text"] or str(widget)


@pytest.mark.parametrize("language", strings.languages())
@pytest.mark.parametrize("family", [None, "DejaVu Sans"], ids=["system font", "a wide font"])
def test_nothing_is_clipped(launch, language, family):
    robot = launch(language)
    kit = robot.window.kit
    kit.family = family or kit.family
    robot.window.store.choose(theme="dark")  # The other theme's styles are made anew, in this font.
    robot.window.refresh()
    robot.resize(*map(kit.px, desktop.SMALLEST))
    found = {}
    for place in tour(robot):
        robot.settle()
        robot.resize(*map(kit.px, desktop.SMALLEST))
        found[place] = list(clipped(robot))
    assert {place: texts for place, texts in found.items() if texts} == {}


def test_the_check_sees_clipping(robot):
    robot.root.minsize(1, 1)
    robot.resize(500, 400)
    assert "CPU first" in list(clipped(robot))
