"""Stepping through a finished match or a file's game."""

import time
import tkinter as tk
from collections.abc import Sequence
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from checkers.app import files
from checkers.app.checkers_match import CheckersMatch
from checkers.app.match import Result
from checkers.app.notice import Cause
from checkers.app.replay import CaroReplay, CheckersReplay, Replay
from checkers.app.review import Remark
from checkers.ui import file_dialogs, routes
from checkers.ui.caro_board import CaroBoard
from checkers.ui.checkers_board import CheckersBoard
from checkers.ui.kit import enable
from checkers.ui.review_pane import ReviewPane
from checkers.ui.rows import Rows
from checkers.ui.screen import MARGIN, Screen

if TYPE_CHECKING:
    from checkers.ui.window import Window

PANEL_WIDTH = 290


class ReplayScreen(Screen):
    def __init__(self, window: "Window", replay: Replay) -> None:
        super().__init__(window)
        self.replay, self.played = replay, 0
        self.is_neon = isinstance(replay, CaroReplay)
        self.pane = ReviewPane(self, replay, self.go_to)
        self._has_board = not isinstance(replay, CheckersReplay) or bool(replay.positions)

    def build(self, page: tk.Frame) -> tk.Widget:
        kit, px = self.kit, self.kit.px
        card, inside = kit.card(page, padding=14)
        card.pack(side="right", fill="y", padx=(0, px(MARGIN)), pady=px(MARGIN))
        table = kit.frame(page)
        table.pack(fill="both", expand=True, padx=px(MARGIN), pady=(px(MARGIN), 0))
        line = kit.frame(table, height=58)
        line.pack(side="bottom", fill="both", expand=not self._has_board)
        self.status = kit.paragraph(line)
        self.status.configure(justify="center", anchor="center")
        self.status.pack(fill="both", expand=True)
        self.board: CheckersBoard | CaroBoard | None = None
        if self._has_board:
            first = self.replay.frame(self.played)
            self.board = (
                CheckersBoard(table, kit, first)
                if isinstance(first, CheckersMatch)
                else CaroBoard(table, kit, first)
            )
            self.board.pack(fill="both", expand=True)
        panel = kit.frame(inside, width=PANEL_WIDTH)
        panel.pack(fill="y", expand=True)
        self._fill_panel(panel)
        self.go_to(self.played)
        return self.rows

    def leave(self) -> None:
        self.pane.stop()

    def escape(self) -> None:
        if self.pane.is_running:
            self.pane.cancel()
        else:
            self.window.back()

    def go_to(self, played: int) -> None:
        """Show the position after so many moves."""
        played = max(min(played, self.replay.length), 0)
        slide, self.played = played == self.played + 1 and self.store.settings.motion, played
        remark = self._remark(played)
        is_playable = False
        if self.board:
            frame = self.replay.frame(played)
            is_playable = frame.result is None
            self.board.show(frame, slide=slide, advice=remark.better if remark else None)  # type: ignore[arg-type]
        self.rows.show(self.replay.length + 1, played)
        self.pane.point_at(played)
        self.status.configure(
            text=self._status(remark), font=self.kit.font("body" if remark else "small")
        )
        for name, button in self._steps.items():
            enable(
                button, played > 0 if name in ("first", "previous") else played < self.replay.length
            )
        enable(self._practise, is_playable)

    def _remark(self, played: int) -> Remark | None:
        return self.pane.review.remarks.get(played) if self.pane.review else None

    def _status(self, remark: Remark | None) -> str:
        if remark:
            played = self.replay.label(self.played - 1)[1].split()[-1]
            values = {
                "played": played,
                "better": remark.better,
                "loss": self._in_men(remark.loss).lstrip("+"),
            }
            return self.text(f"remark.{remark.verdict}", **values)
        if isinstance(self.replay, CheckersReplay) and self.replay.record.error:
            return self.window.text.cause(self.replay.record.error)
        if self.pane.review:
            return self.text(
                "review.marked" if self.pane.review.remarks else f"review.clean.{self.replay.game}"
            )
        return ""

    def _row(self, played: int) -> Sequence[str]:
        label = self.replay.label(played - 1) if played else ("", self.text("replay.start"))
        review = self.pane.review
        score = self._in_men(review.scores[played]) if review and not self.is_neon else ""
        return *label, score, "◆" if self._remark(played) else ""

    def _in_men(self, score: int) -> str:
        return f"{score / 100:+z.1f}".replace(".", self.text("decimal_point"))

    def _titles(self) -> tuple[str, str]:
        if isinstance(self.replay, CaroReplay):
            board, result = self.replay.board, self.replay.frame(self.replay.length).result
            title = self.text("caro.name")
            if result in (Result.WIN, Result.LOSS):
                title += ": " + self.caro_winner(result)
            return title, f"{board.size}×{board.size}  ·  {self.text(f'rule.{board.rule}')}"
        record = self.replay.record
        players = (record.tags.get(side.title()) or self.text(side) for side in ("black", "white"))
        details = (record.result.replace("1/2", "½").strip("*"), record.tags.get("Event"))
        return " – ".join(players), "  ·  ".join(filter(None, details))

    def _fill_panel(self, panel: tk.Frame) -> None:
        kit, px = self.kit, self.kit.px
        top = kit.frame(panel)
        top.pack(fill="x", pady=(0, px(8)))
        kit.button(top, "back", "", self.window.back, icon="arrow-left").pack(
            side="left", padx=(0, px(10))
        )
        title, details = self._titles()
        room = px(PANEL_WIDTH - 48)
        kit.label(top, kit.shortened(title, "strong", room), "strong").pack(fill="x")
        kit.label(top, kit.shortened(details, "small", room), "small", muted=True).pack(fill="x")
        self.rows = Rows(
            panel, kit, (5, 12, 6, 2), self._row, activate=self.go_to, select=self.go_to
        )
        self.rows.pack(fill="both", expand=True)
        steps = kit.frame(panel)
        steps.pack(fill="x", pady=px(6))
        self._steps: dict[str, ttk.Button] = {}
        for column, (name, (icon, distance)) in enumerate(
            {
                "first": ("chevron-bar-left", -self.replay.length),
                "previous": ("chevron-left", -1),
                "next": ("chevron-right", 1),
                "last": ("chevron-bar-right", self.replay.length),
            }.items()
        ):
            self._steps[name] = kit.button(
                steps, name, "", partial(self._step, distance), icon=icon
            )
            self._steps[name].pack(
                side="left", fill="x", expand=True, padx=(px(6) if column else 0, 0)
            )
        self.pane.build(panel).pack(fill="x")
        actions = kit.frame(panel)
        actions.pack(fill="x", pady=(px(6), 0))
        self._practise = kit.button(
            actions, "practise", self.text("replay.practise"), self._play_from_here, font="small"
        )
        self._practise.pack(side="left", fill="x", expand=True)
        for name, action in {"save": self._save, "copy": self._copy}.items():
            button = kit.button(actions, name, self.text(f"replay.{name}"), action, font="small")
            button.pack(side="left", fill="x", expand=True, padx=(px(6), 0))

    def _step(self, distance: int) -> None:
        self.go_to(self.played + distance)

    def _play_from_here(self) -> None:
        routes.practise(self.window, self.replay.practice(self.played))

    def _copy(self) -> None:
        self.window.root.clipboard_clear()
        self.window.root.clipboard_append(self.replay.text())
        self.window.tell("replay.copied")

    def _save(self) -> None:
        name = time.strftime(f"{self.replay.game}-%Y-%m-%d-%H%M%S{self.replay.suffix}")
        path = file_dialogs.ask_to_save(self.window, name)
        if path is None:
            return
        try:
            files.replace_file(path, self.replay.text())
        except OSError as error:
            self.window.tell("file.unwritable", warning=True, name=path.name, cause=Cause.of(error))
        else:
            self.window.tell("file.saved", name=path)
