"""What one of the pool does with one hand: the twin of `Network` and `choice_chances`."""

import math

import numpy as np

from trainer.pool.kernels.dice import uniform
from trainer.pool.kernels.hands import hand_features, never_folds, study
from trainer.pool.kernels.jit import Record, kernel, single, whole
from trainer.pool.kernels.situation import rung_amount, rung_of, situation_features, would_raise
from trainer.pool.kernels.table import least_raise, most_matched, owed
from trainer.pool.layout import (
    COPIED,
    FOLD_GATE,
    FOLDED,
    GATES,
    HAND,
    HIDDEN,
    LARGEST_LOGIT,
    LEARNED,
    MERITS,
    RAISE_GATE,
    SEATS,
    SITUATION,
    SIZE_GATE,
    SOFTNESS,
    STREETS,
)

_ONE = single(1)


@kernel
def note_hand(deal: Record, street: int, player: int) -> None:
    """Works out the features of the player's hand, once for a deal."""
    if not deal.featured[player] >> street & 1:
        deal.featured[player] |= 1 << street
        study(deal, street)
        hand_features(deal, street, deal.combos[player], deal.hands[player, street])


@kernel
def _says_yes(table: Record, deal: Record, policy: Record, gate: int) -> bool:
    later, features = min(table.street, 1), deal.hands[table.actor, table.street]
    logit = single(0)
    for at in range(MERITS[later] if gate == FOLD_GATE else HAND):
        if features[at]:
            weight = single(0)
            for unit in range(HIDDEN):
                weight += policy.second[later, gate, at, unit] * deal.hidden[unit]
            if gate == FOLD_GATE and at:
                weight = -(weight + np.sqrt(weight * weight + single(SOFTNESS))) / single(2)
            logit += weight * features[at]
    # A player acts at most once for each number of raises, so no number is drawn twice in a hand.
    place = ((table.raises * SEATS + table.actor) * STREETS + table.street) * GATES + gate
    return uniform(deal.key, place) * (1 + math.exp(-min(max(logit, -LARGEST_LOGIT), LARGEST_LOGIT))) < 1


@kernel
def pool_total(table: Record, deal: Record, policy: Record) -> int:
    """Draws the actor's action, as a total for `play`."""
    later = min(table.street, 1)
    note_hand(deal, table.street, table.actor)
    situation_features(table, deal, deal.situation)
    deal.situation[deal.styles[table.actor]] = 1
    for unit in range(LEARNED, HIDDEN):
        total = single(0)
        for at in range(SITUATION):
            total += policy.first[later, unit, at] * deal.situation[at]
        deal.hidden[unit] = total
    for unit in range(HIDDEN):
        deal.hidden[unit] /= np.sqrt(_ONE + deal.hidden[unit] * deal.hidden[unit])
    deal.hidden[0] = 1
    for unit in range(1, LEARNED):
        deal.hidden[unit] = deal.situation[COPIED[unit - 1]]
    folds = owed(table) > 0 and _says_yes(table, deal, policy, whole(FOLD_GATE))
    if folds and not never_folds(deal, table.street, deal.combos[table.actor]):
        return FOLDED
    if not (would_raise(table) and _says_yes(table, deal, policy, whole(RAISE_GATE))):
        return 0
    rung = rung_of(table, policy.open_scale, least_raise(table))
    highest = rung_of(table, policy.open_scale, most_matched(table))
    while rung < highest and _says_yes(table, deal, policy, SIZE_GATE + rung):
        rung += 1
    return rung_amount(table, policy.open_scale, rung, highest)
