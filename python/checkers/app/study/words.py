"""Naming the sides of a study as its board shows them."""

from enum import Enum

from checkers._catalogue import Words
from checkers.app.study.study import Study


class StudyWords(Words):
    """In Caro the player is drawn as X, even where the record's X is the CPU, who started."""

    def __init__(self, language: str, study: Study) -> None:
        super().__init__(language)
        self._study = study

    def of(self, detail: object) -> str:
        kind = self._study.kind
        if isinstance(detail, Enum) and detail in kind.sides:
            detail = kind.shown_side(detail, self._study.player)
        return super().of(detail)
