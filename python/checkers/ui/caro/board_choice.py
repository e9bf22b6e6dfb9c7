"""The controls for a Caro board's size and rule."""

import tkinter as tk
from collections.abc import Callable

from checkers import _cells, caro
from checkers._catalogue import phrase
from checkers.ui.screen import Context
from checkers.ui.widgets.fields import NumberField
from checkers.ui.widgets.kit import enable, select
from checkers.ui.widgets.overlays import Answer, Question

SWITCHES = ("blocked_ends", "exact_five")


class BoardChoice:
    """A size field and a switch for each part of the rule. `changed` is told of either."""

    def __init__(
        self, parent: tk.Misc, context: Context, changed: Callable[[], object], *, in_a_row: bool
    ) -> None:
        kit, text = context.kit, context.text
        self._changed = changed
        self._beside = {"rely": 1, "y": kit.px(4)} if in_a_row else {"relx": 1, "relheight": 1}
        self.size = NumberField(
            parent, kit, "size", text("caro.size"), _cells.SIZES, self._on_change, self._refuse
        )
        self.widgets: list[tk.Widget] = [self.size.widget]
        self._switches = {}
        for name in SWITCHES:
            track, inside = kit.track(parent, padx=8)
            switch = kit.toggle(inside, name, text(f"switch.{name}"), False, self._on_change)
            switch.pack(expand=True)
            self._switches[name] = switch
            self.widgets.append(track)
        allowed = text("caro.size_range", least=_cells.SIZES[0], most=_cells.SIZES[-1])
        self._refusal = kit.label(parent, allowed, "small_strong")
        self._refusal.configure(foreground=kit.palette.warning, padx=kit.px(8), pady=kit.px(4))

    @property
    def rule(self) -> caro.Rule:
        wanted = [self._switches[name].instate(["selected"]) for name in SWITCHES]
        return next(
            rule
            for rule, facts in _cells.RULES.items()
            if [getattr(facts, name) for name in SWITCHES] == wanted
        )

    def show(self, board: caro.Board) -> None:
        self.size.show(board.size)
        for name, switch in self._switches.items():
            select(switch, getattr(_cells.RULES[board.rule], name))

    def enable(self, enabled: bool) -> None:
        for control in (self.size.box, *self._switches.values()):
            enable(control, enabled)

    def clear_refusal(self) -> None:
        self._refusal.place_forget()

    def _refuse(self) -> None:
        self._refusal.place(self._beside, in_=self.size.widget, bordermode="outside")
        self._refusal.lift()

    def _on_change(self, _: object) -> None:
        self.clear_refusal()
        self._changed()


def ask_for_board(
    context: Context, board: caro.Board, then: Callable[[caro.Board], object]
) -> None:
    chosen = [caro.Board(board.size, board.rule)]

    def add_fields(row: tk.Frame) -> None:
        def note(_: object = None) -> None:
            chosen[0] = caro.Board(choice.size.wanted, choice.rule)

        context.kit.label(row, context.text("caro.size"), "small", muted=True).pack(fill="x")
        choice = BoardChoice(row, context, note, in_a_row=False)
        choice.show(chosen[0])
        choice.size.box.bind("<KeyRelease>", note)
        for widget in choice.widgets:
            widget.pack(anchor="w", pady=context.kit.px(2))

    done = Answer(phrase("caro.new_board.yes"), lambda: then(chosen[0]), "primary")
    context.go.ask(Question(phrase("caro.new_board"), [done], fields=add_fields))
