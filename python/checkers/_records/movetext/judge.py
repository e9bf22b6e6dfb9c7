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

_LONGEST_TITLE = 60
_LONGEST_ENDING = 30
"""Longer than `White resigned on time.`, a sentence may be about something else."""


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
    is_before_tags: bool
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
            return draft.is_begun or bool(run.numbers or run.moves[1:])
        if run.numbers:
            return run.numbers[0].value != 1 or run.numbers[0].place > 0
        is_apart = self._text.count("\n", since, run.start) > 1
        return not is_apart and run.moves[0] != draft.written[0]

    def _on_first(self, case: Case) -> Verdict:
        """Judge a run that would be its game's first."""
        run, setting, draft = case.run, case.setting, case.draft
        is_legal = _plays(draft.walker, run)
        is_weighty = is_legal or draft.is_begun or run.numbers or run.moves[1:]
        if not (setting.lead or setting.tail) and is_weighty:
            is_wrapped = setting.offers_alternative and (setting.is_carried_on or not is_legal)
            if _is_from_start(case) or not (is_wrapped or (case.talk and not is_legal)):
                return Verdict.OWN
        sequel = self._sequel(case)
        if sequel.is_result_next and not setting.offers_alternative:
            return Verdict.OWN if is_weighty or not setting.lead else Verdict.TALK
        if sequel.runs:
            return self._on_first_of_several(case, sequel, is_legal)
        return self._on_only(case, sequel, is_legal)

    def _on_only(self, case: Case, sequel: _Sequel, is_legal: bool) -> Verdict:
        """Judge a run among words that would be all of its game."""
        run, setting, draft = case.run, case.setting, case.draft
        is_headed = cues.heading_in(setting.before) is not None
        is_line = _is_from_start(case) or (is_legal and len(run.moves) > 1)
        if sequel.is_before_tags and not (draft.is_begun or is_headed or run.numbers):
            return Verdict.TALK
        if setting.is_set_apart:
            is_announced = is_legal and (draft.is_begun or is_headed)
            return Verdict.OWN if is_line or is_announced or run.moves[1:] else Verdict.TALK
        if not is_line:
            return Verdict.TALK
        is_all_there_is = sequel.is_last_of_text and case.is_first_game and not draft.is_begun
        if is_all_there_is or (_is_from_start(case) and not setting.lead):
            return Verdict.OWN
        if setting.offers_alternative or "FEN" in draft.tags.values:
            return Verdict.TALK
        return Verdict.OWN if is_headed else Verdict.OWN_OR_TALK if draft.is_begun else Verdict.TALK

    def _on_first_of_several(self, case: Case, sequel: _Sequel, is_legal: bool) -> Verdict:
        """Judge a run among words by whether the moves that follow need it."""
        run, setting, is_from_start = case.run, case.setting, _is_from_start(case)
        following, its_setting = sequel.runs[0]
        if following.moves[: len(run.moves)] == run.moves and not its_setting.lead:
            return Verdict.TALK  # It names the opening of the game that follows.
        if setting.is_set_apart and (
            is_from_start or run.moves[1:] or (is_legal and setting.goes_on)
        ):
            return Verdict.OWN
        if following.numbers:
            is_free = Numbering().fits(following) and _plays(case.draft.walker, following)
            is_needed = Numbering().after(run).fits(following) and not is_free
            return Verdict.OWN if is_needed and (is_legal or is_from_start) else Verdict.TALK
        if not is_legal or (setting.offers_alternative and its_setting.shares_line):
            return Verdict.TALK
        balance = self._balance(case, sequel)
        if balance or setting.offers_alternative or setting.is_subject:
            return Verdict.OWN if balance > 0 else Verdict.TALK
        is_listed = setting.is_glossed and its_setting.is_glossed and not setting.lead
        is_wrapped = not (setting.tail or setting.ends_sentence) and run.moves[1:]
        if is_listed or (is_wrapped and its_setting.before.count("\n") == 1):
            return Verdict.OWN
        return Verdict.OWN_OR_TALK if run.moves[1:] else Verdict.TALK

    def _on_restart(self, case: Case) -> Verdict | None:
        """Judge whether a run starts the next game, though this one has had no result."""
        run, setting, draft = case.run, case.setting, case.draft
        is_headed = cues.heading_in(setting.before.partition("\n")[2]) is not None
        is_first = setting.opens_line or (not setting.shares_line and setting.is_labelled)
        is_later = run.numbers and (run.numbers[0].value != 1 or run.numbers[0].is_reply)
        if not (is_first or is_headed) or setting.is_subject or is_later:
            return None
        fresh = self._dialect.walker({})
        is_opening = not isinstance(fresh, Flaw) and _plays(fresh, run)
        if is_headed:
            is_game = is_first or (is_opening and not setting.offers_alternative)
            return Verdict.NEXT_GAME if is_game else None
        is_titled = bool(_title(setting)) and setting.opens_line and not setting.above.endswith(":")
        if (setting.offers_alternative or case.talk) and not (is_titled and is_opening):
            return None
        goes_on = not draft.is_broken and draft.numbering.fits(run) and _plays(draft.walker, run)
        if run.numbers:
            is_game = not goes_on and (is_opening or not setting.is_suspect)
            return Verdict.NEXT_GAME if is_game else None
        return self._on_opening(case, goes_on) if is_opening and run.moves[1:] else None

    def _on_opening(self, case: Case, goes_on: bool) -> Verdict | None:
        """Judge a run with no numbers that could start a game."""
        run, setting, draft = case.run, case.setting, case.draft
        last_words = tokens.BLANK_LINE.split(setting.before)[0].strip()
        is_over = cues.tells_the_end(setting.before)
        is_divided = cues.has_divider(setting.before)
        if not goes_on:
            is_apart = tokens.BLANK_LINE.search(setting.before) or setting.is_labelled or is_divided
            is_game = is_over or run.moves[:1] == draft.written[:1] or is_apart
            return Verdict.NEXT_GAME if is_game and (is_over or not draft.is_broken) else None
        if len(last_words) <= _LONGEST_ENDING and cues.tells_the_end(last_words):
            return Verdict.NEXT_GAME
        is_titled = _title(setting) and not setting.goes_on
        return Verdict.OWN_OR_NEXT_GAME if is_over or is_divided or is_titled else None

    def _on_next(self, case: Case) -> Verdict:
        """Judge a run that would go on with the game."""
        run, setting, numbering = case.run, case.setting, case.draft.numbering
        standing, is_legal = self._standing(case), _plays(case.draft.walker, run)
        skew = numbering.skew(run.numbers[0]) if run.numbers else 0
        if skew < 0 and is_legal and not setting.is_suspect and numbering.repeats(run):
            skew = 0
        if standing == Standing.TALK or skew < 0:
            return Verdict.TALK
        if standing < Standing.LIKELY and (skew or not is_legal):
            return Verdict.TALK
        sequel = self._sequel(case)
        if not skew and (verdict := self._by_next_number(case, sequel, standing, is_legal)):
            return verdict
        if standing == Standing.LIKELY or sequel.is_result_next:
            return Verdict.OWN
        balance = self._balance(case, sequel)
        if balance < 0 or (standing == Standing.UNLIKELY and not balance):
            return Verdict.TALK
        return Verdict.OWN if balance else Verdict.OWN_OR_TALK

    def _by_next_number(
        self, case: Case, sequel: _Sequel, standing: Standing, is_legal: bool
    ) -> Verdict | None:
        """The next numbered run either follows this one, or claims its place."""
        if not (sequel.runs and sequel.runs[0][0].numbers):
            return None
        run, numbering, (following, its_setting) = case.run, case.draft.numbering, sequel.runs[0]
        is_rival = numbering.fits(following)
        if numbering.after(run).fits(following) and (
            not is_rival or _plays(_after(case.draft.walker, run), following)
        ):
            return Verdict.OWN
        if not is_rival or its_setting.standing < standing:
            return None
        is_firm = run.numbers and is_legal and standing == Standing.LIKELY
        is_weaker = case.setting.is_suspect or not is_firm
        return Verdict.TALK if is_weaker and not its_setting.is_subject else Verdict.OWN_OR_TALK

    def _standing(self, case: Case) -> Standing:
        run, setting, talk = case.run, case.setting, case.talk
        is_more_talk = talk and (
            not run.numbers or (talk.numbers and Numbering().after(talk).fits(run))
        )
        if talk and is_more_talk:
            walker = case.draft.walker
            is_talk_over = _plays(walker, talk) and not _plays(_after(walker, talk), run)
            is_pure = setting.opens_line and not setting.tail
            if is_talk_over and is_pure and _plays(walker, run):
                return Standing.LIKELY
            return min(setting.standing, Standing.DOUBTFUL)
        if case.is_like_last and setting.opens_line and not (setting.is_subject or run.numbers):
            return Standing.LIKELY if setting.is_glossed else setting.standing
        if setting.is_glossed and case.draft.numbering.last and not run.numbers:
            return min(setting.standing, Standing.DOUBTFUL)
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
                return _Sequel(runs, piece is None, isinstance(piece, Tag), is_next)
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
        return _Sequel(runs, False, False, False)

    def _balance(self, case: Case, sequel: _Sequel) -> int:
        """Return how many more of the moves that follow are legal with the run than without."""
        walker = case.draft.walker
        runs = [run for run, _ in sequel.runs]
        return _reach(_after(walker, case.run), runs) - _reach(walker, runs)


def _is_from_start(case: Case) -> bool:
    """Tell whether a run is numbered as a game's first. From a position, any number will do."""
    numbers = case.run.numbers
    return bool(numbers) and (numbers[0].value == 1 or "FEN" in case.draft.tags.values)


def _title(setting: Setting) -> str:
    """Return the paragraph before a run, if it is short and no sentence."""
    paragraphs = tokens.BLANK_LINE.split(setting.before)[1:]
    title = cues.without_layout("\n".join(paragraphs))
    return title if len(title) <= _LONGEST_TITLE and not title.endswith((".", "!", "?")) else ""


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
