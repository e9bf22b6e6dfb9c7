"""How the player is giving input just now."""

import tkinter as tk

DOUBLE_CLICK_MS = 400
DOUBLE_CLICK_PIXELS = 5


class Input:
    """Watches every press, to know the keyboard from the mouse and one click from two."""

    def __init__(self) -> None:
        self.by_keyboard = False
        self._last: tk.Event[tk.Misc] | None = None

    def on_key(self, _: object) -> None:
        self.by_keyboard, self._last = True, None

    def is_second_click(self, event: "tk.Event[tk.Misc]", *, same_widget: bool) -> bool:
        """Note a press, and tell whether it only completes a double click.

        The first click may have changed the screen, and the second must not act on the new one.
        On the same widget a quick second click counts as one only if `same_widget` is set.
        """
        last, self._last, self.by_keyboard = self._last, event, False
        if last is None or (last.widget is event.widget and not same_widget):
            return False
        distance = max(abs(event.x_root - last.x_root), abs(event.y_root - last.y_root))
        if distance > DOUBLE_CLICK_PIXELS or not 0 <= event.time - last.time < DOUBLE_CLICK_MS:
            return False
        self._last = None
        return True
