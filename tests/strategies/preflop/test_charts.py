from itertools import pairwise

import numpy as np
import pytest

from tests.play.live import live_hand
from trainer.formats.range_text import parse_range
from trainer.poker.actions import Move
from trainer.poker.cards import parse_combo
from trainer.poker.errors import InputError
from trainer.poker.played.hand import Act, Round
from trainer.poker.ranges import CELL_COMBOS, CELL_NAMES
from trainer.poker.seats import Seat, seats_at
from trainer.strategies.preflop.chart_strategy import ChartStrategy, range_after
from trainer.strategies.preflop.charts import (
    Chart,
    ChartKey,
    Facing,
    Style,
    chart_keys,
    chart_table,
    charts_from_table,
    served_keys,
    shipped_charts,
    shipped_tables,
)

BOOK = shipped_charts()


def chart(style, facing, seat, against=None):
    return BOOK.chart(ChartKey(style, facing, seat, against))


def percent(hands):
    return hands.size / 13.26


def actions(text):
    """Such as "CO raise, BB call"."""
    return [act(Seat[seat], Move[move.upper()]) for seat, move in map(str.split, text.split(","))]


def act(seat, move):
    return Act(Round.PREFLOP, seat, move)


def chart_after(style, seat, before):
    return ChartStrategy(BOOK, style, tuple(Seat)).chart(seat, before)


def range_of_user(style, typed):
    hand = live_hand(typed)
    return range_after(ChartStrategy(BOOK, style, hand.seats), hand, hand.hero)


@pytest.mark.parametrize("style", Style)
def test_every_seat_and_situation_has_exactly_one_chart(style):
    served = [key for table in shipped_tables(style) for key in served_keys(table, style)]
    assert len(served) == len(set(served))
    assert set(served) == set(chart_keys(style)) > set(chart_keys(style, 6))


@pytest.mark.parametrize("style", Style)
def test_a_hands_actions_sum_to_one_and_aces_never_fold(style):
    wild = 0.02 if style is Style.POOL else 0  # a few real players raise anything
    for key in chart_keys(style):
        total = sum(BOOK.chart(key).of(move).weights for move in key.moves)
        np.testing.assert_allclose(total, 1, err_msg=key.title)
        assert BOOK.chart(key).chances(parse_combo("AsAh")).get(Move.FOLD, 0) == 0, key.title
        assert BOOK.chart(key).chances(parse_combo("7s2h"))[Move.RAISE] <= wild, key.title


def test_a_later_seat_opens_every_hand_that_an_earlier_one_does_online():
    opens = [chart(Style.ONLINE, Facing.UNOPENED, seat).raises for seat in seats_at(9)[:-2]]
    for earlier, later in pairwise(opens):
        assert (later.weights >= earlier.weights).all() and later.size > earlier.size


@pytest.mark.parametrize("style", Style)
def test_the_button_opens_far_more_than_the_first_seat(style):
    assert (
        chart(style, Facing.UNOPENED, Seat.BTN).raises.size
        > 1.5 * chart(style, Facing.UNOPENED, Seat.UTG).raises.size
    )


def test_nobody_goes_on_against_a_re_raise_with_a_hand_that_they_did_not_raise_online():
    for key in chart_keys(Style.ONLINE):
        if key.facing in (Facing.THREE_BET, Facing.FOUR_BET):
            goes_on = BOOK.chart(key).folds.weights < 1
            assert BOOK.arriving(key).weights[goes_on].all(), key.title


def test_the_big_blind_defends_wider_against_a_later_seat_online():
    folds = [chart(Style.ONLINE, Facing.RAISE, Seat.BB, seat).folds.size for seat in seats_at(9)[:-1]]
    assert folds == sorted(folds, reverse=True) and folds[0] > folds[-1]


def test_the_live_charts_are_sixteen_and_have_no_holes_and_no_mixes():
    assert len(shipped_tables(Style.LIVE)) == 16
    for key in chart_keys(Style.LIVE):
        for weights in (BOOK.chart(key).raises.weights, 1 - BOOK.chart(key).folds.weights):
            grid = weights[[combos[0] for combos in CELL_COMBOS]].reshape(13, 13)
            rows = [grid.diagonal(), *(side[top, top + 1 :] for side in (grid, grid.T) for top in range(12))]
            assert all((np.diff(row) <= 0).all() for row in rows) and set(weights) <= {0, 1}, key.title
            assert (np.triu(grid) >= np.triu(grid.T)).all(), key.title


# Source: the six-handed widths at poker.skillhowto.com/article/preflop-opening-ranges.
@pytest.mark.parametrize(
    ("seat", "least", "most"),
    [(Seat.LJ, 15, 18), (Seat.HJ, 18, 21), (Seat.CO, 26, 30), (Seat.BTN, 42, 50), (Seat.SB, 35, 44)],
)
def test_online_opens_are_as_wide_as_published_ones(seat, least, most):
    assert least <= percent(chart(Style.ONLINE, Facing.UNOPENED, seat).raises) <= most


def test_online_button_against_big_blind_is_near_published_solutions():
    # Source: published solutions at 100 big blinds open about 44%, call about 30% and three-bet about 14%.
    defence = chart(Style.ONLINE, Facing.RAISE, Seat.BB, Seat.BTN)
    widths = chart(Style.ONLINE, Facing.UNOPENED, Seat.BTN).raises, defence.calls, defence.raises
    assert list(map(percent, widths)) == pytest.approx([44, 30, 14], abs=1)


def test_a_table_of_pool_players_enters_and_raises_as_often_as_a_real_one():
    # Source: Steve Selbrede's count of about 1,000 hands at $1/$2: players entered 36% of pots and raised 6%.
    # Every way round the table is summed, with the players' cards taken as independent.
    entered = raised = 0.0
    states = {(): 1.0}
    for seat in seats_at(9):
        following = {}
        for before, chance in states.items():
            if seat is Seat.BB and not before:
                continue
            played = chart_after(Style.POOL, seat, before)
            for move in played.key.moves:
                share = chance * played.of(move).size / 1326
                entered, raised = entered + share * (move >= Move.CALL), raised + share * (move is Move.RAISE)
                counts = move is Move.RAISE or (move is Move.CALL and not before)
                after = (*before, act(seat, move)) if counts else before
                following[after] = following.get(after, 0) + share
        states = following
    assert [entered / 9, raised / 9] == pytest.approx([0.36, 0.06], abs=0.01)


def test_the_pool_calls_more_than_the_user():
    for key in chart_keys(Style.LIVE):
        if key.facing in (Facing.UNOPENED, Facing.RAISE):
            assert (
                chart(Style.POOL, key.facing, key.seat, key.against).calls.size > BOOK.chart(key).calls.size
            ), key.title


@pytest.mark.parametrize(
    ("before", "seat", "facing", "against"),
    [
        ("UTG fold", Seat.CO, Facing.UNOPENED, None),
        ("UTG call, MP call", Seat.CO, Facing.LIMPERS, None),
        ("UTG call, HJ raise, CO call", Seat.BB, Facing.RAISE, Seat.HJ),
        ("MP call, HJ raise", Seat.MP, Facing.LIMP_RAISED, None),
        ("HJ raise, BTN raise", Seat.HJ, Facing.THREE_BET, Seat.BTN),
        ("HJ raise, CO call, SB raise", Seat.CO, Facing.THREE_BET, Seat.SB),
        ("HJ raise, BTN raise", Seat.BB, Facing.COLD_THREE_BET, None),
        ("HJ raise, BTN raise, HJ raise", Seat.BTN, Facing.FOUR_BET, None),
        ("MP call, CO raise, MP raise", Seat.CO, Facing.THREE_BET, Seat.BTN),  # the nearest that there is
    ],
)
def test_the_action_so_far_names_the_chart(before, seat, facing, against):
    assert chart_after(Style.LIVE, seat, actions(before)).key == ChartKey(Style.LIVE, facing, seat, against)


def test_a_range_is_the_product_of_each_move():
    found = range_of_user(Style.POOL, "co 200 8s8h, me 10, btn 30, me c")
    opens, calls = (
        chart(Style.POOL, Facing.UNOPENED, Seat.CO).raises,
        chart(Style.POOL, Facing.THREE_BET, Seat.CO, Seat.BTN).calls,
    )
    np.testing.assert_allclose(found.hands.weights, opens.weights * calls.weights, atol=1e-6)
    assert 0 < found.hands.size < opens.size and not found.note


def test_a_move_that_the_chart_never_makes_borrows_the_pools_range_and_says_so():
    found = range_of_user(Style.ONLINE, "mp 200 8s8h, me c, bb x")
    assert found.hands == chart(Style.POOL, Facing.UNOPENED, Seat.MP).calls
    assert "the pool's range" in found.note


def test_painting_shares_the_rest_among_the_other_moves():
    key, cell, hand = ChartKey(Style.LIVE, Facing.RAISE, Seat.BB, Seat.CO), CELL_NAMES.index("KQs"), "KsQs"
    before = Chart(key, parse_range(""), parse_range("KQs:0.5"))
    after = before.painted(cell, Move.RAISE, 0.6)
    assert after.chances(parse_combo(hand)) == {Move.FOLD: 0.2, Move.CALL: 0.2, Move.RAISE: 0.6}
    assert after.raises == parse_range("KQs:0.6")
    assert charts_from_table(chart_table(after)) == [after]


def test_with_nothing_to_call_a_hand_that_does_not_raise_checks():
    free = chart(Style.LIVE, Facing.LIMPERS, Seat.BB).painted(0, Move.RAISE, 0.25)
    assert free.chances(parse_combo("AsAh")) == {Move.CHECK: 0.75, Move.RAISE: 0.25}


def test_a_hand_cannot_do_more_than_always():
    key = ChartKey(Style.LIVE, Facing.UNOPENED, Seat.CO)
    with pytest.raises(InputError, match="AKs raises and calls 150%"):
        Chart(key, parse_range("AKs"), parse_range("AKs:0.5"))
    with pytest.raises(InputError, match="raises more often than it plays"):
        charts_from_table({"style": "live", "facing": "unopened", "raise": "AA", "play": "KK"})
