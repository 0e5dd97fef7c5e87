from itertools import combinations

import pytest

from trainer.analysis.flop_sets import EXAMPLE_FLOPS, chosen_flops, weighted
from trainer.poker.errors import InputError
from trainer.poker.flops import all_flops, flop_class

KINDS = {
    "paired": lambda board: len({card >> 2 for card in board}) < 3,
    "rainbow": lambda board: len({card & 3 for card in board}) == 3,
    "monotone": lambda board: len({card & 3 for card in board}) == 1,
    **{f"rank {rank}": lambda board, rank=rank: rank in (card >> 2 for card in board) for rank in range(13)},
}


def test_a_larger_set_contains_a_smaller_one_and_all_start_with_the_examples():
    everything = chosen_flops(1755)
    assert sorted(everything) == sorted(flop.board for flop in all_flops())
    assert chosen_flops(32) == everything[:32]
    assert everything[:5] == tuple(map(flop_class, EXAMPLE_FLOPS))


@pytest.mark.parametrize("kind", KINDS)
def test_32_weighted_flops_hold_each_kind_of_board_about_as_often_as_the_deck_deals_it(kind):
    # Source: counting all 22,100 deals. Tolerance: less than one flop of the 32.
    dealt = sum(map(KINDS[kind], combinations(range(52), 3))) / 22100
    share = sum(weight for board, weight in weighted(chosen_flops(32)) if KINDS[kind](board))
    assert share == pytest.approx(dealt, abs=1 / 32)


def test_all_flops_keep_their_own_weights():
    assert dict(weighted(flop.board for flop in all_flops())) == pytest.approx(dict(all_flops()))


@pytest.mark.parametrize("count", [1, 2, 5, 100])
def test_any_set_has_positive_weights_that_sum_to_one(count):
    weights = [flop.weight for flop in weighted(chosen_flops(count))]
    assert sum(weights) == pytest.approx(1) and min(weights) > 0


@pytest.mark.parametrize("count", [0, 1756])
def test_an_impossible_number_of_flops_is_refused(count):
    with pytest.raises(InputError, match="from 1 to 1,755"):
        chosen_flops(count)
