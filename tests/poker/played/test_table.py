"""Expected values are worked by hand from the card-room rule that each test names."""

from dataclasses import replace

import pytest

from tests.poker.played.dealing import random_hand, seated, table_after
from trainer.poker.actions import CALL, CHECK, Move
from trainer.poker.errors import InputError
from trainer.poker.played.hand import Act, Breach, Round
from trainer.poker.played.moment import moments
from trainer.poker.played.table import replay


@pytest.mark.parametrize(
    ("count", "stakes", "order"),
    [
        (2, {}, (1, 0)),
        (4, {}, (2, 3, 0, 1)),
        (4, {"straddle": 4}, (3, 0, 1, 2)),
        (4, {"straddle": 4, "button_straddles": True}, (0, 1, 2, 3)),
    ],
)
def test_the_last_blind_acts_last_before_the_flop(count, stakes, order):
    assert table_after([100] * count, **stakes).waiting == order


def test_a_raise_adds_at_least_the_last_full_one():
    assert table_after([100] * 3).raise_range == (4, 100)
    assert table_after([100] * 3, "raise 10").raise_range == (18, 100)
    assert table_after([13, 100, 100], "raise 10").raise_range == (13, 13)
    assert table_after([13, 100, 100], "raise 10, raise 13").raise_range == (21, 100)


def test_short_all_ins_reopen_the_betting_only_once_they_add_up_to_a_full_raise():
    assert table_after([13, 100, 100], "raise 10, raise 13, call").moves == (Move.FOLD, Move.CALL)
    assert table_after([13, 17, 100, 100], "raise 10, call, raise 13, raise 17").raise_range is None
    assert table_after([13, 18, 100, 100], "raise 10, call, raise 13, raise 18").raise_range == (26, 100)


def test_a_short_big_blind_does_not_lower_the_price():
    assert table_after([100, 0.5, 100]).to_call(2) == 2


def test_an_uncalled_bet_goes_back():
    table = table_after([100, 30, 100], "raise 80, fold, call")
    assert (table.over, table.pot, table.behind) == (True, 61, (99, 0, 70))


@pytest.mark.parametrize(
    ("stacks", "line", "act", "breach", "reason"),
    [
        ([99] * 3, "", (0, Move.CALL), Breach.OUT_OF_TURN, "not their turn"),
        ([99] * 3, "call, call", (1, Move.FOLD), Breach.FREE_FOLD, "no bet to fold to"),
        ([99] * 3, "", (2, Move.BET, 6), Breach.MISNAMED, "a bet already"),
        ([99, 99, 9], "raise 9, fold", (1, Move.RAISE, 50), Breach.UNANSWERABLE, "nobody has the chips"),
        ([13, 99, 99], "raise 10, raise 13, call", (2, Move.RAISE, 50), Breach.NOT_REOPENED, "not reopen"),
        ([99] * 3, "raise 10", (0, Move.RAISE, 17), Breach.UNDER_RAISE, "least raise is to 18"),
    ],
)
def test_a_breach_passes_only_if_that_one_is_forgiven(stacks, line, act, breach, reason):
    table, act = table_after(stacks, line), Act(Round.PREFLOP, *act)
    with pytest.raises(InputError, match=reason):
        table.play(act, set(Breach) - {breach})
    assert table.play(act, {breach}) != table


def test_a_hand_replays_strictly_unless_its_reader_forgave_it():
    hand = replace(seated([99] * 3), acts=(Act(Round.PREFLOP, 2, Move.RAISE, 3),))
    with pytest.raises(InputError, match="p2 cannot raise: the least raise is to 4"):
        replay(hand)
    assert replay(replace(hand, forgiven=frozenset(Breach)))[-1].level == 3


def test_a_moment_waits_for_its_cards():
    flop = moments(seated([99] * 2))[0].play(CALL).play(CHECK)
    with pytest.raises(InputError, match="the flop is dealt first"):
        flop.play(CHECK)
    with pytest.raises(InputError, match="due 3 cards, not 1"):
        flop.deal((0,))
    assert flop.deal((0, 1, 2)).play(CHECK).table.actor == 1


def test_chips_are_conserved_and_moments_show_no_cards():
    for _, cards, seen in map(random_hand, range(200)):
        hand = seen[-1].hand
        for _, table in seen:
            assert min(table.behind) >= 0
            assert sum(table.behind) + table.pot == sum(player.stack for player in hand.players)
        players = tuple(each._replace(cards=held) for each, held in zip(hand.players, cards, strict=True))
        assert moments(replace(hand, players=players)) == seen


def test_only_what_is_offered_passes():
    for table in (moment.table for seed in range(60) for moment in random_hand(seed)[2]):
        least, most = table.raise_range or (table.level + table.step, 1000)
        amounts = (-1, table.level, least - 0.01, least, most, most + 0.01, float("nan"))
        for player in range(len(table.behind)):
            for move in Move:
                for amount in amounts if move >= Move.BET else (0,):
                    sized = move < Move.BET or least <= amount <= most
                    offered = move in table.moves and player == table.actor and sized
                    assert _passes(table, Act(table.round, player, move, amount)) == offered


def _passes(table, act):
    try:
        table.play(act)
    except InputError:
        return False
    return True
