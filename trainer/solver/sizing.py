"""A spot's tree and boards, and the room that solving it takes, before anything big is built."""

import os
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Player
from trainer.poker.cards import COMBOS
from trainer.poker.spot import Spot
from trainer.solver.compiling import has_half_floats
from trainer.solver.kernels.records import CHUNK_ENDS, CHUNK_ROWS, LANES, MOST_TIES
from trainer.solver.runouts import Runouts, deal_runouts
from trainer.solver.tree import Subtree, build_tree, count_subtrees
from trainer.solver.vantages import Vantages, find_vantages

HALF_ACCURACY = 0.08  # half precision stalls at 0.02% to 0.04% of the pot, so finer targets use float32
HALF_ENTRIES = 200_000  # smaller tables gain nothing from it
DEEP = 100  # starting pots: past this final pot, rare mistakes are too dear for half precision


def default_threads() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def round_up(count: int, multiple: int) -> int:
    return -(-count // multiple) * multiple


@dataclass(frozen=True, slots=True, kw_only=True)
class StreetSize:
    runouts: Runouts
    hands: NDArray[np.int64]  # [board, player]
    slots: tuple[int, int]  # actions at all the choices of each player
    entries: int  # in each of the two tables
    roots: int
    choices: int
    ends: int  # the most that wait to be valued at once
    rows: int  # the most of reach, and of value, in use at once
    lanes: int  # the most that are transposed at once


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    spot: Spot
    tree: Subtree
    combos: tuple[NDArray[np.intp], ...]  # [player]
    stride: int
    largest_pot: float
    streets: tuple[StreetSize, ...]
    vantages: tuple[Vantages, ...] = ()  # [player]

    @property
    def lopsided(self) -> bool:
        return _lopsided(self.spot, self.vantages)

    def uses_half_floats(self, accuracy: float) -> bool:
        """For the river's tables, which are nearly all of the memory. Earlier streets use float32."""
        suited = self.streets[-1].entries >= HALF_ENTRIES and self.largest_pot <= DEEP * self.spot.pot
        return accuracy >= HALF_ACCURACY and suited and not self.lopsided and has_half_floats()

    def memory_bytes(self, accuracy: float, threads: int) -> int:
        *earlier, river = self.streets
        tables = 8 * sum(street.entries for street in earlier)
        tables += river.entries * (4 if self.uses_half_floats(accuracy) else 8)
        boards = sum(len(street.hands) for street in self.streets) * (20 * self.stride + 4 * MOST_TIES)
        rows = threads * sum(2 * (street.rows + street.lanes) for street in self.streets)
        rows += sum(52 * street.lanes for street in earlier)  # each task's sums
        rows += threads * LANES * (2 + len(self.streets)) + 2 * LANES  # single blocks
        return tables + boards + 4 * self.stride * rows


def plan_of(spot: Spot) -> Plan:
    tree = build_tree(spot)
    counts = count_subtrees(tree)
    combos = tuple(_spread(spot.range_of(player).combos) for player in Player)
    runouts = deal_runouts(spot)
    vantages = tuple(find_vantages(spot, runouts, me) for me in Player)
    if _lopsided(spot, vantages):  # a vantage tells suits apart
        runouts = deal_runouts(spot, every_suit=True)
        vantages = tuple(find_vantages(spot, runouts, me) for me in Player)
    return Plan(
        spot=spot,
        tree=tree,
        combos=combos,
        stride=round_up(max(map(len, combos)) + 1, LANES) | 16,  # an odd number of cache lines
        largest_pot=spot.pot + 2 * max(subtree.largest_bet for subtree in counts[-1]),
        streets=tuple(_street_size(*pair, combos) for pair in zip(counts, runouts, strict=True)),
        vantages=vantages,
    )


def _lopsided(spot: Spot, vantages: tuple[Vantages, ...]) -> bool:
    """Whether some hand is valued against less than the opponent's whole range."""
    return any(
        (own.seen != (spot.range_of(me.other).weights > 0)).any()
        for me, own in zip(Player, vantages, strict=False)
    )


def _spread(combos: NDArray[np.intp]) -> NDArray[np.intp]:
    """Orders hands so that neighbours share no card, or each sum by card would wait for the last."""
    high, low = COMBOS[combos].T
    return combos[np.lexsort((high & 3, (high - low) & 3, low >> 2, high >> 2))]


def _street_size(
    counts: dict[Subtree, int], runouts: Runouts, combos: tuple[NDArray[np.intp], ...]
) -> StreetSize:
    hands = np.column_stack([runouts.live_hands(own) for own in combos]).astype(np.int64)
    oop, ip = (sum(count * subtree.slots[player] for subtree, count in counts.items()) for player in Player)
    padded = ((hands + 7) & -8).sum(axis=0).tolist()
    roots = sum(counts.values())
    if runouts.cards.shape[1] == 5:
        ends = CHUNK_ENDS + max(subtree.closings for subtree in counts)
        rows, lanes = CHUNK_ROWS + max(max(subtree.slots) for subtree in counts) + 1, LANES
    else:
        ends = sum(count * subtree.closings for subtree, count in counts.items())
        rows, lanes = round_up(roots, LANES) + max(oop, ip) + 1, round_up(ends, LANES)
    return StreetSize(
        runouts=runouts,
        hands=hands,
        slots=(oop, ip),
        entries=oop * padded[0] + ip * padded[1],
        roots=roots,
        choices=sum(count * len(subtree.choices) for subtree, count in counts.items()),
        ends=ends,
        rows=rows,
        lanes=lanes,
    )
