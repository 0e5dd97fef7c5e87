"""What hands take from the pot once the betting is over."""

import numpy as np

from trainer.poker.cards import COMBO_COUNT, COMBOS
from trainer.poker.strength import CARD_BITS, COMBO_BITS
from trainer.pool.kernels.hands import strength
from trainer.pool.kernels.jit import Array, Record, allocating_entry, kernel
from trainer.pool.kernels.table import count, has


@kernel
def rank_players(table: Record, deal: Record) -> None:
    """Leaves the strength of each player's hand in the deal."""
    board = 0
    for at in range(5):
        board |= CARD_BITS[deal.board[at]]
    for player in range(table.players):
        if has(table.left, player):
            deal.worths[player] = strength(board | COMBO_BITS[deal.combos[player]])


@kernel
def rake_of(table: Record, policy: Record) -> float:
    no_flop = table.street == 0 and count(table.left) == 1
    return 0.0 if no_flop else min(policy.rake_rate * table.pot, policy.rake_cap)


@kernel
def winnings(table: Record, deal: Record, me: int) -> float:
    """Before the rake, from each side pot in turn. The players must have been ranked."""
    won, below, paid = 0.0, -1, 0
    while has(table.left, me) and below < table.put[me]:
        level, most, sharing, beaten = table.put[me], 0, 0, False
        for player in range(table.players):
            if has(table.left, player) and table.put[player] > below:
                level, most = min(level, table.put[player]), max(most, table.put[player])
                sharing += deal.worths[player] == deal.worths[me]
                beaten |= deal.worths[player] > deal.worths[me]
        pot = table.pot
        for player in range(table.players):
            pot -= max(table.put[player] - level, 0) * (level < most)
        won += 0.0 if beaten else (pot - paid) / sharing
        below, paid = level, pot
    return won


@allocating_entry
def count_outcomes(mine: int, board: int, ranges: Array) -> Array:
    """Over every runout of a board, the weight of the deals to one or two opponents, by how each fares.

    Along each axis the opponent loses to the hero, ties, or wins. Boards and hands are sets of bits.
    """
    outcomes, due = np.zeros((3, 3)), 5 - count(board)
    totals, by_card = np.zeros((2, 3)), np.zeros((2, 3, 52))
    for runout in range(COMBO_COUNT if due == 2 else 52 if due else 1):
        cards = COMBO_BITS[runout] if due == 2 else CARD_BITS[runout] * due
        if cards & (board | mine):
            continue
        full = board | cards
        worth = strength(full | mine)
        totals.fill(0)
        by_card.fill(0)
        for combo in range(COMBO_COUNT):
            if not COMBO_BITS[combo] & (full | mine):
                theirs = strength(full | COMBO_BITS[combo])
                fate = (theirs >= worth) + (theirs > worth)
                for player in range(len(ranges)):
                    totals[player, fate] += ranges[player, combo]
                    by_card[player, fate, COMBOS[combo, 0]] += ranges[player, combo]
                    by_card[player, fate, COMBOS[combo, 1]] += ranges[player, combo]
                if len(ranges) == 2:  # pairs that share a card are taken out below, and this one twice
                    outcomes[fate, fate] += ranges[0, combo] * ranges[1, combo]
        for first in range(3):
            if len(ranges) == 1:
                outcomes[first, 0] += totals[0, first]
            for second in range(3):
                outcomes[first, second] += totals[0, first] * totals[1, second]
                for card in range(52):
                    outcomes[first, second] -= by_card[0, first, card] * by_card[1, second, card]
    return outcomes
