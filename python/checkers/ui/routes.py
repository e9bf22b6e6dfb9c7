"""The ways from one screen to another. Each imports its screen late, for a quick launch."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from checkers import Level, Side, caro
from checkers.app.caro_match import CaroMatch
from checkers.app.checkers_match import CheckersMatch
from checkers.app.match import Game
from checkers.app.saved import AnyMatch

if TYPE_CHECKING:
    from checkers.app.replay import Replay
    from checkers.ui.screen import Screen
    from checkers.ui.window import Window


def _play_screen(window: "Window", match: AnyMatch, seconds: float | None) -> "Screen":
    if isinstance(match, CheckersMatch):
        from checkers.ui.screens.play_checkers import PlayCheckers

        return PlayCheckers(window, match, seconds)
    from checkers.ui.screens.play_caro import PlayCaro

    return PlayCaro(window, match, seconds)


def resume(window: "Window", game: Game) -> None:
    if found := window.store.unfinished(game):
        window.open_from_home(_play_screen(window, *found))
    else:
        window.refresh()


def practise(window: "Window", match: AnyMatch) -> None:
    window.open(_play_screen(window, match, None))


def new_checkers(window: "Window", level: Level) -> None:
    player = Side.BLACK if window.store.settings.checkers_player_first else Side.WHITE
    _start(window, CheckersMatch(level=level, player=player), {})


def new_caro(window: "Window", **choices: Any) -> None:  # noqa: ANN401
    """Start with these changes to the settings, which are kept only if the match does start."""
    chosen = vars(window.store.settings) | choices
    alone = not chosen["caro_two_players"]
    match = CaroMatch(
        level=Level(chosen["caro_level"]) if alone else None,
        player=caro.Side.O if alone and not chosen["caro_player_first"] else caro.Side.X,
        board=caro.Board(chosen["caro_size"], chosen["caro_rule"]),
    )
    _start(window, match, choices)


def _start(window: "Window", match: AnyMatch, choices: dict[str, Any]) -> None:
    old = window.store.unfinished(match.game)

    def begin() -> None:
        window.store.choose(**choices)
        window.open_from_home(_play_screen(window, match, 0.0))
        if old:
            window.store.drop(old.match.id)

    if old and old.match.under_way:
        from checkers.ui.screens.question import Question

        window.open(Question(window, "discard", {"discard.yes": begin}))
    else:
        begin()


def replay_match(window: "Window", match: AnyMatch, ended_at: float) -> None:
    from checkers.app.replay import replay_of

    cpu = window.text("cpu_at", level=window.text(f"level.{match.level}")) if match.level else ""
    replay(window, replay_of(match, window.text("app.name"), window.text("you"), cpu, ended_at))


def replay(window: "Window", game: "Replay") -> None:
    from checkers.ui.screens.replay import ReplayScreen

    window.open(ReplayScreen(window, game))


def choose_file(window: "Window") -> None:
    from checkers.ui import file_dialogs

    if path := file_dialogs.ask_to_open(window):
        open_file(window, path)


def open_file(window: "Window", path: Path) -> None:
    from checkers.ui.screens.loading import Loading

    window.open(Loading(window, path))


def history(window: "Window") -> None:
    from checkers.ui.screens.history import History

    window.open(History(window))


def statistics(window: "Window") -> None:
    from checkers.ui.screens.statistics import Statistics

    window.open(Statistics(window))


def how_to_play(window: "Window") -> None:
    from checkers.ui.screens.how_to_play import HowToPlay

    if not isinstance(window.screen, HowToPlay):
        window.open(HowToPlay(window))


def settings(window: "Window") -> None:
    from checkers.ui.screens.settings import Settings

    if not isinstance(window.screen, Settings):
        window.open(Settings(window))


def about(window: "Window") -> None:
    from checkers.ui.screens.about import About

    if not isinstance(window.screen, About):
        window.open(About(window))
