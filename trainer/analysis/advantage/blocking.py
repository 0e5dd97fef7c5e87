"""Which of the opponent's hands a hand makes impossible."""

from dataclasses import dataclass

import numpy as np

from trainer.analysis.advantage.matchup import TIE, Matchup
from trainer.poker.actions import Player
from trainer.poker.cards import Combo, Floats, blocked_by, combo_cards, unblocked

VALUE = 0.5  # a hand with at least this equity is a value hand; one with less is a bluff if it bets
VALUE_RULE = (
    f"An opposing hand is strong with at least {VALUE:.0%} equity against this range, and else weak. "
    "Where the opponent has just bet or raised, the two are called value bets and bluffs."
)


@dataclass(frozen=True, slots=True)
class Blocked:
    """What one hand removes from a part of the opposing range."""

    share: float
    usual: float  # what the holder's hands remove on average
    combos: tuple[Combo, ...]  # the heaviest first


@dataclass(frozen=True, slots=True)
class Blockers:
    value: Blocked
    bluffs: Blocked
    strong: float | None  # the chance of facing a value hand; None if every opposing hand is blocked
    usually_strong: float  # the same for the holder's whole range


def blocked(weights: Floats, combo: Combo, holder_share: Floats) -> Blocked:
    total = weights.sum()
    if not total:
        return Blocked(0.0, 0.0, ())
    removed = 1 - unblocked(weights) / total
    hit = np.flatnonzero(blocked_by(combo_cards(combo)) & (weights > 1e-3 * weights.max()))[::-1]
    heaviest = hit[np.argsort(-weights[hit], kind="stable")]
    return Blocked(max(float(removed[combo]), 0.0), float(holder_share @ removed), tuple(heaviest.tolist()))


def blockers(matchup: Matchup, player: Player, combo: Combo) -> Blockers:
    reach, value = matchup.reach[player.other], matchup.equity[player.other] >= VALUE - TIE
    share = matchup.share[player]
    left = reach * ~blocked_by(combo_cards(combo))
    return Blockers(
        blocked(reach * value, combo, share),
        blocked(reach * ~value, combo, share),
        strong=float(left @ value / left.sum()) if left.any() else None,
        usually_strong=float(matchup.share[player.other] @ value),
    )
