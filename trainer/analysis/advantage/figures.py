"""Both ranges' figures side by side, and their equity curves."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.advantage.breakdown import realisation
from trainer.analysis.advantage.matchup import BUCKETS, TOP_TWO, Matchup
from trainer.poker.actions import Player
from trainer.poker.cards import Floats
from trainer.solver.solution import Decision

_POOLED = "Pool both ranges at equal weight, and rank the hands by equity. This is each player's part of the"

_EV = (
    "What each expects to take from the pot, less what they put in from here on. Each hand takes its best "
    "action, so the two add up to slightly more than the pot after rake."
)


@dataclass(frozen=True, slots=True)
class Figure:
    """One number for each player. A "split" sums to 1; a "share" is of the player's own range."""

    name: str
    kind: Literal["split", "share", "chips", "ratio"]
    values: tuple[float | None, ...]
    meaning: str
    places: int = 0  # of its percentage that are worth showing


def lead_figures(matchup: Matchup) -> list[Figure]:
    equity = tuple(map(matchup.range_equity, Player))
    tenth = tuple(map(matchup.nut_share, Player))
    top = tuple(matchup.nut_share(player, TOP_TWO) for player in Player)
    return [
        Figure(
            "Equity",
            "split",
            equity,
            "The share of the pot that each wins if the cards are just dealt out.",
            1,
        ),
        Figure("Top tenth", "split", tenth, f"Nut share. {_POOLED} best tenth."),
        Figure("Top 2%", "split", top, f"{_POOLED} best 2%."),
    ]


def value_figures(decision: Decision) -> list[Figure]:
    ev = tuple(map(decision.range_ev, Player))
    realised = tuple(realisation(decision, player) for player in Player)
    return [
        Figure("Best EV", "chips", ev, _EV),
        Figure(
            "Realisation",
            "ratio",
            realised,
            "Best EV as a share of the pot, over equity: 100% is a fair share.",
        ),
    ]


def bucket_figures(matchup: Matchup) -> list[Figure]:
    shares, most, figures = np.array([matchup.buckets(player) for player in Player]), 1.0, []
    for (name, least), pair in zip(BUCKETS, shares.T.tolist(), strict=True):
        span = f"{100 * least:.0f}–{most:.0%}"
        figures.append(Figure(f"{name} {span}", "share", tuple(pair), f"Hands with {span} equity."))
        most = least
    return figures


@dataclass(frozen=True, slots=True, eq=False)
class EquityCurve:
    """A range from its weakest hand to its strongest. Hand i lies between edges i and i + 1."""

    combos: NDArray[np.intp]
    equity: Floats
    edges: Floats

    @property
    def middles(self) -> Floats:
        return (self.edges[:-1] + self.edges[1:]) / 2

    def place_at(self, share: float) -> int:
        return int(np.clip(np.searchsorted(self.edges, share) - 1, 0, len(self.combos) - 1))


def equity_curve(matchup: Matchup, player: Player) -> EquityCurve:
    """Hands too light to matter are left out."""
    share = matchup.share[player]
    held = np.flatnonzero(share > 1e-4 * share.max())
    combos = held[np.argsort(matchup.equity[player, held], kind="stable")]
    edges = np.cumsum([0.0, *share[combos]])
    return EquityCurve(combos, matchup.equity[player, combos], edges / (edges[-1] or 1.0))
