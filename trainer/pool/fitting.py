"""Fits a pool to played hands, with the hidden cards summed out. Importing it loads numba."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from trainer.poker.cards import Floats
from trainer.poker.errors import InputError
from trainer.poker.watch import Progress, Watch
from trainer.pool.evidence import Evidence
from trainer.pool.layout import FOLD_GATE, RAISE_GATE, SIZE_GATE, STYLES
from trainer.pool.likelihood import BLIND, KNOWN, Places, gradient, likelihoods
from trainer.pool.model import Pool
from trainer.pool.network import Network, blank_network

LEAST_HANDS = 20
NIGHT = 200  # hands in a row, through which a player is taken to keep one style
LOGGER_WEIGHT = 0.5  # of the player whose log it is: one person, who gives most of the known cards
_EPOCHS, _LAST_EPOCHS, _BATCH, _LEAST_STEPS = 8, 2, 250, 10  # hands in a batch, and steps in an epoch
_PASS = 3000  # tracks in one look at all the styles
_PRIOR_PLAYERS = 10  # what the shares of the styles lean on


class _Prior(NamedTuple):
    """The precision of each kind of weight, about where it starts."""

    first: float
    second: float
    plain: float  # those that look at the hand alone, or the situation alone
    one_size: float  # the second weights of one size; all the sizes share others
    rate: float  # the first step's length


_AFRESH, _LEANING = _Prior(30, 60, 2, 200, 0.02), _Prior(100, 200, 10, 600, 0.01)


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
    left_out = places // min(NIGHT, hands // 10) % 10 == 9
    tracks, fitter, bits = np.flatnonzero(~left_out), _Fitter(evidence, base, seed), math.nan
    for epoch in range(_EPOCHS):

        def report(done: float, epoch: int = epoch) -> None:
            text = f"Fitting {hands:,} hands: pass {epoch + 1} of {_EPOCHS}"
            watch.report(Progress(text=text, fraction=(epoch + done) / _EPOCHS))

        if epoch == _EPOCHS - _LAST_EPOCHS:
            chances = fitter.shares @ fitter.chances(np.flatnonzero(left_out), report)[..., BLIND]
            bits = -np.log2(chances).sum() / evidence.tracks["steps"][left_out].sum()
            tracks = np.arange(len(places))
        if epoch in (3, _EPOCHS - _LAST_EPOCHS) or (base and epoch == 0):
            fitter.sort_players(tracks, report)
        fitter.descend(tracks, 1 - epoch / _EPOCHS, 1 - (epoch + 1) / _EPOCHS, report)
    pool = Pool(
        name=name,
        description=f"Fitted to {hands:,} hands.",
        measured=f"The {decisions:,} decisions in those hands, and the cards that were seen.",
        assumed=f"Where those say little, players play as in '{base.name}'." if base else "Nothing.",
        shares=fitter.shares,
        network=fitter.network,
        open_scale=base.open_scale if base else 1.0,
    )
    return PoolFit(pool=pool, hands=hands, decisions=decisions, bits_per_action=float(bits))


class _Fitter:
    """Adam on the network, given each player's chances of the styles; those are worked out now and then."""

    def __init__(self, evidence: Evidence, base: Pool | None, seed: int) -> None:
        self._evidence, self._dice, tracks = evidence, np.random.default_rng(seed), evidence.tracks
        nights = tracks["name"] * (tracks["hand"].max() + 1) + tracks["hand"] // NIGHT
        self._players = np.unique(
            np.where(tracks["name"] < 0, -1 - np.arange(len(tracks)), nights), return_inverse=True
        )[1]
        self._beliefs = np.eye(STYLES)[_first_styles(evidence, self._players)]
        self.shares = self._usual = base.shares if base else np.full(STYLES, 1 / STYLES)
        self._start, self._prior = (base.network, _LEANING) if base else (blank_network(), _AFRESH)
        first, second = blank_network()
        if not base:
            first += self._dice.normal(0, 0.1, first.shape)
            second += self._dice.normal(0, 0.02, second.shape)
        self._moves = first, second, np.zeros_like(second[:, :1])
        seconds = np.full_like(second, self._prior.second)
        seconds[..., 0], seconds[..., 0, :] = self._prior.plain, self._prior.plain
        seconds[:, SIZE_GATE:, 1:] = self._prior.one_size
        self._precisions = np.array(self._prior.first), seconds, np.array(self._prior.second)
        self._moments, self._steps = [np.zeros((2, *move.shape), np.float32) for move in self._moves], 0

    @property
    def network(self) -> Network:
        first, second, sizes = self._moves
        network = Network(self._start.first + first, self._start.second + second)
        network.second[:, SIZE_GATE:] += sizes
        return network

    def chances(self, tracks: Places, report: Callable[[float], None]) -> Floats:
        """[style, track, BLIND or KNOWN]."""
        parts = []
        for part in np.array_split(tracks, len(tracks) // _PASS + 1):
            report(0)
            parts.append(likelihoods(self.network, self._evidence.of(part)))
        return np.concatenate(parts, axis=1)

    def sort_players(self, tracks: Places, report: Callable[[float], None]) -> None:
        logs = np.zeros_like(self._beliefs) + np.log(self.shares)
        np.add.at(logs, self._players[tracks], np.log(self.chances(tracks, report)[..., KNOWN].T))
        beliefs = np.exp(logs - logs.max(axis=1, keepdims=True))
        self._beliefs = beliefs / beliefs.sum(axis=1, keepdims=True)
        players, seen = (
            len(np.unique(self._players[tracks])),
            self._beliefs[self._players[tracks]].mean(axis=0),
        )
        self.shares = (players * seen + _PRIOR_PLAYERS * self._usual) / (players + _PRIOR_PLAYERS)

    def descend(self, tracks: Places, pace: float, last_pace: float, report: Callable[[float], None]) -> None:
        """One pass over the tracks in a new order, each with a style drawn from its player's."""
        hands = self._evidence.tracks["hand"][tracks]
        order = tracks[np.argsort(self._dice.permutation(hands.max() + 1)[hands], kind="stable")]
        batches = np.array_split(order, max(len(np.unique(hands)) // _BATCH, _LEAST_STEPS))
        for number, batch in enumerate(batches):
            report(done := number / len(batches))
            sums = self._beliefs[self._players[batch]].cumsum(axis=1)[:, :-1]
            styles, part = (self._dice.random((len(batch), 1)) > sums).sum(axis=1), self._evidence.of(batch)
            first, second = gradient(
                self.network, part, styles, np.where(part.tracks["logger"], LOGGER_WEIGHT, 1)
            )
            pulls = first, second, second[:, SIZE_GATE:].sum(axis=1, keepdims=True)
            self._steps += 1
            rate = self._prior.rate * (pace + done * (last_pace - pace))
            for move, pull, precision, (mean, square) in zip(
                self._moves, pulls, self._precisions, self._moments, strict=True
            ):
                slope = pull - precision * move / len(batches)
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope - square)
                move += rate * mean / (np.sqrt(square / (1 - 0.99**self._steps)) + 1e-6)


def _first_styles(evidence: Evidence, players: Places) -> Places:
    """A first sorting into the order of `PLAYER_STYLES`: by folds before the flop, and then by raises."""
    gates, owners = evidence.gates, np.repeat(players, evidence.tracks["gates"])

    def rate(asked: np.ndarray) -> Floats:
        yes, count = gates["sign"][asked] > 0, players.max() + 1
        usual = 10 * yes.sum() / max(len(yes), 1)
        return (np.bincount(owners[asked], yes, count) + usual) / (
            np.bincount(owners[asked], minlength=count) + 10
        )

    folds, raises = (
        rate((gates["street"] == 0) & (gates["gate"] == FOLD_GATE)),
        rate(gates["gate"] == RAISE_GATE),
    )
    loosest, loose = np.quantile(folds[players], [0.15, 0.55])
    styles = np.where(folds < loosest, 4, np.where(folds < loose, 2, 0))
    for style in (0, 2):
        if (alike := styles == style).any():
            styles[alike & (raises > np.median(raises[players][alike[players]]))] += 1
    return styles
