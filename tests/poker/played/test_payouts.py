"""Expected values are worked by hand, or come from PokerKit, which shares no code with us."""

import warnings
from dataclasses import replace
from fractions import Fraction

import pytest
from pokerkit import Automation, Mode, NoLimitTexasHoldem

from tests.poker.played.dealing import random_hand, seated, table_after
from trainer.poker.actions import CALL, CHECK, Move
from trainer.poker.cards import card_text
from trainer.poker.errors import InputError
from trainer.poker.played.hand import Forced, Post
from trainer.poker.played.moment import moments
from trainer.poker.played.payouts import payout, pots, showdown
from trainer.poker.spot import Rake

THREE_ALL_INS = table_after([20, 50, 100, 200], "raise 100, call, call, call")
LIVE_RAKE = Rake(rate=0.1, cap=6)


def test_each_all_in_caps_a_pot():
    assert pots(THREE_ALL_INS) == ((80, (0, 1, 2, 3)), (90, (1, 2, 3)), (100, (2, 3)))
    assert payout(THREE_ALL_INS, {0: 9, 1: 5, 2: 5, 3: 1}).stacks == (80, 45, 145, 100)


def test_the_rake_comes_from_each_pot_in_proportion():
    assert payout(THREE_ALL_INS, {0: 9, 1: 5, 2: 1}, rake=Rake(rate=0.1))[:2] == ((72, 81, 90, 0), 27)


def test_odd_chips_go_one_each_from_the_button_s_left():
    table = table_after([9, 4, 4, 4, 4, 9], "raise 4, call, call, fold, fold, call")
    assert payout(table, {1: 1, 2: 5, 3: 5, 4: 5}, chip=1).won == (0, 0, 6, 6, 5, 0)


def test_no_flop_no_drop():
    folded = table_after([99] * 3, "raise 12, raise 40, fold, fold")
    assert payout(folded, {}, chip=1, rake=LIVE_RAKE)[:2] == ((26, 0, 0), 0)
    assert payout(folded, {}, chip=1, rake=LIVE_RAKE, no_flop_no_drop=False)[:2] == ((24, 0, 0), 2)
    assert payout(THREE_ALL_INS, {2: 1}, chip=1, rake=LIVE_RAKE).rake == 6


def test_half_an_ante_wins_half_of_each():
    table = table_after([3, 3, 0.5], "call", ante=1)
    assert pots(table) == ((1.5, (0, 1, 2)), (5, (0, 1)))


def test_a_big_blind_ante_is_in_the_main_pot():
    hand = seated([99, 99, 1])
    (start,) = moments(replace(hand, posts=(*hand.posts, Post(1, Forced.ANTE, 2))))
    assert pots(start.play(CALL).play(CALL).play(CHECK).table) == ((5, (0, 1, 2)), (2, (0, 1)))


def test_what_cannot_be_paid_yet_is_refused():
    with pytest.raises(InputError, match="not over"):
        payout(table_after([9, 9]), {})
    with pytest.raises(InputError, match="a player in each pot"):
        payout(THREE_ALL_INS, {0: 9})


def test_every_chip_is_paid_or_raked_and_nobody_wins_more_than_they_matched():
    for _, cards, seen in map(random_hand, range(300)):
        hand, table = seen[-1]
        paid = payout(table, _shown(hand, cards), chip=1, rake=LIVE_RAKE)
        stacks = [player.stack for player in hand.players]
        put_in = [stack - behind for stack, behind in zip(stacks, table.behind, strict=True)]
        assert sum(paid.stacks) + paid.rake == sum(stacks)
        for player, won in enumerate(paid.won):
            assert won == int(won) >= 0
            assert won <= sum(min(each, put_in[player]) for each in put_in) * (player in table.left)


def test_random_hands_go_as_in_pokerkit():
    # Stacks cover the blinds, since PokerKit lets a short blind lower the price. Pots are split exactly,
    # since it gives all the odd chips to one player.
    side_pots = ties = 0
    for seed in range(120):
        stakes, cards, seen = random_hand(seed, shortest=24, button_straddles=False)
        hand, end = seen[-1]
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            state = _pokerkit(stakes, hand, cards)
            for (_, table), act in zip(seen, hand.acts, strict=False):
                _deal(state, hand.board)
                _compare_turn(state, table)
                _play(state, act)
            if state.checking_or_calling_amount == 0:  # it has the last player with chips check
                state.check_or_call()
            _deal(state, hand.board)
        shown = _shown(hand, cards)
        assert payout(end, shown).stacks == pytest.approx([float(each) for each in state.stacks], abs=1e-4)
        side_pots += len(pots(end)) > 1
        ties += len({shown.get(player) for player in end.left}) < len(end.left)
    assert min(side_pots, ties) > 10


def _shown(hand, cards):
    players = tuple(each._replace(cards=held) for each, held in zip(hand.players, cards, strict=True))
    return showdown(replace(hand, players=players))


def _pokerkit(stakes, hand, cards):
    by_hand = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
    state = NoLimitTexasHoldem.create_state(
        tuple(each for each in Automation if each not in by_hand),
        True,
        stakes.ante,
        [stakes.small_blind, stakes.big_blind, stakes.straddle][: stakes.players],
        stakes.big_blind,
        [player.stack for player in hand.players],
        stakes.players,
        mode=Mode.CASH_GAME,
        divmod=lambda amount, ways: (Fraction(amount) / ways, 0),
    )
    for held in cards:
        state.deal_hole("".join(map(card_text, held)))
    return state


def _deal(state, board):
    while state.can_burn_card():
        dealt = len(state.board_cards)
        state.burn_card("??")
        state.deal_board("".join(map(card_text, board[dealt : max(dealt + 1, 3)])))


def _compare_turn(state, table):
    ours = table.actor, table.pot, table.to_call(table.actor)
    assert ours == (state.actor_index, state.total_pot_amount, state.checking_or_calling_amount)
    least = state.min_completion_betting_or_raising_to_amount
    theirs = least and (least, state.max_completion_betting_or_raising_to_amount)
    # PokerKit takes a round's first bet or raise for a full one, however short it is.
    short_first = state.completion_betting_or_raising_amount < table.big_blind and table.actor in table.acted
    assert table.raise_range == theirs or (short_first and table.raise_range is None)


def _play(state, act):
    if act.move >= Move.BET:
        state.complete_bet_or_raise_to(int(act.amount))
    elif act.move is Move.FOLD:
        state.fold()
    else:
        state.check_or_call()
