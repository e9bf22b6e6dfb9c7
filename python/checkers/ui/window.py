"""The one window: a stack of screens, of which the top one shows."""

import contextlib
import time
import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import ttk
from types import TracebackType
from typing import TYPE_CHECKING

from checkers.app.notice import Notice
from checkers.app.store import Store
from checkers.ui import desktop, keys, routes, strings
from checkers.ui.banner import Message, banner
from checkers.ui.kit import Kit
from checkers.ui.palette import DARK, LIGHT, NEON
from checkers.ui.root import Root
from checkers.ui.screen import Screen
from checkers.ui.screens.home import Home
from checkers.ui.system_theme import SystemTheme

if TYPE_CHECKING:
    from checkers.ui.sound import Speaker


class Window:
    def __init__(self, folder: Path, language: str | None = None) -> None:
        self.last_folder = str(Path())
        """Where the file dialogs start."""
        self._messages: list[Message] = []
        self._page: tk.Frame | None = None
        self._banner: tk.Frame | None = None
        self._speaker: Speaker | None = None
        self._screens: list[Screen] = []
        self.root = Root()
        self.root.report_callback_exception = self._report
        self.store = Store(folder, self._notify)
        settings = self.store.settings
        scale = desktop.fitting_scale(
            desktop.screen_size(self.root), desktop.system_scale(self.root)
        )
        self.kit = Kit(self.root, scale)
        desktop.open_at(self.root, (settings.width, settings.height), scale)
        wishes = [language or settings.language, *desktop.system_languages(self.root)]
        self.speak(strings.best_language(wishes))
        keys.bind(self)
        self.root.protocol("WM_DELETE_WINDOW", self.close)
        self._system_theme = SystemTheme(self.root, self._on_system_theme)
        self.open(Home(self))

    @property
    def screen(self) -> Screen:
        return self._screens[-1]

    def open(self, screen: Screen) -> None:
        """Show a screen over the present one."""
        self._switch([*self._screens, screen])

    def open_from_home(self, screen: Screen) -> None:
        self._switch([self._screens[0], screen])

    def replace(self, screen: Screen) -> None:
        self._switch([*self._screens[:-1], screen])

    def back(self) -> None:
        if len(self._screens) > 1:
            self._switch(self._screens[:-1])

    def home(self) -> None:
        self._switch(self._screens[:1])

    def refresh(self, *, keep_focus: bool = True) -> None:
        """Build the present screen anew, in the present theme and language."""
        focus = str(self.root.tk.call("focus", "-lastfor", self.root))
        focused = [name for name, control in self.kit.controls.items() if str(control) == focus]
        settings = self.store.settings
        is_dark = (
            settings.system_is_dark if settings.theme == "system" else settings.theme == "dark"
        )
        self.kit.palette = NEON if self.screen.is_neon else DARK if is_dark else LIGHT
        self._clear()
        self.root.configure(background=self.kit.palette.page)
        self._page = page = tk.Frame(self.root, background=self.kit.palette.page)
        page.pack(side="bottom", fill="both", expand=True)
        start = self.screen.build(page)
        self._show_banner()
        if keep_focus and focused:
            start = self.kit.controls.get(focused[0], start)
        # A ring round a button would puzzle someone who uses the mouse.
        hidden = isinstance(start, ttk.Button) and not self.kit.input.by_keyboard
        (page if hidden else start).focus_set()
        for key in ("Tab", "Return", "space", "Left", "Right", "Up", "Down"):
            page.bind(f"<{key}>", partial(self._reveal_focus, start))

    def speak(self, language: str) -> None:
        """Set the language of whatever is built from now on."""
        if language != strings.FALLBACK and not desktop.can_draw_any_language(self.root):
            name = strings.catalogue(language)["language.in_english"]
            self.tell("notice.no_xft", warning=True, language=name)
            language = strings.FALLBACK
        self.text = strings.Strings(language)
        self.root.title(self.text("app.name"))
        if desktop.system(self.root) == "aqua":
            shown = {"about": routes.about, "settings": routes.settings, "open": routes.choose_file}
            commands = {name: partial(route, self) for name, route in shown.items()}
            desktop.add_mac_menus(self.root, self.text, {**commands, "quit": self.close})

    def tell(self, key: str, *, warning: bool = False, topic: str = "", **values: object) -> None:
        """Show a message above the screen, in place of any on the same topic.

        A warning about the game itself, whose key starts with `notice.`, outlasts the screen.
        """

        def words() -> str:
            return self.text(
                key, **{name: self.text.cause(value) for name, value in values.items()}
            )

        message = Message(words, warning, warning and key.startswith("notice."), topic or key)
        kept = [old for old in self._messages if old.stays and old.topic != message.topic]
        self._messages = [*kept, message]
        self._show_banner()

    def sound(self, name: str) -> None:
        if self.store.settings.sound:
            from checkers.ui.sound import Speaker

            self._speaker = self._speaker or Speaker()
            self._speaker.play(name)

    def close(self) -> None:
        self.screen.leave()
        self._system_theme.close()
        if self.root.winfo_ismapped() and not desktop.is_maximised(self.root):
            width, height = self.root.winfo_width(), self.root.winfo_height()
            self.store.choose(
                width=round(width / self.kit.scale), height=round(height / self.kit.scale)
            )
        self.store.close()
        self._clear()
        self.root.destroy()
        if self._speaker:
            self._speaker.close()

    def _switch(self, screens: list[Screen]) -> None:
        before = self._screens[-1] if self._screens else None
        self._messages = [message for message in self._messages if message.stays]
        if before:
            before.leave()
        self._screens = screens
        self.refresh(keep_focus=type(before) is type(self.screen))
        self.screen.enter()

    def _clear(self) -> None:
        for widget in (self._page, self._banner):
            if widget:
                widget.destroy()
        self._page = self._banner = None
        self.kit.controls.clear()

    def _show_banner(self) -> None:
        if self._banner:
            self._banner.destroy()
            self._banner = None
            del self.kit.controls["dismiss"]
        if self._page and self._messages:
            message, close = self._messages[-1], self.text("dismiss")
            self._banner = banner(self.root, self.kit, message, close, self._dismiss)
            self._banner.pack(side="top", fill="x", before=self._page)

    def _dismiss(self) -> None:
        self._messages.pop()
        self.refresh()

    def _notify(self, notice: Notice, detail: str) -> None:
        is_fine = notice == Notice.SAVING_AGAIN
        topic = "saving" if is_fine or notice == Notice.NOT_SAVING else f"{notice} {detail}"
        self.tell(f"notice.{notice}", warning=not is_fine, topic=topic, detail=detail)

    def _report(
        self, _: type[BaseException], error: BaseException, __: TracebackType | None
    ) -> None:
        import traceback

        log = self.store.folder / "errors.log"
        with contextlib.suppress(OSError), log.open("a", encoding="utf-8") as file:
            print(time.strftime("%Y-%m-%d %H:%M:%S"), file=file)
            traceback.print_exception(error, file=file)
        self.tell("notice.error", warning=True, detail=log)

    def _on_system_theme(self, is_dark: bool) -> None:
        if is_dark != self.store.settings.system_is_dark:
            self.store.choose(system_is_dark=is_dark)
            self.refresh()

    def _reveal_focus(self, widget: tk.Widget, event: object) -> str:
        self.kit.input.on_key(event)
        widget.focus_set()
        return "break"
