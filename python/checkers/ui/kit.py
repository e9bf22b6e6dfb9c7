"""The widgets that screens are made of, in one scale, one palette and one set of fonts."""

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from tkinter import font as tkfont
from tkinter import ttk
from typing import Literal, TypeVar

from checkers.ui.input import Input
from checkers.ui.palette import LIGHT
from checkers.ui.root import Root
from checkers.ui.styles import BUTTON_RADIUS, Kind, Styles

T = TypeVar("T")
FontName = Literal["small", "body", "strong", "heading", "title"]

_TYPE_SCALE: dict[FontName, tuple[int, str]] = {
    "small": (13, "normal"),
    "body": (15, "normal"),
    "strong": (15, "bold"),
    "heading": (19, "bold"),
    "title": (28, "bold"),
}
_BUTTON_TAG = "KitButton"


class Kit:
    """Lengths are in pixels at 100% scaling. A widget takes its ground from its parent."""

    def __init__(self, root: Root, scale: float) -> None:
        self.scale = scale
        self.palette = LIGHT
        self.input = Input()
        self.controls: dict[str, tk.Widget] = {}
        """The present screen's controls by name, so that focus can outlast a rebuild."""
        self._root = root
        self._styles = Styles(root, scale)
        self.family = tkfont.nametofont("TkDefaultFont", root).actual("family")
        root.bind_class(_BUTTON_TAG, "<Button-1>", self._press)
        for key in ("<space>", "<Return>", "<KP_Enter>"):
            root.bind_class(_BUTTON_TAG, key, self._invoke)
        for key, step in {"Left": -1, "Up": -1, "Right": 1, "Down": 1}.items():
            root.bind_class(_BUTTON_TAG, f"<{key}>", partial(self._move_focus, step))

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def font(self, name: FontName) -> tuple[str, int, str]:
        size, weight = _TYPE_SCALE[name]
        return self.family, -self.px(size), weight

    def shortened(self, text: str, font: FontName, width: int) -> str:
        """Return the text, cut with an ellipsis if it is wider than `width` real pixels."""
        text = text[:200]
        while len(text) > 1:
            needed = int(self._root.tk.call("font", "measure", self.font(font), text))
            if needed <= width:
                break
            text = text[: max(min(len(text) * width // needed, len(text) - 2), 0)] + "…"
        return text

    def icon(self, name: str, colour: str, size: int = 18) -> str:
        return self._root.icon(name, self.px(size), colour)

    def frame(self, parent: tk.Misc, height: int = 0, width: int = 0) -> tk.Frame:
        """A box of its parent's colour, which keeps any height or width that it is given."""
        frame = tk.Frame(parent, background=parent["background"])
        if height or width:
            frame.configure(height=self.px(height), width=self.px(width))
            frame.pack_propagate(False)
            frame.grid_propagate(False)
        return frame

    def card(self, parent: tk.Misc, padding: int = 18) -> tuple[ttk.Frame, tk.Frame]:
        """Return a rounded card, and the frame for its contents."""
        return self._panel(parent, self.palette.card, self.palette.border, 16, padding, padding)

    def track(self, parent: tk.Misc, padx: int = 3) -> tuple[ttk.Frame, tk.Frame]:
        """Return the groove of a compound control, and the frame for its parts."""
        colour = self.palette.control
        return self._panel(parent, colour, colour, BUTTON_RADIUS, padx, 3)

    def label(
        self, parent: tk.Misc, text: str = "", font: FontName = "body", *, muted: bool = False
    ) -> tk.Label:
        return tk.Label(
            parent,
            text=text,
            font=self.font(font),
            foreground=self.palette.muted if muted else self.palette.text,
            background=parent["background"],
            anchor="w",
            justify="left",
            borderwidth=0,
            padx=0,
            pady=0,
        )

    def paragraph(
        self, parent: tk.Misc, text: str = "", font: FontName = "body", *, muted: bool = False
    ) -> tk.Label:
        """A label that wraps to whatever width it is stretched to."""
        label = self.label(parent, text, font, muted=muted)
        label.configure(width=1)
        label.bind("<Configure>", lambda event: label.configure(wraplength=event.width))
        return label

    def button(
        self,
        parent: tk.Misc,
        name: str,
        text: str,
        command: Callable[[], object],
        kind: Kind = "plain",
        icon: str = "",
        font: FontName = "body",
    ) -> ttk.Button:
        style = self._styles.button(self.palette, kind, parent["background"])
        style = self._with_font(style, font)
        tall = 4 if kind == "segment" else 7
        padding = self.px(11 if text else 9 if kind != "segment" else 6), self.px(tall)
        button = ttk.Button(parent, text=text, command=command, style=style, padding=padding)
        if icon:
            ink = self.palette.on_accent if kind == "primary" else self.palette.text
            button.configure(image=self.icon(icon, ink), compound="left" if text else "center")
        button.bindtags((str(button), _BUTTON_TAG, *button.bindtags()[1:]))
        self.controls[name] = button
        return button

    def segmented(
        self,
        parent: tk.Misc,
        name: str,
        options: Mapping[T, str],
        chosen: T,
        choose: Callable[[T], object],
        *,
        enabled: bool = True,
    ) -> ttk.Frame:
        """A row of options of which one is chosen. Each is the control `name.value`."""
        track, inside = self.track(parent)
        buttons: dict[T, ttk.Button] = {}

        def pick(value: T) -> None:
            if not buttons[value].instate(["selected"]):
                for other, button in buttons.items():
                    button.state(["selected" if other == value else "!selected"])
                choose(value)

        for value, text in options.items():
            key = f"{name}.{value}".lower()
            button = self.button(inside, key, text, partial(pick, value), "segment", font="small")
            button.state(["selected" if value == chosen else "!selected"])
            enable(button, enabled)
            button.pack(side="left", fill="both", expand=True)
            buttons[value] = button
        return track

    def entry(self, parent: tk.Misc, name: str, width: int) -> tk.Entry:
        palette = self.palette
        entry = tk.Entry(
            parent,
            width=width,
            font=self.font("body"),
            foreground=palette.text,
            background=parent["background"],
            disabledforeground=palette.muted,
            disabledbackground=parent["background"],
            insertbackground=palette.text,
            selectforeground=palette.on_accent,
            selectbackground=palette.accent,
            highlightcolor=palette.accent,
            highlightbackground=parent["background"],
            highlightthickness=self.px(1),
            relief="flat",
            insertofftime=0,  # A blinking caret is a timer.
        )
        self.controls[name] = entry
        return entry

    def _with_font(self, style: str, font: FontName) -> str:
        name = f"{font}.{style}"
        if not self._root.tk.call("ttk::style", "configure", name, "-font"):
            self._root.tk.call("ttk::style", "configure", name, "-font", self.font(font))
        return name

    def _panel(
        self, parent: tk.Misc, colour: str, border: str, radius: int, padx: int, pady: int
    ) -> tuple[ttk.Frame, tk.Frame]:
        style = self._styles.panel(colour, border, parent["background"], radius)
        panel = ttk.Frame(parent, style=style, padding=(self.px(padx), self.px(pady)))
        inside = tk.Frame(panel, background=colour)
        inside.pack(fill="both", expand=True)
        return panel, inside

    def _press(self, event: "tk.Event[tk.Misc]") -> str:
        """Unlike Tk's own binding, this leaves the focus on the board."""
        if not self.input.is_second_click(event, same_widget=False):
            event.widget.tk.call(
                event.widget, "instate", "!disabled", f"{event.widget} state pressed"
            )
        return "break"

    def _invoke(self, event: "tk.Event[tk.Misc]") -> str:
        self.input.on_key(event)
        event.widget.tk.call(event.widget, "invoke")
        return "break"

    def _move_focus(self, step: int, event: "tk.Event[tk.Misc]") -> None:
        neighbour = event.widget.tk_focusNext() if step > 0 else event.widget.tk_focusPrev()
        if neighbour:
            neighbour.focus_set()


def enable(control: ttk.Widget, enabled: bool) -> None:
    control.state(["!disabled" if enabled else "disabled"])
