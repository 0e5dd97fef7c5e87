import itertools

import numpy as np
import pytest
from phevaluator import evaluate_cards

from trainer.poker.cards import cards_text, combo_of, parse_cards
from trainer.poker.hand_groups import HandGroup, hand_group
from trainer.study import counting
from trainer.study.course.first_strategy import deal_group


def matchup(*texts):
    return counting.FaceUpMatchup(*map(parse_cards, texts))


@pytest.mark.parametrize(
    ("board", "best"),
    [  # Source: read off the boards by the rules of poker.
        ("Kd 8s 3h 2c Qs", ["three kings", "three queens"]),
        ("9h 8h 7c 2d 2s", ["four twos", "a full house, nines full of twos"]),
        ("6h 5h 4h Kc Qd", ["a straight flush, eight high", "a straight flush, seven high"]),
        ("Ah Kh Qh Jh Th", ["a straight flush, ace high"]),
    ],
)
def test_the_ladder_starts_with_the_nuts_and_holds_every_hand(board, best):
    rungs = counting.ladder(parse_cards(board))
    assert [rung.name for rung in rungs[:2]] == best
    assert sum(rung.combos for rung in rungs) == 47 * 46 // 2
    assert counting.beaten_by(rungs[0].best, parse_cards(board)) == 0


def test_a_hand_is_not_beaten_by_cards_that_it_holds():
    # Source: counted. One set of kings is left, one of queens, and three of each other rank.
    assert counting.beaten_by(parse_cards("Kh Qh"), parse_cards("Kd 8s 3h 2c Qs")) == 1 + 1 + 3 * 3


def test_an_out_that_fills_their_full_house_is_no_out():
    outs = matchup("Ah Qh", "Kd Kc", "Kh 7h 2c").outs
    assert cards_text(outs) == "3h 4h 5h 6h 8h 9h Th Jh"


def test_equity_matches_an_independent_evaluator():
    dealt = counting.deal_draw(np.random.default_rng(3))
    ranks = np.array(
        [
            [evaluate_cards(*hand, *dealt.board, *runout) for hand in (dealt.hand, dealt.other)]
            for runout in itertools.combinations(dealt.unseen, 2)
        ]
    )
    assert dealt.equity == pytest.approx((np.sign(ranks[:, 1] - ranks[:, 0]).mean() + 1) / 2)


def test_a_dealt_draw_is_behind_and_has_outs():
    rng = np.random.default_rng(5)
    for dealt in (counting.deal_draw(rng) for _ in range(20)):
        assert dealt.result() == 0
        assert len(dealt.outs) >= 4


def test_a_flush_draw_comes_in_35_percent_of_the_time():
    assert counting.hit_chance(9, 2, 47) == pytest.approx(1 - 38 / 47 * 37 / 46)


def test_a_crowd_splits_a_board_that_plays_for_everyone():
    shares = counting.equity_in_a_crowd(parse_cards("2c 3d"), parse_cards("Ah Kh Qh Jh Th"), 3, deals=20)
    assert shares == pytest.approx([1 / 2, 1 / 3, 1 / 4])


def test_aces_in_a_crowd_have_their_published_equity():
    # Source: the standard preflop table, 85.2%, 73.4% and 63.9%. Tolerance: three standard errors.
    shares = counting.equity_in_a_crowd(parse_cards("Ac Ad"), (), 3)
    assert shares == pytest.approx([0.852, 0.734, 0.639], abs=0.027)


def test_sorting_practice_deals_every_group():
    rng = np.random.default_rng(1)
    dealt = [deal_group(rng) for _ in range(30)]
    assert {hand_group(flop, combo_of(*hand)) for hand, flop in dealt} == set(HandGroup)
