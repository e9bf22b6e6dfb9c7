"""A message across the top of the window."""

import tkinter as tk
from collections.abc import Callable
from dataclasses import dataclass

from checkers.ui.kit import Kit


@dataclass(frozen=True)
class Message:
    words: Callable[[], str]
    """Looked up when shown, so that the message follows the language."""
    is_warning: bool
    stays: bool
    """Until it is dismissed, rather than until the screen changes."""
    topic: str


def banner(
    parent: tk.Misc, kit: Kit, message: Message, close: str, dismiss: Callable[[], object]
) -> tk.Frame:
    palette = kit.palette
    strip = tk.Frame(parent, background=palette.control, padx=kit.px(20), pady=kit.px(5))
    warning = ("exclamation-triangle-fill", palette.warning)
    icon = kit.icon(*warning if message.is_warning else ("check-circle-fill", palette.accent))
    tk.Label(strip, image=icon, background=palette.control).pack(side="left")
    kit.button(strip, "dismiss", close, dismiss, "segment", font="small").pack(side="right")
    words = kit.paragraph(strip, message.words(), "small")
    words.pack(side="left", fill="x", expand=True, padx=kit.px(10))
    return strip
