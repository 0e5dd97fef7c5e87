from dataclasses import replace

import numpy as np
import pytest

from tests.play.live import ALL_INS, entered
from tests.pool.exact import both_ways
from tests.pool.hands import FOUR_WAY, HEADS_UP, after, decision, holding
from trainer.poker.actions import CALL, CHECK, FOLD, Action, Move
from trainer.poker.cards import blocked_by
from trainer.poker.errors import InputError
from trainer.poker.played.moment import moments
from trainer.poker.spot import Rake
from trainer.poker.strength import COMBO_BITS, card_bits, strength
from trainer.poker.verdict import Verdict
from trainer.poker.watch import Cancelled, Watch
from trainer.pool.advice import ActionValues, Advice
from trainer.pool.advising import advise
from trainer.pool.ranges import RangeTracker
from trainer.pool.rollouts import QUICK_EFFORT, Effort, Rollouts
from trainer.pool.shipped import shipped_pools

VEGAS = shipped_pools()["vegas"]
RIVER = f"{HEADS_UP}, Kd8s4h, x, 14, c, 2c, x, x, Jc"


def quick(hand, **options):
    return advise(hand, VEGAS, **{"others": (), "effort": QUICK_EFFORT, "seed": 1, "threads": 1} | options)


def ev(advice, action):
    return advice.ev[advice.actions.index(action)]


def worths(hand):
    return np.array([strength(card_bits(hand.board) | int(bits)) for bits in COMBO_BITS])


def test_a_river_call_is_counted_exactly_with_the_rake():
    # Source: by hand. The pot is 49 + 2 * 30 = 109, and 10% of it passes the cap of 6.
    hand = holding(after(f"{RIVER}, 30").hand, p9="KsQd")
    chances, each = RangeTracker(hand, VEGAS).holdings(1), worths(hand)
    share = chances @ (np.sign(each[hand.combo(8)] - each) + 1) / 2
    advice = quick(hand, rake=Rake(rate=0.1, cap=6))
    assert advice.equity == pytest.approx(share)
    assert advice.ev[:2] == pytest.approx([0, 103 * share - 30], abs=0.01)
    assert not advice.margin[:2].any()


def test_side_pots_are_paid_by_counting_and_by_rollouts_alike(monkeypatch):
    # Source: every pair of the opponents' combos. The main pot is 3 * 40, and the side pot 2 * 60.
    hand = after("c, c, x, Kd8s4h, x, x, x, 2c, x, x, x, Jc", players=3).hand
    stacks = (
        each._replace(stack=stack) for each, stack in zip(hand.players, (40.0, 100.0, 100.0), strict=True)
    )
    now = (
        moments(replace(hand, players=tuple(stacks)))[-1]
        .play(Action(Move.BET, 38))
        .play(Action(Move.RAISE, 98))
    )
    hand = holding(now.hand, p3="Kc8c")
    tracker, each = RangeTracker(hand, VEGAS), worths(hand)
    free, mine = ~blocked_by(hand.players[2].cards), each[hand.combo(2)]
    joint = np.outer(tracker.reach(0) * free, tracker.reach(1) * free) * (
        COMBO_BITS[:, None] & COMBO_BITS == 0
    )
    side = (each <= mine) / (1 + (each == mine))
    main = np.outer(each <= mine, each <= mine) / (1.0 + (each == mine)[:, None] + (each == mine))
    expected = (joint * (120 * main + 120 * side)).sum() / joint.sum() - 98
    assert ev(quick(hand), CALL) == pytest.approx(expected, abs=0.01)
    monkeypatch.setattr(Rollouts, "_outcomes", lambda _: [])
    rolled = quick(hand, effort=Effort(0.001, 20_000, 0))
    assert 0 < rolled.margin[1] < 2 and ev(rolled, CALL) == pytest.approx(expected, abs=2 * rolled.margin[1])


def test_equity_against_two_all_ins_is_against_their_narrowed_ranges():
    # Source: against their preflop ranges, top pair has 52% here.
    whole = entered(ALL_INS).hand
    advice = quick(replace(whole, acts=whole.acts[:-1], board=whole.board[:4]))
    assert advice.actions == (FOLD, CALL) and 0.05 < advice.equity < 0.3


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        (RIVER, {"p2": "KsTd"}),
        (f"{RIVER}, x", {"p9": "7s6s"}),
        (f"{HEADS_UP}, Kd8s4h, x, 14, c, 2c, x", {"p9": "KsQd"}),
    ],
)
def test_rollouts_agree_with_the_solver(line, cards):
    exact, advice = both_ways(holding(after(line, 110.0).hand, **cards), VEGAS, 2, seed=1, threads=1)
    # Source: docs/pool.md. Imperfect later play costs about 3% of the pot on a turn.
    assert (abs(advice.ev - exact) < advice.margin + 0.03 * advice.pot).all()
    assert exact[advice.ev.argmax()] > exact.max() - 0.03 * advice.pot


def test_a_seed_fixes_the_result_whatever_the_threads_and_the_cards_that_others_hold():
    hand = decision(FOUR_WAY)
    advice = quick(hand)
    assert (quick(holding(hand, p9="QsQc", p1="AhAd"), threads=3).ev == advice.ev).all()
    assert (quick(hand, seed=2).ev != advice.ev).all()


def test_margins_match_the_spread_over_seeds():
    runs = [quick(decision(FOUR_WAY), seed=seed, effort=Effort(1, 2000, 0, 2000)) for seed in range(20)]
    spread = np.std([run.ev for run in runs], axis=0, ddof=1)
    assert 1.96 * spread == pytest.approx(np.mean([run.margin for run in runs], axis=0), rel=0.5)


def test_folding_four_aces_is_a_blunder_in_every_pool():
    hand = holding(after(f"{HEADS_UP}, AdAc4h, x, 14, c, 2c, x, x, Jc, 40").hand, p9="AsAh")
    advice = quick(hand, others=None)
    assert list(advice.pools) == ["vegas", "fitted", "sticky", "tough"]
    assert advice.grade(FOLD) is Verdict.BLUNDER and advice.best.move is Move.RAISE


def test_a_shove_of_nine_pots_is_graded_but_never_offered_or_advised():
    flop, shove = after(f"{HEADS_UP}, Kd8s4h, x").hand, Action(Move.BET, 190)
    assert max(action.amount for action in quick(holding(flop, p9="KsKc")).actions) <= 1.6 * 21
    advice = quick(holding(flop, p9="3c2d"), chosen=shove, others=None)
    assert advice.actions[-1] == shove and not advice.supported[-1] and advice.best != shove
    assert advice.grade(shove) is not Verdict.CORRECT


@pytest.mark.parametrize("name", ["fitted", "vegas"])
@pytest.mark.parametrize("pots", [5, 20, 80])
def test_a_shove_beyond_the_sizes_seen_is_read_as_no_weaker_than_a_bet_of_the_pot(name, pots):
    def facing(bet):
        hand = after(f"6, c, Kd8s4h, x, x, 2c, x, x, 9d, x, {bet}", 6.0 + 12 * pots, players=2).hand
        return advise(holding(hand, p1="8h7h"), shipped_pools()[name], others=(), effort=QUICK_EFFORT, seed=1)

    shove = facing(12 * pots)
    assert shove.equity < facing(12).equity and shove.best == FOLD


@pytest.mark.parametrize("cards", ["AsJd", "9s9d"])
def test_a_fair_hand_folds_to_a_deep_open_shove(cards):
    assert quick(holding(after("1000, f, f, f, f", 1000.0, players=6).hand, p2=cards)).best == FOLD


def test_the_size_chosen_is_priced_as_it_is_and_a_near_all_in_is_offered():
    hand = holding(after(f"{HEADS_UP}, Kd8s4h, x", 40.0).hand, p9="KsQc")
    advice = quick(hand, chosen=Action(Move.BET, 11.5))
    assert [action.amount for action in advice.actions] == [0, 7, 11.5, 14, 20, 30] and all(advice.supported)
    with pytest.raises(InputError, match="only 30"):
        quick(hand, chosen=Action(Move.BET, 31))


def test_before_the_flop_aces_raise_and_seven_deuce_folds():
    limped = after("c, c, f").hand
    assert quick(holding(limped, p6="AsAd")).best.move is Move.RAISE
    assert quick(holding(after("10, f").hand, p5="7s2d"), rake=Rake(rate=0.1, cap=6)).best == FOLD


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("f, f, f, f, f, f, f, f", "nobody is to act"),
        (HEADS_UP, "flop has not been dealt"),
        ("f", "not given"),
    ],
)
def test_a_hand_with_no_decision_is_refused(line, cause):
    with pytest.raises(InputError, match=cause):
        quick(holding(after(line).hand, p9="AsAd"))


def test_advice_can_be_cancelled():
    watch = Watch()
    watch.cancel()
    with pytest.raises(Cancelled):
        quick(decision(FOUR_WAY), watch=watch)


@pytest.mark.parametrize(
    ("other", "error", "verdict"),
    [
        (-20, 0, Verdict.MISTAKE),
        (1, 0, Verdict.CORRECT),
        (-0.4, 0, Verdict.CORRECT),
        (-3, 2, Verdict.CORRECT),
    ],
)
def test_a_play_is_wrong_only_in_every_pool_and_then_as_wrong_as_in_the_first(other, error, verdict):
    # Source: by hand. In a pot of 100, the bet loses 5 in the first pool.
    first = ActionValues(np.array([50.0, 45.0]), np.zeros((2, 2)), 0.5, 0)
    second = ActionValues(np.array([50.0, 50.0 + other]), np.diag([0.0, error**2]), 0.5, 1)
    bet = Action(Move.BET, 50)
    advice = Advice(
        actions=(CHECK, bet), supported=(True, True), pools={"a": first, "b": second}, pot=100, big_blind=2
    )
    assert (advice.best, advice.loss(bet), advice.grade(bet)) == (CHECK, 5, verdict)
