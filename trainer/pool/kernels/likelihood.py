"""The chance of a player's actions with their cards summed out, and its gradient."""

import numpy as np

from trainer.poker.cards import COMBO_COUNT, COMBOS
from trainer.poker.strength import COMBO_BITS
from trainer.pool.kernels.hands import hand_features, strength, study, suit_in
from trainer.pool.kernels.jit import Array, Record, allocating_entry, inlined, kernel, single, whole
from trainer.pool.kernels.table import count
from trainer.pool.layout import HAND, LARGEST_LOGIT, STREETS

_ROWS = 512  # more than the hands that the features tell apart on any board
_ONE = single(1)
_SURPRISE_MUCK = 0.01  # a hand that was not shown lost, unless it was misread or a side pot was at stake


@inlined
def _chance(logit: float) -> float:
    """The logistic function to five figures, in a form that runs on vectors."""
    x = min(max(logit, single(-LARGEST_LOGIT)), single(LARGEST_LOGIT)) * single(-1 / 256)
    power = _ONE + x * (_ONE + x * (single(1 / 2) + x * single(1 / 6)))
    for _ in range(8):
        power *= power
    return _ONE / (_ONE + power)


@kernel
def _group(deal: Record, street: int, rows: Array, features: Array, seen: Array) -> int:
    """Gives combos whose ranks and telling suits are the same one row of features. Returns their number."""
    bits, found, scratch = deal.bits[street], 0, deal.hands[0, 0]
    for key in range(len(seen)):
        seen[key] = -1
    lengths = (
        count(suit_in(bits, 0)),
        count(suit_in(bits, 1)),
        count(suit_in(bits, 2)),
        count(suit_in(bits, 3)),
    )
    for combo in range(COMBO_COUNT):
        first, second = COMBOS[combo, 0], COMBOS[combo, 1]
        if first & 3 != second & 3:
            suits = (lengths[first & 3] > 2) + 2 * (lengths[second & 3] > 2)
        elif lengths[first & 3] > 1:
            suits = 4 + (first & 3)
        else:
            suits = 3 * (street == 0 or (street == 1 and lengths[first & 3] == 1))
        key = 8 * (13 * (first >> 2) + (second >> 2)) + suits
        if seen[key] < 0 and not COMBO_BITS[combo] & bits:
            seen[key] = found
            hand_features(deal, street, combo, scratch)
            for at in range(HAND):
                features[at, found] = scratch[at]
            found += 1
        rows[combo] = max(seen[key], 0)
    return (found + 15) // 16 * 16


@kernel
def _pass_gate(
    leaning: Array, sign: float, features: Array, size: int, chances: Array, product: Array
) -> None:
    for row in range(size):
        chances[row] = 0
    for at in range(0, HAND, 4):
        a, b, c, d = leaning[at], leaning[at + 1], leaning[at + 2], leaning[at + 3]
        p, q, r, s = features[at], features[at + 1], features[at + 2], features[at + 3]
        for row in range(size):
            chances[row] += a * p[row] + b * q[row] + c * r[row] + d * s[row]
    for row in range(size):
        chances[row] = _chance(sign * chances[row])
    for row in range(size):
        product[row] *= chances[row]


@kernel
def _pull_gate(mass: Array, sign: float, features: Array, size: int, chances: Array, pull: Array) -> None:
    for row in range(size):
        chances[row] = sign * mass[row] * (_ONE - chances[row])
    for at in range(0, HAND, 4):
        a = b = c = d = single(0)
        p, q, r, s = features[at], features[at + 1], features[at + 2], features[at + 3]
        for row in range(size):
            a += chances[row] * p[row]
            b += chances[row] * q[row]
            c += chances[row] * r[row]
            d += chances[row] * s[row]
        pull[at], pull[at + 1], pull[at + 2], pull[at + 3] = a, b, c, d


@allocating_entry
def explain(
    tracks: Array, gates: Array, leanings: Array, deals: Array, pulls: Array, likelihoods: Array
) -> None:
    """A track is one player's part in one hand. Its gates follow those of the track before it.

    `leanings[version, gate]` are the weights of the hand's features under each version of the policy.
    `likelihoods[version, track]` get two means over the combos that the board leaves: of the chance of the
    actions, and of the actions with what was seen of the cards. If `pulls` has rows, they get the gradient
    of the log of the second.
    """
    deal = deals[0]
    features, rows = np.zeros((STREETS, HAND, _ROWS), np.float32), np.zeros((STREETS, COMBO_COUNT), np.uint16)
    sizes, seen = np.zeros(STREETS, np.int64), np.zeros(8 * 169, np.int64)
    products, masses = np.ones((STREETS, _ROWS)), np.zeros((STREETS, _ROWS), np.float32)
    chances = np.zeros((tracks.gates.max(), _ROWS), np.float32)
    joint, allowed = np.zeros(COMBO_COUNT), np.zeros(COMBO_COUNT)
    sizes[0] = _group(deal, whole(0), rows[0], features[0], seen)
    first, hand, grouped = 0, -1, 0
    for number in range(len(tracks)):
        track, last = tracks[number], first + tracks[number].gates
        reached = whole(gates[last - 1].street)
        if track.hand != hand:
            hand, grouped, deal.studied = track.hand, 0, 0
            for at in range(5):
                deal.board[at] = track.board[at]
        while grouped < reached:
            grouped += 1
            study(deal, grouped)
            sizes[grouped] = _group(deal, grouped, rows[grouped], features[grouped], seen)
        free = _allow(track, allowed)
        for version in range(len(leanings)):
            for street in range(reached + 1):
                for row in range(sizes[street]):
                    products[street, row], masses[street, row] = 1, 0
            for at in range(first, last):
                on, sign = gates[at].street, single(gates[at].sign)
                _pass_gate(
                    leanings[version, at], sign, features[on], sizes[on], chances[at - first], products[on]
                )
            blind = known = 0.0
            for combo in range(COMBO_COUNT):
                joint[combo] = products[0, rows[0, combo]] * (COMBO_BITS[combo] & track.bits == 0)
            for street in range(1, reached + 1):
                for combo in range(COMBO_COUNT):
                    joint[combo] *= products[street, rows[street, combo]]
            for combo in range(COMBO_COUNT):
                blind += joint[combo]
                joint[combo] *= allowed[combo]
                known += joint[combo]
            known += 1e-300
            likelihoods[version, number, 0], likelihoods[version, number, 1] = blind / free, known / free
            if len(pulls):
                for street in range(reached + 1):
                    for combo in range(COMBO_COUNT):
                        masses[street, rows[street, combo]] += joint[combo] / known
                for at in range(first, last):
                    on, sign = gates[at].street, single(gates[at].sign)
                    _pull_gate(masses[on], sign, features[on], sizes[on], chances[at - first], pulls[at])
        first = last


@kernel
def _allow(track: Record, allowed: Array) -> int:
    """How well each combo agrees with what was seen. Returns the number that the board leaves."""
    for combo in range(COMBO_COUNT):
        allowed[combo] = combo == track.combo if track.combo >= 0 else COMBO_BITS[combo] & track.others == 0
    if track.beaten_by:
        for combo in range(COMBO_COUNT):
            if strength(track.bits | COMBO_BITS[combo]) >= track.beaten_by:
                allowed[combo] *= _SURPRISE_MUCK
    unseen = 52 - count(track.bits)
    return unseen * (unseen - 1) // 2
