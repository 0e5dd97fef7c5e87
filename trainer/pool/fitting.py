"""Fits a pool to played hands, with the hidden cards summed out. Importing it loads numba."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from trainer.poker.cards import Floats
from trainer.poker.errors import InputError
from trainer.poker.watch import Progress, Watch
from trainer.pool.descent import Descent, Prior
from trainer.pool.evidence import Evidence
from trainer.pool.layout import STYLES
from trainer.pool.likelihood import BLIND, KNOWN, Places, gradient, likelihoods
from trainer.pool.model import Pool
from trainer.pool.network import Network, unfitted_network
from trainer.pool.style_sorting import NIGHT, Sorting

LEAST_HANDS = 20
LOGGER_WEIGHT = 0.5  # of the player whose log it is: one person, who gives most of the known cards
_BATCH, _LEAST_BATCHES = 250, 10  # hands in a batch, and batches in a pass
_PART = 3000  # tracks in one look at all the styles
_ASSUMED = "That the best hands seldom fold, and that larger bets than were seen are called less."


class _Schedule(NamedTuple):
    prior: Prior
    rate: float  # the first step's length, which falls evenly to nothing
    passes: int  # the last quarter of them take in the hands that were left out
    sorts: tuple[int, ...]  # the passes before which players are sorted into styles again


_AFRESH = _Schedule(Prior(10, 300, 3, 15, 100, 1000), 0.02, 20, (5, 10, 15))
_LEANING = _Schedule(Prior(1000, 6000, 250, 1200, 6000, 20_000), 0.01, 8, (0, 3, 6))


@dataclass(frozen=True, slots=True, kw_only=True)
class PoolFit:
    pool: Pool
    hands: int
    decisions: int
    bits_per_action: float  # on a tenth of the hands, before they joined the fit


def fit_pool(evidence: Evidence, name: str, base: Pool | None, watch: Watch, seed: int = 0) -> PoolFit:
    """Starts from the base and leans on it, less as the hands are more. With no base, starts from nothing.

    The evidence must have been gathered with the base's `open_scale`.
    """
    places = np.unique(evidence.tracks["hand"], return_inverse=True)[1]
    hands, decisions = int(places.max(initial=-1)) + 1, int(evidence.tracks["steps"].sum())
    if hands < LEAST_HANDS:
        raise InputError(f"too few hands to fit a pool: it needs at least {LEAST_HANDS}, and found {hands}")
    schedule, dice = _LEANING if base else _AFRESH, np.random.default_rng(seed)
    descent = Descent(base.network if base else unfitted_network(), schedule.prior, dice)
    sorting = Sorting(evidence, base.shares if base else np.full(STYLES, 1 / STYLES))
    left_out = places // min(NIGHT, hands // 10) % 10 == 9
    tracks, bits = np.flatnonzero(~left_out), math.nan

    def report(passes: float) -> None:
        text = f"Fitting {hands:,} hands: pass {int(passes) + 1} of {schedule.passes}"
        watch.report(Progress(text=text, fraction=passes / schedule.passes))

    for number in range(schedule.passes):
        if number == schedule.passes * 3 // 4:
            chances = _chances(descent.network, evidence, np.flatnonzero(left_out), partial(report, number))
            bits = (
                -np.log2(sorting.shares @ chances[..., BLIND]).sum()
                / evidence.tracks["steps"][left_out].sum()
            )
            tracks = np.arange(len(places))
        if number in schedule.sorts:
            chances = _chances(descent.network, evidence.without_sizes(), tracks, partial(report, number))
            sorting.sort(tracks, chances[..., KNOWN])
        for done, share, batch in _batches(places, tracks, dice):
            report(number + done)
            part = evidence.of(batch)
            weights = np.where(part.tracks["logger"], LOGGER_WEIGHT, 1)
            pull = gradient(descent.network, part, sorting.draw(batch, dice), weights)
            descent.step(pull, share, schedule.rate * (1 - (number + done) / schedule.passes))
    pool = Pool(
        name=name,
        description=f"Fitted to {hands:,} hands.",
        measured=f"The {decisions:,} decisions in those hands, and the cards that were seen.",
        assumed=f"Where those say little, players play as in '{base.name}'." if base else _ASSUMED,
        shares=sorting.shares,
        network=descent.network,
        open_scale=base.open_scale if base else 1.0,
    )
    return PoolFit(pool=pool, hands=hands, decisions=decisions, bits_per_action=float(bits))


def _batches(
    hands: Places, tracks: Places, dice: np.random.Generator
) -> Iterator[tuple[float, float, Places]]:
    """The tracks in a new order, with a hand's kept together: the share done, the batch's share, and it."""
    order = tracks[np.argsort(dice.permutation(hands.max() + 1)[hands[tracks]], kind="stable")]
    count = min(max(len(np.unique(hands[tracks])) // _BATCH, _LEAST_BATCHES), len(order))
    return ((at / count, 1 / count, batch) for at, batch in enumerate(np.array_split(order, count)))


def _chances(network: Network, evidence: Evidence, tracks: Places, report: Callable[[], None]) -> Floats:
    """[style, track, BLIND or KNOWN], in parts that bound the memory."""
    parts = []
    for part in np.array_split(tracks, len(tracks) // _PART + 1):
        report()
        parts.append(likelihoods(network, evidence.of(part)))
    return np.concatenate(parts, axis=1)
