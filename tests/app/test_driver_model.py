"""The driver against a model of what the player may expect, under any order of events."""

from threading import Event

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from checkers import Level, Side
from checkers.app.checkers.match import CheckersMatch
from tests.app.matches import caro_match
from tests.app.table import Table, checkers_match

STARTS = [
    checkers_match(level=Level.EASY),
    checkers_match(player=Side.WHITE),
    checkers_match("B:W6,7,14,15,23,K24,27:B2,K3,12,16", level=Level.EASY),
    checkers_match("B:W6,7,14,15,23,K24,27:B2,K3,12,16", Side.WHITE),
    caro_match(size=5),
    caro_match("a1 a2 b1 b2 c1 c2", size=5, level=None),
]


def settled(match):
    return match if match.mid_turn else match.at_turn_start()


class Session(RuleBasedStateMachine):
    @initialize(match=st.sampled_from(STARTS))
    def begin(self, match):
        self.table = Table(match)
        self.decisions = [match.at_turn_start()] if match.mid_turn and match.player_to_move else []
        self.expected = [match, *(match.reply(Event()) if match.cpu_to_move else ())]
        """What may be shown from now until the next click or undo, in order."""

    @rule(index=st.integers(0, 31), aimed=st.booleans())
    def click(self, index, aimed):
        before = self.table.match
        if isinstance(before, CheckersMatch):
            targets = sorted(before.landings or before.movable) if aimed else []
            targets = targets or range(1, 33)
        else:
            targets = [column + row for column in "abcde" for row in "12345"]
        self.table.click(targets[index % len(targets)])
        after = self.table.match
        if not before.player_to_move:
            assert after is before
            return
        if settled(after) != settled(before) and not before.mid_turn:
            self.decisions.append(settled(before))
        self.expected = [after, *(after.reply(Event()) if after.cpu_to_move else ())]

    @rule(milliseconds=st.sampled_from([5, 10, 260, 440, 450, 3000]))
    def wait(self, milliseconds):
        self.table.time.advance(milliseconds)
        self.expected = self.expected[self.expected.index(self.table.match) :]
        assert milliseconds < 3000 or len(self.expected) == 1

    @rule()
    def undo(self):
        self.table.driver.undo()
        if self.decisions:
            self.expected = [self.decisions.pop()]

    @rule()
    def cover_and_uncover(self):
        self.table.driver.stop()
        assert not self.table.time.timers
        self.table.driver.start()

    @rule()
    def leave_and_continue(self):
        self.table.driver.stop()
        if self.table.saves and self.table.saves[-1][0].result is None:
            self.begin(self.table.saves[-1][0])
        else:
            self.table.driver.start()

    @invariant()
    def someone_can_move_and_nothing_unexpected_shows(self):
        match, driver = self.table.match, self.table.driver
        assert match == self.expected[0]
        assert len(self.table.time.timers) == match.cpu_to_move
        assert driver.can_undo == bool(self.decisions)
        if isinstance(match, CheckersMatch) and match.player_to_move:
            assert match.landings or match.movable

    @invariant()
    def the_last_step_is_saved_and_an_end_only_once(self):
        saved = [match for match, _ in self.table.saves]
        assert all(match.result is None for match in saved[:-1])
        if self.table.driver.purpose == "match":
            assert settled(saved[-1]) == settled(self.table.match)


TestSession = Session.TestCase
TestSession.settings = settings(max_examples=150, stateful_step_count=70)
