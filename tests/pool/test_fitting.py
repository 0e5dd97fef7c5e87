from dataclasses import replace

import numpy as np
import pytest

from tests.pool.habits import simulated
from tests.pool.hands import after
from trainer.engine.pool_fitting import fit_hands
from trainer.formats.histories.found import Skipped
from trainer.formats.range_text import parse_range
from trainer.poker.actions import Move
from trainer.poker.cards import blocked_by
from trainer.poker.errors import InputError
from trainer.poker.played.payouts import showdown
from trainer.poker.strength import COMBO_BITS, card_bits, strength
from trainer.poker.watch import Cancelled, Watch
from trainer.pool.evidence import gather
from trainer.pool.layout import FOLD_GATE, GATES
from trainer.pool.likelihood import BLIND, KNOWN, gradient, likelihoods
from trainer.pool.model import certain
from trainer.pool.network import Network, blank_network, clear_fixed
from trainer.pool.ranges import RangeTracker
from trainer.pool.shipped import moved, shipped_pools

FITTED = shipped_pools()["fitted"]
STATIONS = moved(FITTED, {"fold": -2.5, "choosy": 2})


def logged(pool, count, seed):
    """As a history has them: only the cards of a showdown."""
    for number, hand in enumerate(simulated(pool, count, seed, players=5)):
        folded = {act.player for act in hand.acts if act.move is Move.FOLD}
        hidden = folded if len(folded) < 4 else range(5)
        players = (each._replace(cards=()) if at in hidden else each for at, each in enumerate(hand.players))
        yield replace(hand, id=f"{seed} {number}", players=tuple(players))


def fitted(hands, base=FITTED, watch=None):
    return fit_hands(((hand, 0.5) for hand in hands), "mine", base, watch or Watch())


def surprise(pool, hands):
    evidence = gather(hands, pool.open_scale)
    chances = pool.shares @ likelihoods(pool.network, evidence)[..., BLIND]
    return -np.log2(chances).sum() / evidence.tracks["steps"].sum()


def test_the_likelihood_sums_the_tracked_range_over_the_hidden_cards():
    # Source: RangeTracker, which works combo by combo in numpy.
    hands = list(logged(STATIONS, 40, 1))
    evidence = gather(hands, 1.0)
    for track, found in zip(evidence.tracks, likelihoods(FITTED.network, evidence)[2], strict=True):
        hand, seat = hands[track["hand"]], int(track["seat"])
        reach = RangeTracker(hand, FITTED, {seat: certain(2)}).reach(seat) / (~blocked_by(hand.board)).sum()
        unseen = ~blocked_by(card for each in hand.players for card in each.cards)
        known = reach[hand.combo(seat)] if hand.players[seat].cards else reach @ unseen
        assert found == pytest.approx((reach.sum(), known), rel=5e-3)


def test_a_mucked_hand_was_beaten():
    hand = next(hand for hand in logged(STATIONS, 40, 1) if sum(bool(p.cards) for p in hand.players) == 2)
    worths = showdown(hand)
    loser = min(worths, key=worths.get)
    mucked = replace(
        hand, players=tuple(p._replace(cards=()) if at == loser else p for at, p in enumerate(hand.players))
    )
    evidence, board = gather([mucked], 1.0), card_bits(hand.board)
    weaker = np.array([strength(board | int(bits)) < max(worths.values()) for bits in COMBO_BITS])
    unseen = ~blocked_by(card for each in mucked.players for card in each.cards)
    reach = RangeTracker(hand, FITTED, {loser: certain(0)}).reach(loser) * unseen / 1081
    found = likelihoods(FITTED.network, evidence)[0, evidence.tracks["seat"] == loser, KNOWN]
    assert found == pytest.approx([reach @ np.where(weaker, 1, 0.01)], rel=5e-3)


@pytest.mark.parametrize("gates", [None, [FOLD_GATE], range(1, GATES)])
def test_the_gradient_is_the_slope_of_the_likelihood(gates):
    # Source: central differences, along the gradient's own signs in the first layer or in some gates.
    evidence = gather(logged(STATIONS, 60, 2), 1.0)
    count = len(evidence.tracks)
    pull, way = gradient(FITTED.network, evidence, np.full(count, 3), np.ones(count)), blank_network()
    if gates is None:
        way.first[:] = np.sign(pull.first)
    else:
        way.second[:, gates] = np.sign(pull.second[:, gates])

    def height(step):
        network = Network(*(at + step * by for at, by in zip(FITTED.network, clear_fixed(way), strict=True)))
        return np.log(likelihoods(network, evidence)[3, :, KNOWN]).sum()

    slope = sum((each * by).sum() for each, by in zip(pull, way, strict=True))
    assert (height(2e-4) - height(-2e-4)) / 4e-4 == pytest.approx(slope, rel=0.02)


def test_a_fit_leans_on_its_base_less_as_the_hands_are_more():
    fresh = list(logged(STATIONS, 500, 4))
    few, many = (fitted(logged(STATIONS, count, 3))[0] for count in (25, 800))
    truth, base = surprise(STATIONS, fresh), surprise(FITTED, fresh)
    left = [(surprise(fit.pool, fresh) - truth) / (base - truth) for fit in (few, many)]
    assert 1 > left[0] > 0.4 > left[1]
    assert many.hands == 800 and many.bits_per_action == pytest.approx(truth, abs=0.25)


def test_a_few_hands_of_the_base_do_it_no_harm():
    fresh = list(logged(FITTED, 500, 4))
    assert surprise(fitted(logged(FITTED, 40, 5))[0].pool, fresh) < surprise(FITTED, fresh) + 0.01


def test_a_fit_from_nothing_learns_that_strong_hands_raise():
    pool = fitted(logged(FITTED, 400, 6), None)[0].pool
    reach = RangeTracker(after("f, f, 6").hand, pool).reach(4)
    assert reach[parse_range("AKs").weights.argmax()] > 3 * reach[parse_range("72o").weights.argmax()]


def test_unreadable_and_repeated_hands_are_skipped_with_their_reasons():
    hands = list(logged(FITTED, 30, 7))
    again = next(hand for hand in hands if hand.board)
    fit, skipped = fitted([*hands, Skipped("bad", "no blinds"), again])
    assert fit.hands == 30
    assert [each.reason for each in skipped] == ["no blinds", "the same hand was read before"]


def test_too_few_hands_are_refused_with_the_commonest_reason_for_skipping():
    with pytest.raises(InputError, match=r"at least 20, and found 3; 2 skipped, most often because: Omaha"):
        fitted([*logged(FITTED, 3, 7), Skipped("a", "Omaha"), Skipped("b", "Omaha")])


def test_progress_only_rises_and_a_fit_can_be_cancelled():
    class Stopper(Watch):
        def report(self, progress):
            assert progress.fraction >= (self.progress.fraction or 0)
            self.cancelled = progress.fraction > 0.9
            super().report(progress)

    with pytest.raises(Cancelled):
        fitted(logged(FITTED, 30, 7), watch=Stopper())
