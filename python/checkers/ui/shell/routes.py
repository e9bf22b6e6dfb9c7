"""The screens that can be reached from anywhere. Each is imported late, for a quick launch."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from checkers._catalogue import phrase
from checkers.ui.platform import clipboard
from checkers.ui.platform.desktop import has_file_dialogs
from checkers.ui.screen import Place, Screen
from checkers.ui.shell.stack import Stack

if TYPE_CHECKING:
    from checkers.app.study.study import Study

GAME_FILES = (".pdn", ".sgf", ".psq", ".rcf", ".txt")


class Routes(Stack):
    """The navigator that screens are given."""

    def visit(self, place: Place) -> None:
        from checkers.ui.screens.about import About
        from checkers.ui.screens.how_to_play import HowToPlay
        from checkers.ui.screens.settings import Settings

        screens: dict[Place, Screen] = {
            Place.ABOUT: About(self.context),
            Place.HELP: HowToPlay(self.context, self.screen.game),
            Place.SETTINGS: Settings(self.context),
        }
        if type(self.screen) is not type(screens[place]):
            self.open(screens[place])

    def review(self, study: "Study", *, in_place: bool) -> None:
        from checkers.ui.screens.study.screen import StudyScreen

        (self.replace if in_place else self.open)(StudyScreen(self.context, study, reviewing=True))

    def choose_file(self) -> None:
        if self._refuses_study():
            return
        if not has_file_dialogs(self._kit.root):
            from checkers.ui.screens.file_chooser import FileChooser

            self.open(FileChooser(self.context, self.last_folder, None, GAME_FILES, self.read))
            return
        from checkers.ui.platform.file_dialogs import ask_to_open

        if path := ask_to_open(self._kit.root, self.context.text, self.last_folder, GAME_FILES):
            self.read(path)

    def ask_where_to_save(
        self, name: Path, suffixes: Sequence[str], then: Callable[[Path], object]
    ) -> None:
        def chosen(path: Path) -> None:
            self.last_folder = path.parent
            then(path)

        offered = self.last_folder / name
        if not has_file_dialogs(self._kit.root):
            from checkers.ui.screens.file_chooser import FileChooser

            self.open(FileChooser(self.context, offered.parent, offered.name, suffixes, chosen))
            return
        from checkers.ui.platform.file_dialogs import ask_to_save

        if path := ask_to_save(self._kit.root, self.context.text, offered, suffixes):
            chosen(path)

    def paste(self) -> None:
        if self._refuses_study():
            return
        if text := clipboard.read(self._kit.root).strip():
            self.read(text)
        else:
            self.tell(phrase("paste.empty"), warning=True)

    def read(self, source: Path | str) -> None:
        from checkers.ui.screens.loading import Loading

        if isinstance(source, Path):
            self.last_folder = source.parent
        self.open(Loading(self.context, source))

    def _refuses_study(self) -> bool:
        if is_unaided := any(screen.is_unaided for screen in self.screens):
            self.tell(phrase("unaided"))
        return is_unaided
