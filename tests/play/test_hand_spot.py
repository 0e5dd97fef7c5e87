from dataclasses import replace

import pytest

from tests.formats.histories.dealer import deal
from tests.formats.histories.examples import STARS
from tests.play.live import RIVER_BET, live_hand
from trainer.formats.histories.reading import parse_hands
from trainer.formats.spot_file import format_spot, parse_spot
from trainer.play.hand_spot import hand_spot, heads_up, played_line
from trainer.poker.actions import Move, Player, line_text
from trainer.poker.cards import cards_text, parse_combo
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.table import replay
from trainer.poker.seats import Seat
from trainer.strategies.preflop.charts import ChartBook, ChartKey, Facing, Style
from trainer.study.grading import Verdict
from trainer.study.hands.quick_checks import quick_findings
from trainer.study.hands.ranges import chart_ranges
from trainer.study.hands.review import why_unsolvable
from trainer.wording.units import DOLLARS

BOOK = ChartBook()


def ranges_of(hand):
    return {player: chart.hands for player, chart in chart_ranges(hand, BOOK).items()}


def line_of(hand):
    start = heads_up(hand)
    return played_line(hand, start, hand_spot(hand, start, ranges_of(hand)))


def test_the_tree_holds_the_line_played_up_to_the_shorter_stack():
    *_, last = line_of(next(parse_hands(STARS)))
    assert line_text(last.situation.line) == "check, bet 5, call, 2c, check, check, 9s, bet 20, raise 88.8"
    assert last.situation.spot.raiser is Player.IP


def test_a_real_size_joins_the_study_sizes_or_replaces_one_close_by():
    def menu(bet):
        return line_text(line_of(live_hand(f"btn 500 AA, me 50, f, c, K72, x, {bet}"))[1].situation.actions)

    assert menu(50) == "check, bet 33, bet 50, bet 68"
    assert menu(35) == "check, bet 35, bet 68"


def test_every_random_hand_fits_its_tree_with_the_same_pot_and_price():
    hands = [hand for seed in range(150, 300) for hand in parse_hands(deal(seed).site_text())]
    hands = [hand for hand in hands if isinstance(hand, PlayedHand) and heads_up(hand)]
    assert len(hands) > 30
    for hand in hands:
        line, tables = line_of(hand), replay(hand)
        for at, situation, action in line:
            assert action in situation.actions
            assert hand.acts[at].player == heads_up(hand).players[situation.player]
            if tables[at].level <= min(map(tables[at].all_in, tables[at].left)):
                assert (situation.pot, situation.to_call) == (
                    tables[at].pot,
                    tables[at].to_call(tables[at].actor),
                )
        assert parse_spot(format_spot(situation.spot)) == situation.spot


def test_a_multiway_hand_is_solved_from_its_first_heads_up_street():
    start = heads_up(live_hand(RIVER_BET))
    assert (cards_text(start.board), start.players, start.pot, start.stack) == (
        "Kd 7h 2c 3s 9d",
        (1, 8),
        91,
        160,
    )


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("btn 200 AA, me 10, .", "ended before the flop"),
        ("btn 200 AA, me a, f, c, K72", "all-in before the flop"),
        ("btn 200 AA, me 10, c, c, K72, 20, f, f", "multiway"),
        ("btn 200 sb 10 AA, me 10, c, c, K72, x x, 3, x x", "multiway"),  # the all-in player is still in
        ("btn 200 AA, me 10, c, c, K72, 20, c, f", "multiway"),
        ("btn 200 AA, me 10, f, c, K72", "no decision"),
    ],
)
def test_why_a_hand_cannot_be_solved(text, reason):
    assert reason in why_unsolvable(live_hand(text))


def test_ranges_follow_the_preflop_action_and_the_pool_plays_its_own_charts():
    ranges = ranges_of(live_hand("btn 200 AA, me 10, f, c, K72"))
    assert ranges[8] == BOOK.chart(ChartKey(Style.LIVE, Facing.UNOPENED, Seat.BTN)).raises
    assert ranges[1] == BOOK.chart(ChartKey(Style.POOL, Facing.RAISE, Seat.BB, Seat.BTN)).calls


def test_an_online_call_that_the_chart_hardly_makes_takes_the_pools_range():
    hand = replace(live_hand("btn 200 AA, me 5, c, f, K72"), live=False)
    assert ranges_of(hand)[0] == BOOK.chart(ChartKey(Style.POOL, Facing.RAISE, Seat.SB, Seat.BTN)).calls
    assert "pool" in chart_ranges(hand, BOOK)[0].note


def test_a_straddler_who_checks_has_all_but_the_raising_hands():
    ranges = ranges_of(live_hand("btn 200 AA, me c, f, f, x, K72", straddle=4))
    assert ranges[2].weights[parse_combo("7c2d")] == 1


def test_a_hand_outside_its_range_is_let_in_lightly():
    hand = live_hand("utg 200 7c2d, 10, bb c, K93, x, x")
    assert hand_spot(hand, heads_up(hand), ranges_of(hand)).ip.weights[parse_combo("7c2d")] == 0.001


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("AA, 10", Verdict.CORRECT),
        ("AA, f", Verdict.MISTAKE),
        ("72o, f", Verdict.CORRECT),
        ("72o, c", Verdict.MISTAKE),
    ],
)
def test_preflop_play_is_checked_against_the_chart(text, verdict):
    (finding,) = quick_findings(live_hand(f"utg 200 {text}"), BOOK, DOLLARS)
    assert (finding.verdict, finding.loss) == (verdict, None)
    assert [option.move for option in finding.options] == [Move.FOLD, Move.CALL, Move.RAISE]


def test_a_call_has_its_pot_odds_before_it_is_graded():
    *_, turn = quick_findings(live_hand(RIVER_BET), BOOK, DOLLARS)
    assert turn.verdict is None
    assert turn.reasons[0] == "Pot odds: a call of $30 to win $61 needs 33% equity."  # 30 / 91


def test_pot_odds_leave_out_chips_that_a_short_stack_cannot_win():
    hand = live_hand("btn 200 me 30 AA, me 10, c, c, K72, 100, c, c")
    assert "$20 to win $70" in quick_findings(hand, BOOK, DOLLARS)[-1].reasons[0]
