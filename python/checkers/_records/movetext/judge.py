"""Telling a game's own moves from talk about it, by numbering, place on the line and legality."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from checkers._records.movetext import cues, tokens
from checkers._records.movetext.cues import Setting, Standing
from checkers._records.movetext.dialects import Dialect, Flaw
from checkers._records.movetext.draft import Draft
from checkers._records.movetext.numbering import Numbering
from checkers._records.movetext.pieces import Comment, Fen, Piece, Result, Run, Tag
from checkers._records.movetext.walkers import Walker

_LONGEST_HEADING = 60


class Verdict(Enum):
    OWN = auto()
    TALK = auto()
    NEXT_GAME = auto()
    OWN_OR_TALK = "move_or_talk"
    OWN_OR_NEXT_GAME = "same_or_next_game"


class Case(NamedTuple):
    """A run, and all that bears on it."""

    run: Run
    setting: Setting
    draft: Draft
    ahead: Iterable[Piece | None]
    """The next few pieces. None stands for the end of the text."""
    talk: Run | None
    """The run just before, if it was talk and no word or full stop lies between them."""
    is_like_last: bool
    """Whether the game's last run had words after it too, as in a list of annotated moves."""
    is_first_game: bool


class _Sequel(NamedTuple):
    """What follows a run in the same game."""

    runs: list[tuple[Run, Setting]]
    """Those that stand where a game's own moves do."""
    is_last_of_text: bool
    is_result_next: bool


class Judge:
    def __init__(self, text: str, dialect: Dialect) -> None:
        self._text, self._dialect = text, dialect

    def verdict(self, case: Case) -> Verdict:
        if not case.draft.has_body:
            return self._on_first(case)
        if verdict := self._on_restart(case):
            return verdict
        return Verdict.OWN if case.draft.is_broken else self._on_next(case)

    def is_plain(self, run: Run, draft: Draft, since: int) -> bool:
        """Tell whether a run with no prose around it needs no verdict: it is simply the next."""
        if not draft.written:
            return draft.start is not None or bool(run.numbers or run.moves[1:])
        if run.numbers:
            return run.numbers[0].value != 1 or run.numbers[0].place > 0
        is_apart = tokens.BLANK_LINE.search(self._text, since, run.start)
        return not is_apart and run.moves[0] != draft.written[0]

    def _on_first(self, case: Case) -> Verdict:
        run, setting, draft = case.run, case.setting, case.draft
        is_begun, is_legal = draft.start is not None, _plays(draft.walker, run)
        is_from_start = bool(run.numbers) and (
            "FEN" in draft.tags.values or run.numbers[0].value == 1
        )
        if not (setting.lead or setting.tail):
            is_aside = setting.offers_alternative and not (is_from_start or is_legal)
            is_stray = not (is_begun or run.numbers or is_legal or run.moves[1:])
            if not (is_aside or is_stray or (case.talk and not is_from_start and not is_legal)):
                return Verdict.OWN
        sequel = self._sequel(case)
        if sequel.is_result_next and not setting.offers_alternative:
            is_game = is_begun or is_legal or run.numbers or run.moves[1:] or not setting.lead
            return Verdict.OWN if is_game else Verdict.TALK
        is_introduced = (setting.is_labelled or setting.goes_on) and not setting.offers_alternative
        is_set_apart = (is_introduced or not setting.lead) and not setting.is_subject
        is_announced = is_begun or cues.heading_in(setting.before) is not None
        if not sequel.runs:
            is_alone = sequel.is_last_of_text and case.is_first_game and not is_begun
            is_game = is_from_start or (len(run.moves) > 1 and (is_legal or is_set_apart))
            is_whole = is_set_apart or is_alone or (is_from_start and not setting.lead)
            is_only_move = is_announced and is_legal and is_set_apart
            return Verdict.OWN if (is_game and is_whole) or is_only_move else Verdict.TALK
        following, its_setting = sequel.runs[0]
        if following.moves[: len(run.moves)] == run.moves and not its_setting.lead:
            return Verdict.TALK  # It names the opening of the game that follows.
        if is_set_apart and (is_from_start or run.moves[1:] or (is_legal and setting.goes_on)):
            return Verdict.OWN
        if following.numbers:
            is_free = Numbering().fits(following) and _plays(draft.walker, following)
            is_needed = Numbering().after(run).fits(following) and not is_free
            return Verdict.OWN if is_needed and (is_legal or is_from_start) else Verdict.TALK
        if not is_legal or (setting.offers_alternative and its_setting.shares_line):
            return Verdict.TALK
        balance = self._balance(case, sequel)
        if balance or setting.offers_alternative or setting.is_subject:
            return Verdict.OWN if balance > 0 else Verdict.TALK
        if setting.is_glossed and its_setting.is_glossed and not setting.lead:
            return Verdict.OWN
        is_wrapped = not (setting.tail or setting.ends_sentence) and run.moves[1:]
        if is_wrapped and its_setting.before.count("\n") == 1:
            return Verdict.OWN
        return Verdict.OWN_OR_TALK if run.moves[1:] else Verdict.TALK

    def _on_restart(self, case: Case) -> Verdict | None:
        run, setting, draft = case.run, case.setting, case.draft
        is_headed = cues.heading_in(setting.before.partition("\n")[2]) is not None
        is_set_apart = setting.opens_line or (not setting.shares_line and setting.is_labelled)
        if not (is_set_apart or is_headed) or setting.is_subject:
            return None
        if run.numbers and (run.numbers[0].value != 1 or run.numbers[0].is_reply):
            return None
        fresh = self._dialect.walker({})
        is_opening = not isinstance(fresh, Flaw) and _plays(fresh, run)
        goes_on = not draft.is_broken and draft.numbering.fits(run) and _plays(draft.walker, run)
        if is_headed:
            is_game = is_set_apart or (is_opening and not setting.offers_alternative)
            return Verdict.NEXT_GAME if is_game else None
        if setting.offers_alternative or case.talk:
            return None
        if run.numbers:
            return (
                Verdict.NEXT_GAME
                if not goes_on and (is_opening or not setting.is_suspect)
                else None
            )
        if not is_opening or not run.moves[1:]:
            return None
        _, *paragraphs = tokens.BLANK_LINE.split(setting.before)
        if cues.tells_the_end(setting.before) and (paragraphs or not goes_on):
            return Verdict.NEXT_GAME
        if not goes_on:
            is_apart = paragraphs or setting.is_labelled or run.moves[:1] == draft.written[:1]
            return Verdict.NEXT_GAME if is_apart and not draft.is_broken else None
        title = cues.without_layout("\n".join(paragraphs))
        is_titled = 0 < len(title) <= _LONGEST_HEADING and title[-1] not in ".!?"
        return Verdict.OWN_OR_NEXT_GAME if is_titled and not setting.goes_on else None

    def _on_next(self, case: Case) -> Verdict:
        run, setting, numbering = case.run, case.setting, case.draft.numbering
        standing, is_legal = self._standing(case), _plays(case.draft.walker, run)
        skew = numbering.skew(run.numbers[0]) if run.numbers else 0
        is_sloppy = (
            is_legal and numbering.last and skew < 0 <= run.numbers[0].value - numbering.last.value
        )
        if standing == Standing.TALK or (skew < 0 and not (is_sloppy and not setting.is_suspect)):
            return Verdict.TALK
        if standing < Standing.LIKELY and (skew or not is_legal):
            return Verdict.TALK
        sequel = self._sequel(case)
        if sequel.runs and sequel.runs[0][0].numbers and not skew:
            following, its_setting = sequel.runs[0]
            after = _after(case.draft.walker, run)
            if numbering.after(run).fits(following) and (
                _plays(after, following) or not numbering.fits(following)
            ):
                return Verdict.OWN
            if numbering.fits(following) and its_setting.standing >= standing:
                is_weaker = setting.is_suspect or standing < Standing.LIKELY or not run.numbers
                is_clear = (is_weaker or not is_legal) and not its_setting.is_subject
                return Verdict.TALK if is_clear else Verdict.OWN_OR_TALK
        if standing == Standing.LIKELY or sequel.is_result_next:
            return Verdict.OWN
        balance = self._balance(case, sequel)
        if balance < 0 or (standing == Standing.UNLIKELY and not balance):
            return Verdict.TALK
        return Verdict.OWN if balance else Verdict.OWN_OR_TALK

    def _standing(self, case: Case) -> Standing:
        run, setting, talk = case.run, case.setting, case.talk
        is_more_talk = talk and (
            not run.numbers or (talk.numbers and Numbering().after(talk).fits(run))
        )
        if is_more_talk:
            return min(setting.standing, Standing.DOUBTFUL)
        if case.is_like_last and setting.opens_line and not (setting.is_subject or run.numbers):
            return Standing.LIKELY if setting.is_glossed else setting.standing
        return setting.standing

    def _sequel(self, case: Case) -> _Sequel:
        runs: list[tuple[Run, Setting]] = []
        since = last = case.run.end
        for piece in case.ahead:
            if piece is None or isinstance(piece, Tag | Fen | Result):
                is_next = isinstance(piece, Result) and last == case.run.end
                is_next = is_next and not (
                    piece and piece.is_after_words and case.setting.is_subject
                )
                return _Sequel(runs, piece is None, is_next)
            if isinstance(piece, Comment):
                since = piece.end
            elif isinstance(piece, Run):
                setting, last = Setting.of(piece, self._text, since, is_after_move=True), piece.end
                if cues.heading_in(setting.before.partition("\n")[2]) is not None:
                    break
                is_placed = (
                    setting.opens_line or piece.numbers or setting.is_labelled or setting.goes_on
                )
                if is_placed and setting.standing >= Standing.DOUBTFUL:
                    runs.append((piece, setting))
                    since = piece.end
        return _Sequel(runs, False, False)

    def _balance(self, case: Case, sequel: _Sequel) -> int:
        """Return how many more of the moves that follow are legal with the run than without."""
        walker = case.draft.walker
        runs = [run for run, _ in sequel.runs]
        return _reach(_after(walker, case.run), runs) - _reach(walker, runs)


def _plays(walker: Walker | None, run: Run) -> bool:
    return _reach(walker, [run]) == len(run.moves)


def _after(walker: Walker | None, run: Run) -> Walker | None:
    if walker:
        walker = walker.trial()
        walker.play(run.moves, run.offsets)
    return walker


def _reach(walker: Walker | None, runs: list[Run]) -> int:
    if not walker:
        return 0
    walker = walker.trial()
    return sum(walker.play(run.moves, run.offsets) for run in runs)
