"""What the hands seen say about each player's style. Importing it loads numba."""

from collections.abc import Iterable, Mapping

import numpy as np

from trainer.poker.played.hand import PlayedHand
from trainer.pool.evidence import gather
from trainer.pool.likelihood import KNOWN, likelihoods
from trainer.pool.model import Belief, Pool

DOUBT = (
    0.003  # after each hand, this much of a belief goes back to the pool's: people change, and fit no style
)


def sharpened(
    pool: Pool, hands: Iterable[PlayedHand], before: Mapping[str, Belief] | None = None
) -> dict[str, Belief]:
    """Beliefs by player's name, after more hands. Give only the cards that were seen."""
    evidence, beliefs = gather(hands, pool.open_scale).without_sizes(), dict(before or {})
    chances = likelihoods(pool.network, evidence)[:, :, KNOWN].T
    for number, chance in zip(evidence.tracks["name"].tolist(), chances, strict=True):
        if number >= 0:
            name = evidence.names[number]
            belief = beliefs.get(name, pool.shares) * chance / np.max(chance)
            beliefs[name] = (1 - DOUBT) * belief / belief.sum() + DOUBT * pool.shares
    return beliefs
