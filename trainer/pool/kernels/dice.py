"""Random numbers that depend only on a key and a count, so that threads and order change nothing."""

import numpy as np

from trainer.poker.strength import CARD_BITS
from trainer.pool.kernels.jit import inlined, kernel


@kernel
def mixed(key: np.uint64, count: int) -> np.uint64:
    """The SplitMix64 generator's output at that count."""
    bits = key + np.uint64(count + 1) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


@inlined
def uniform(key: np.uint64, count: int) -> float:
    return float(mixed(key, count) >> np.uint64(11)) / 2.0**53


@kernel
def unseen_card(key: np.uint64, seen: int) -> int:
    tries = 0
    while CARD_BITS[int(52 * uniform(key, tries))] & seen:
        tries += 1
    return int(52 * uniform(key, tries))
