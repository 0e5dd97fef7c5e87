import csv
import io
from dataclasses import replace

import numpy as np
import pytest

from tests.study.explore.spots import POLAR, TURN, decision
from trainer.analysis.advantage.patterns import advantage
from trainer.analysis.grid_measures import GridMeasure, GridRequest, cell_values, measures_at
from trainer.analysis.walk import Walk, node_at, source_line
from trainer.poker.actions import CALL, CHECK, Player, line_text, parse_action, parse_line
from trainer.poker.cards import blocked_by, parse_cards, parse_combo, unblocked
from trainer.poker.ranges import CELL_NAMES
from trainer.poker.situation import situation_at
from trainer.study.explore.next_card import Shift, card_advantages, card_figures, has_play_after_card
from trainer.study.explore.tables import hand_table


def node(spot, line=""):
    situation = situation_at(spot, parse_line(line))
    return node_at(situation, decision(spot, line_text(source_line(situation))))


def test_a_walk_starts_at_the_first_choice():
    assert Walk.start(POLAR).situation.line == (CHECK,)


def test_going_back_keeps_the_way_ahead_until_another_action_is_taken():
    line = parse_line("check, bet 7, call, 9s, check")
    back = Walk.start(TURN, line).to(1)
    assert back.path == back.play(parse_action("bet 7")).path == line
    assert back.play(CHECK).path == (CHECK, CHECK)
    assert line_text(back.to(3).play(parse_cards("As")[0]).path) == "check, bet 7, call, As, check"


def test_another_turn_drops_a_river_that_it_repeats():
    flop = replace(TURN, board=TURN.board[:3])
    walk = Walk.start(flop, parse_line("check, check, 2c, check, check, 3c")).to(2)
    assert line_text(walk.play(parse_cards("3c")[0]).path) == "check, check, 3c, check, check"


def test_after_the_call_the_bettor_wins_two_showdowns_in_three():
    # Source: by hand. The bet is all of AA and half of QQ (3/4 of the range), and half of those are called.
    showdown = node(POLAR, "check, bet 100, call")
    assert showdown.decision is None and measures_at(showdown, Player.IP) == (
        GridMeasure.STRATEGY,
        GridMeasure.EQUITY,
    )
    assert showdown.matchup.range_equity(Player.IP) == pytest.approx(2 / 3, abs=0.01)
    assert showdown.chance == pytest.approx(3 / 8, abs=0.02)


def test_milli_big_blinds_follow_the_pot_of_the_street_that_was_solved():
    # Source: by hand. 1% of a pot of 34 is 0.34 chips, which is 170 thousandths of a blind of 2.
    river = node(TURN, "check, bet 7, call, 9s")
    assert river.milli_blinds == pytest.approx(170 * river.source.exploitability) and river.milli_blinds > 0
    assert node(replace(POLAR, big_blind=None), "check").milli_blinds is None


@pytest.mark.parametrize(
    ("measure", "aces", "queens"),
    # Source: by hand. AA wins the pot and a call half the time; QQ gains nothing from either action.
    [
        (GridMeasure.EQUITY, 1, 0),
        (GridMeasure.EV, 150, 0),
        (GridMeasure.GAP, 50, 0),
        (GridMeasure.REALISATION, 1.5, np.nan),
    ],
)
def test_the_grid_shows_each_measure(measure, aces, queens):
    here = node(POLAR, "check")
    values = dict(
        zip(
            CELL_NAMES,
            cell_values(here, GridRequest(Player.IP, measure), here.in_range(Player.IP)),
            strict=True,
        )
    )
    assert (values["AA"], values["QQ"]) == pytest.approx((aces, queens), abs=0.01 * aces, nan_ok=True)
    assert np.isnan(values["KK"])


def test_a_range_copies_out_by_action():
    bets = node(POLAR, "check").range_of(Player.IP, parse_action("bet 100"))
    assert bets.weights[parse_combo("AsAh")] == 1 and bets.size == pytest.approx(9, abs=0.1)


def test_the_csv_has_a_row_for_each_hand():
    rows = list(csv.DictReader(io.StringIO(hand_table(decision(POLAR, "check"), Player.IP).as_csv())))
    assert len(rows) == 12 and (rows[0]["Hand"], rows[0]["Class"]) == ("AsAh", "Full house")
    assert float(rows[0]["Equity (%)"]) == 100 and float(rows[0]["EV of bet 100"]) == pytest.approx(
        150, abs=1
    )
    assert rows[-1]["Realisation (%)"] == ""


def test_the_next_cards_average_to_the_equity_before_them():
    # Source: the law of total expectation, with each card weighted by the pairs of hands that it leaves.
    dealing = node(TURN, "check, check")
    edges, now = card_advantages(dealing.matchup), advantage(dealing.matchup, Player.IP)
    shifts = card_figures(Shift.EQUITY, now, edges, {})
    weights = [_pairs_left(dealing.matchup.reach, card) for card in shifts]
    assert len(shifts) == 48 and np.ptp(list(shifts.values())) > 0.1
    assert np.average(list(shifts.values()), weights=weights) == pytest.approx(0, abs=1e-6)
    assert card_figures(Shift.BETS, now, edges, {}) == {}


def _pairs_left(reach, card):
    left = reach * ~blocked_by([card])
    return left[0] @ unblocked(left[1])


def test_nobody_bets_after_an_all_in():
    assert has_play_after_card(situation_at(TURN, (CHECK, CHECK)))
    assert not has_play_after_card(situation_at(replace(TURN, stack=7), (parse_action("bet 7"), CALL)))
