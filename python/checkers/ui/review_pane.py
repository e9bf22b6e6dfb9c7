"""The corner of the replay screen that runs a review and shows its plot."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from threading import Event

from PIL import Image

from checkers.app import review
from checkers.app.job import Job
from checkers.app.replay import Replay
from checkers.ui.art import plot
from checkers.ui.grid import Point
from checkers.ui.progress import Progress
from checkers.ui.scene import Picture
from checkers.ui.screen import Screen

_MARGIN = 8


def _judge(replay: Replay, judged: list[review.Opinion], stop: Event) -> review.Review:
    for opinion in review.opinions(replay, stop):
        judged.append(opinion)
    return review.conclude(replay, judged)


class ReviewPane:
    """First a button, then a progress bar, then the plot, in which a click goes to that turn."""

    def __init__(self, screen: Screen, replay: Replay, go_to: Callable[[int], object]) -> None:
        self.review: review.Review | None = None
        self._screen, self._kit, self._replay, self._go_to = screen, screen.kit, replay, go_to
        self._job: Job[review.Review] | None = None
        self._plot: Picture | None = None
        self._played = 0

    @property
    def is_running(self) -> bool:
        return self._job is not None

    def build(self, parent: tk.Misc) -> tk.Widget:
        kit, text, frame = self._kit, self._screen.text, self._kit.frame(parent)
        self._plot = None
        if self.review:
            self._plot = Picture(frame, partial(self._paint, self.review))
            self._plot.configure(height=kit.px(72))
            self._plot.pack(fill="x")
            self._plot.bind("<Button-1>", self._on_press)
            self._plot.bind("<B1-Motion>", self._on_press)
            kit.controls["plot"] = self._plot
        elif self._job:
            kit.button(frame, "review", text("cancel"), self.cancel).pack(side="right")
            self._bar = Progress(frame, kit)
            self._bar.pack(side="left", fill="x", expand=True, padx=(0, kit.px(12)))
        elif self._replay.length:
            kit.button(frame, "review", text("review"), self._start, "primary", "graph-up").pack(
                fill="x"
            )
        return frame

    def point_at(self, played: int) -> None:
        self._played = played
        if self._plot and self.review:
            px, plotted = self._kit.px, self._plot
            x = plot.x_of(played, len(self.review.scores), plotted.winfo_width(), px(_MARGIN))
            plotted.delete("now")
            plotted.create_line(
                x,
                0,
                x,
                plotted.winfo_height(),
                fill=self._kit.palette.text,
                width=px(1),
                tags="now",
            )

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None

    def cancel(self) -> None:
        self.stop()
        self._screen.window.refresh()

    def _start(self) -> None:
        judged: list[review.Opinion] = []
        window, total = self._screen.window, self._replay.length + 1
        work = partial(_judge, self._replay, judged)
        self._job = Job(
            window.root, work, self._finish, lambda: self._bar.show(len(judged) / total)
        )
        window.refresh()

    def _finish(self, result: review.Review) -> None:
        self._job, self.review = None, result
        self._screen.window.refresh()

    def _paint(self, result: review.Review, size: Point) -> Image.Image:
        self.point_at(self._played)
        return plot.scores(
            size, result.scores, result.remarks, self._kit.palette, self._kit.px(_MARGIN)
        )

    def _on_press(self, event: "tk.Event[tk.Misc]") -> None:
        assert self.review is not None
        margin, width = self._kit.px(_MARGIN), event.widget.winfo_width()
        reach = self._replay.length / max(width - 2 * margin, 1)
        turn = (event.x - margin) * reach
        near = [index for index in self.review.remarks if abs(index - turn) <= margin * reach]
        self._go_to(min(near, key=lambda index: abs(index - turn), default=round(turn)))
