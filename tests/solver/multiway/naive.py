"""A slow, obvious twin of the three-player solver's arithmetic: every deal of three hands, one by one.

It takes the menus and the strategies as they are given, and works out the chips, pots and winners itself.
"""

import itertools
from functools import cache

import numpy as np
from phevaluator import evaluate_cards

from trainer.poker.actions import Move
from trainer.poker.cards import COMBOS, card_text

EVERYONE = (0, 1, 2)


def along(player, values):
    return np.reshape(values, [-1 if each == player else 1 for each in EVERYONE])


class Twin:
    """`strategy_at(situation)` gives [action, combo]. Arrays of deals are [hand, hand, hand]."""

    def __init__(self, spot, strategy_at):
        self.spot, self.strategy_at = spot, cache(strategy_at)
        self.combos = [np.flatnonzero(weights) for weights in spot.weights()]
        self.cards = [[set(COMBOS[combo].tolist()) for combo in own] for own in self.combos]
        self.deals = np.zeros([len(own) for own in self.combos])
        for deal in np.ndindex(self.deals.shape):
            if len(set().union(*(self.cards[player][hand] for player, hand in enumerate(deal)))) == 6:
                weights = (spot.players[p].hands.weights[self.combos[p][h]] for p, h in enumerate(deal))
                self.deals[deal] = np.prod(list(weights))
        self.deals /= self.deals.sum()
        self.action_evs, self.equities, self.shares = {}, {}, cache(self._shares)
        self.ranks, self.free_of = cache(self._ranks), cache(self._free_of)

    def _free_of(self, card):
        first, second, third = (along(p, [card not in hand for hand in self.cards[p]]) for p in EVERYONE)
        return first * second * third

    def _ranks(self, board):
        return [along(p, [rank_of(board, hand) for hand in self.cards[p]]) + 0 * self.deals for p in EVERYONE]

    def _shares(self, board, among):
        """[player, deal]: the share of a pot that those `among` contest, with the board dealt out."""
        if len(among) == 1:
            return np.array([0 * self.deals + (p in among) for p in EVERYONE])
        if len(board) < 5:
            later = (self.free_of(c) * self.shares(tuple(sorted((*board, c))), among) for c in unseen(board))
            return sum(later) / (52 - len(board) - 6)
        ranks = np.array([ranks + (0 if p in among else 9999) for p, ranks in enumerate(self.ranks(board))])
        wins = ranks == ranks.min(axis=0)
        return wins / wins.sum(axis=0)

    def takings(self, me, board, put, left):
        """What I take from the middle, a chip's level at a time."""
        paid = [min(own, sorted(put)[-2]) for own in put]
        whole = self.spot.pot + sum(paid)
        kept = 1 - min(whole * self.spot.rake.rate, self.spot.rake.cap) / whole
        board = tuple(sorted(board))
        taken = put[me] - paid[me] + kept * self.spot.pot * self.shares(board, left)[me]
        for low, high in itertools.pairwise(sorted({0, *paid})):
            among = tuple(player for player in left if paid[player] >= high)
            chips = (high - low) * sum(own >= high for own in paid)
            taken = taken + kept * chips * self.shares(board, among)[me]
        return taken

    def worth(self, me, at, best, deals=None, put=(0, 0, 0), before=(0, 0, 0), left=EVERYONE):
        """[my hand]: chips taken less chips put in, summed over the deals."""
        deals, others = self.deals if deals is None else deals, tuple(p for p in EVERYONE if p != me)
        if me not in left:
            return -put[me] * deals.sum(axis=others)
        if not at.actions:
            able = [player for player in left if put[player] < self.spot.players[player].stack]
            bets_later = any(self.spot.menu(street).bets != () for street in range(len(at.board) + 1, 6))
            if len(able) < 2 or not bets_later:
                return (deals * (self.takings(me, at.board, put, left) - put[me])).sum(axis=others)
            dealt = (
                self.worth(me, at.play(card), best, deals * self.free_of(card), put, put, left)
                for card in unseen(at.board)
            )
            return sum(dealt) / (52 - len(at.board) - 6)
        actor, values = at.player, []
        strategy = self.strategy_at(at)[:, self.combos[actor]]
        for action, chances in zip(at.actions, strategy, strict=True):
            total = put[actor]
            if action.aggressive:
                total = before[actor] + action.amount
            elif action.move is Move.CALL:
                total = min(max(put), self.spot.players[actor].stack)
            after = (*put[:actor], total, *put[actor + 1 :])
            staying = tuple(p for p in left if p != actor or action.move is not Move.FOLD)
            reach = deals if actor == me else deals * along(actor, chances)
            values.append(self.worth(me, at.play(action), best, reach, after, before, staying))
        if actor != me:
            return sum(values)
        if best:
            met = deals.sum(axis=others)
            start = self.deals.sum(axis=others)
            met = np.where(met > 1e-3 * start, met, np.nan)  # else the hand is valued against a stand-in
            self.action_evs[at] = np.array(values) / met + put[me]
            won = deals * self.shares(tuple(sorted(at.board)), left)[me]
            self.equities[at] = won.sum(axis=others) / met
        return np.max(values, axis=0) if best else (values * strategy).sum(axis=0)


def unseen(board):
    return [card for card in range(52) if card not in board]


def rank_of(board, hand):
    return 0 if hand & set(board) else evaluate_cards(*map(card_text, (*board, *hand)))
