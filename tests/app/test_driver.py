import random

import pytest

from checkers import Level, Side
from checkers.app.job import POLL_MS
from tests.app.matches import caro_match
from tests.app.table import Table, checkers_match

CPU_CHAIN = "B:W27,32:B1,8,15,19"
"""After 19-23, White jumps 27x18x11x4."""
MOMENTS = {"pause": 449, "search": 450, "chain": 450 + POLL_MS + 260}


def in_the_cpus_turn(moment):
    table = Table(checkers_match(CPU_CHAIN))
    table.click(19, 23)
    table.time.advance(MOMENTS[moment])
    assert table.match.cpu_to_move
    assert table.match.mid_turn == (moment == "chain")
    return table


def test_the_pause_comes_before_the_search_and_jumps_come_one_at_a_time():
    table = in_the_cpus_turn("pause")
    paths = []
    for wait in (1, POLL_MS, 259, 1, 260):
        table.time.advance(wait)
        paths.append(table.match.path)
    assert paths == [(), (27, 18), (27, 18), (27, 18, 11), ()]
    assert str(table.match.moves[-1]) == "27x18x11x4"
    assert not table.time.timers


@pytest.mark.parametrize("moment", MOMENTS)
def test_undo_in_the_cpus_turn_takes_back_the_players_and_the_reply_never_appears(moment):
    table = in_the_cpus_turn(moment)
    table.driver.undo()
    table.time.advance(5000)
    assert table.match.position.fen == CPU_CHAIN
    assert table.shown[-1] == table.saves[-1][0] == table.match
    assert not table.driver.can_undo


@pytest.mark.parametrize("moment", MOMENTS)
def test_leaving_in_the_cpus_turn_stops_it_and_resuming_gives_the_same_reply(moment):
    table = in_the_cpus_turn(moment)
    left = table.match
    table.driver.stop()
    assert not table.time.timers
    resumed = Table(table.saves[-1][0])
    assert (resumed.match, resumed.driver.can_undo) == (left, False)
    resumed.time.advance(5000)
    assert str(resumed.match.moves[-1]) == "27x18x11x4"


@pytest.mark.parametrize("moment", MOMENTS)
def test_clicks_in_the_cpus_turn_do_nothing(moment):
    table = in_the_cpus_turn(moment)
    shown = len(table.shown)
    table.click(*range(1, 33))
    assert len(table.shown) == shown


def test_the_cpus_opening_move_cannot_be_undone():
    table = Table(checkers_match(player=Side.WHITE))
    table.driver.undo()
    table.time.advance(1000)
    assert (len(table.match.moves), table.driver.can_undo) == (1, False)


def test_undo_takes_back_a_whole_chain_even_after_a_resume():
    start = checkers_match("B:W6,14,23,32:B2")
    table = Table(start)
    table.click(2, 9, 18)
    for each in (table, Table(table.match)):
        each.driver.undo()
        assert (each.match, each.driver.can_undo) == (start, False)


def test_lifting_is_neither_saved_nor_undone():
    table = Table(checkers_match())
    saves = len(table.saves)
    table.click(11, 11, 9)
    assert (len(table.saves), table.driver.can_undo) == (saves, False)


@pytest.mark.parametrize("level", Level)
def test_undo_all_the_way_back_and_the_same_moves_get_the_same_replies(level):
    start = checkers_match(level=level)
    table, ends = Table(start), []
    for _ in range(2):
        choose = random.Random(1).choice
        while len(table.match.moves) < 8:
            table.click(choose(sorted(table.match.landings or table.match.movable)))
            table.time.advance(5000)
        ends.append(table.match)
        while table.driver.can_undo:
            table.driver.undo()
        assert table.match == start
    assert ends[0] == ends[1]


def test_undo_after_the_end_opens_a_playable_unsaved_copy():
    table = Table(checkers_match("W:WK27:B28", Side.WHITE))
    table.click(27, 32)
    saves = list(table.saves)
    assert saves[-1][0].result == "win"
    table.time.advance(9000)
    table.driver.undo()
    table.click(27, 23)
    table.time.advance(1000)
    table.driver.stop()
    assert (len(table.match.moves), table.driver.purpose) == (2, "copy")
    assert table.saves == saves


def test_time_counts_only_on_screen_with_long_gaps_cut_and_is_not_rewound():
    table = Table(checkers_match(), seconds=100)
    table.time.advance(7000)
    table.click(11, 15)
    table.driver.undo()
    assert table.saves[-1][1] == 107
    table.driver.stop()
    table.time.advance(60_000)
    table.driver.start()
    table.time.advance(3_600_000)
    table.driver.stop()
    assert table.saves[-1][1] == 107 + 300


def test_with_two_players_undo_takes_back_one_stone_which_then_counts_for_nothing():
    table = Table(caro_match("a1 a2 b1 b2 c1 c2", level=None))
    table.click("d1", "d2")
    table.driver.undo()
    assert table.match.position.moves[-1] == "d1"
    table.driver.undo()
    table.click("h8", "h9", "e1")
    assert (table.match.result, table.time.timers) == (None, {})


@pytest.mark.parametrize("error", [RuntimeError, BaseException])
def test_a_failed_search_is_raised_ends_the_wait_and_can_be_tried_again(monkeypatch, error):
    def fail(*_):
        raise error("in the search")

    table = Table(caro_match())
    table.click("h8")
    with monkeypatch.context() as broken:
        broken.setattr(type(table.match), "reply", fail)
        with pytest.raises(error, match="in the search"):
            table.time.advance(1000)
    assert (table.driver.is_stuck, table.time.timers) == (True, {})
    table.click("a1")
    table.time.advance(1000)
    assert (table.driver.is_stuck, len(table.match.moves)) == (False, 2)
