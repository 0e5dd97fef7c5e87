"""Allocates and fills the arrays of a solve."""

from typing import Any

import numpy as np

from trainer.poker.cards import COMBO_COUNT, combo_map
from trainer.solver.kernels.hands import ROOM, list_hands
from trainer.solver.kernels.records import (
    DITHERS,
    LANES,
    LINKS,
    MOST_TIES,
    Array,
    Boards,
    Deals,
    Lanes,
    Rough,
    Scratch,
    Tables,
)
from trainer.solver.runouts import Symmetries
from trainer.solver.sizing import Plan, StreetSize


def aligned(count: int, dtype: Any = np.float32) -> Array:
    """Zeros that start on a cache line."""
    raw = np.zeros(count + 64, dtype)
    return raw[-raw.ctypes.data % 64 // raw.itemsize :][:count]


def starting_combos(plan: Plan) -> Array:
    """The order of hands, as `[player, hand]`, in which a pass is given its reach."""
    combos = np.full((2, plan.stride), -1, np.int16)
    for player, own in enumerate(plan.combos):
        combos[player, : len(own)] = own
    return combos


def lay_out_boards(plan: Plan) -> tuple[list[Boards], list[Array]]:
    """For each street, its Boards, and the combo at each `[board, player, hand]` (-1 for none)."""
    above = starting_combos(plan)[None]
    laid, combos = [], []
    for depth, size in enumerate(plan.streets):
        boards = _empty_boards(plan, depth)
        own = np.full((len(size.hands), 2, plan.stride), -1, np.int16)
        list_hands(boards, size.runouts.cards, size.runouts.parent, above, own, np.empty(ROOM, np.int64))
        if depth + 1 < len(plan.streets):
            _fill_mirrors(boards, size, own)
        laid.append(boards)
        combos.append(own)
        above = own
    return laid, combos


def new_tables(size: StreetSize, half: bool) -> Tables:
    lengths = (((size.hands + 7) & -8) * size.slots).T.ravel()
    dtype = np.uint16 if half else np.float32
    return Tables(
        half=half,
        start=(lengths.cumsum() - lengths).reshape(2, -1).T.copy(),
        slots=np.array(size.slots, np.int64),
        regret=aligned(size.entries, dtype),
        average=aligned(size.entries, dtype),
        choices=0,
        fixed_at=np.zeros((0, 0), np.int64),
        fixed=aligned(0, dtype),
        vantages=aligned(0),
    )


def lay_out_vantages(plan: Plan, depth: int, combos: Array) -> Array:
    """`Tables.vantages`, from the combo at each `[board, player, hand]`."""
    if not plan.lopsided:
        return aligned(0)
    numbers = np.stack([own.numbers[depth] for own in plan.vantages], axis=1)
    return 1 + np.take_along_axis(numbers, combos, axis=2).astype(np.float32)


def new_deals(lanes: int, stride: int) -> Deals:
    return Deals(np.zeros(1, np.int64), np.zeros(lanes, np.int64), aligned(lanes), aligned(lanes * stride))


def new_scratch(size: StreetSize, stride: int) -> Scratch:
    middle = size.ends + LANES
    places, pays = np.zeros((4, 2 * middle), np.int64), np.zeros((4, 2 * middle), np.float32)
    return Scratch(
        reach=aligned(size.rows * stride),
        mass=aligned(size.rows),
        value=aligned(size.rows * stride),
        unwanted=size.rows - 1,
        first_rows=np.zeros((size.rows, 2), np.int64),
        lanes=Lanes(places[0], places[1], places[2], places[3], pays[0], pays[1], pays[2], pays[3], middle),
        cursor=aligned(4, np.int64),
        by_card=aligned(53 * LANES),
        block=aligned(LANES * stride),
        deals=new_deals(size.lanes, stride),
        sums=aligned(size.lanes * stride),
        rough=_new_rough(stride if size.runouts.cards.shape[1] == 5 else 0),
    )


def _new_rough(stride: int) -> Rough:
    return Rough(
        reach=aligned(LANES * stride, np.int16),
        by_card=aligned(53 * LANES, np.int16),
        block=aligned(LANES * stride, np.int16),
        square=aligned(16 * LANES, np.int16),
        pairs=aligned(16 * stride),
        fractions=aligned(2 * LANES, np.int16),
        units=aligned(2 * LANES),
        offsets=((np.arange(DITHERS + 32 + LANES) * 21 % DITHERS + 0.5) / DITHERS).astype(np.float32),
    )


def _empty_boards(plan: Plan, depth: int) -> Boards:
    size, stride = plan.streets[depth], plan.stride
    runouts, count = size.runouts, len(size.hands)
    river = depth + 1 == len(plan.streets)
    later = np.zeros(0, np.int64) if river else plan.streets[depth + 1].runouts.parent
    unseen = 52 - 4 - (runouts.cards.shape[1] - 1) if depth else 1  # two hands are dealt too
    mirror_count = np.array([len(symmetries) for symmetries in runouts.symmetries], np.int64)
    most_mirrors = 0 if river else int(mirror_count.max())
    links = np.empty((count, 2, stride, LINKS), np.uint16)
    return Boards(
        stride=stride,
        hands=size.hands,
        links=links,
        paid_links=links if river else np.empty_like(links),
        ties=np.zeros((count, MOST_TIES if river else 0, 2), np.uint16),
        tie_count=np.zeros(count, np.int64),
        chance=(runouts.copies / unseen).astype(np.float32),
        source=np.arange(count, dtype=np.int64),
        children=np.searchsorted(later, np.arange(count + 1)).astype(np.int64),
        mirror_count=mirror_count,
        most_mirrors=most_mirrors,
        mirrors=np.zeros((count, 2, most_mirrors, stride), np.uint16),
    )


def _fill_mirrors(boards: Boards, size: StreetSize, combos: Array) -> None:
    """Hands that mirror each other get the very same arithmetic.

    Were they to differ by a rounding error, CFR would feed on the difference, which the cards that
    are not dealt cannot answer, and drift away from equilibrium.
    """
    boards.paid_links[:] = boards.links
    for board, symmetries in enumerate(size.runouts.symmetries):
        for player, count in enumerate(size.hands[board]):
            mirrors = mirrors_of(combos[board, player, :count], symmetries)
            boards.mirrors[board, player, : len(symmetries), :count] = mirrors
            boards.paid_links[board, player, :count] = boards.links[board, player, mirrors[0]]


def mirrors_of(combos: Array, symmetries: Symmetries) -> Array:
    """`[symmetry, hand]`: the places of each hand's twins in other suits, its own among them, rising."""
    place = np.zeros(COMBO_COUNT, np.uint16)
    place[combos] = np.arange(len(combos))
    return np.sort([place[combo_map(suit_map)[combos]] for suit_map in symmetries], axis=0)
