"""What one of the pool does with one hand: the twin of `Network` and `gate_chances`."""

import math

import numpy as np

from trainer.pool.kernels.dice import uniform
from trainer.pool.kernels.hands import hand_features, never_folds, study
from trainer.pool.kernels.jit import Array, Record, kernel
from trainer.pool.kernels.situation import rung_amount, rung_of, situation_features, would_raise
from trainer.pool.kernels.table import least_raise, most_matched, owed
from trainer.pool.layout import (
    FOLD_GATE,
    FOLDED,
    GATES,
    HAND,
    HIDDEN,
    LARGEST_LOGIT,
    MERITS,
    RAISE_GATE,
    SEATS,
    SITUATION,
    SIZE_GATE,
    SOFTNESS,
    STREETS,
)

_ONE = np.float32(1)


@kernel
def own_features(deal: Record, street: int, player: int) -> Array:
    """Worked out once for a deal."""
    features = deal.hands[player, street]
    if not deal.featured[player] >> street & 1:
        deal.featured[player] |= 1 << street
        study(deal, street)
        hand_features(deal, street, deal.combos[player], features)
    return features


@kernel
def _says_yes(table: Record, deal: Record, policy: Record, gate: int) -> bool:
    later, features = min(table.street, 1), own_features(deal, table.street, table.actor)
    logit = np.float32(0)
    for at in range(MERITS[later] if gate == FOLD_GATE else HAND):
        if features[at]:
            weight = np.float32(0)
            for unit in range(HIDDEN):
                weight += policy.second[later, gate, at, unit] * deal.hidden[unit]
            if gate == FOLD_GATE and at:
                weight = -(weight + np.sqrt(weight * weight + np.float32(SOFTNESS))) / np.float32(2)
            logit += weight * features[at]
    # A player acts at most once for each number of raises, so no number is drawn twice in a hand.
    place = ((table.raises * SEATS + table.actor) * STREETS + table.street) * GATES + gate
    return uniform(deal.key, place) * (1 + math.exp(-min(max(logit, -LARGEST_LOGIT), LARGEST_LOGIT))) < 1


@kernel
def pool_total(table: Record, deal: Record, policy: Record) -> int:
    """Draws the actor's action, as a total for `play`."""
    later = min(table.street, 1)
    situation_features(table, deal, deal.situation)
    deal.situation[deal.styles[table.actor]] = 1
    for unit in range(HIDDEN):
        total = np.float32(0)
        for at in range(SITUATION):
            total += policy.first[later, unit, at] * deal.situation[at]
        deal.hidden[unit] = total
    for unit in range(HIDDEN):
        deal.hidden[unit] /= np.sqrt(_ONE + deal.hidden[unit] * deal.hidden[unit])
    deal.hidden[0] = 1
    folds = owed(table) > 0 and _says_yes(table, deal, policy, np.int64(FOLD_GATE))
    if folds and not never_folds(deal, table.street, deal.combos[table.actor]):
        return FOLDED
    if not (would_raise(table) and _says_yes(table, deal, policy, np.int64(RAISE_GATE))):
        return 0
    rung = rung_of(table, policy.open_scale, least_raise(table))
    highest = rung_of(table, policy.open_scale, most_matched(table))
    while rung < highest and _says_yes(table, deal, policy, SIZE_GATE + rung):
        rung += 1
    return rung_amount(table, policy.open_scale, rung, highest)
