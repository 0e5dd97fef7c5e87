"""A few flops, weighted so that they stand for all 1,755.

Each flop is a point in a space of features: ranks, pairing, suits and straights. Flops are picked one at a
time, each the one that most shortens the mean distance from a dealt flop to its nearest pick, so a larger
set always contains a smaller one. A pick weighs as much as the flops that lie nearest to it; the weights are
then tilted a little, to bring the set's mean features close to those of all flops.
"""

import heapq
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from trainer.poker.cards import Board, Floats, parse_cards
from trainer.poker.errors import InputError
from trainer.poker.flops import DEALS, FLOP_COUNT, Flop, all_flops, flop_class

# The classic examples of the lessons, which every set starts with.
EXAMPLE_FLOPS = tuple(map(parse_cards, ("Ad Qs 3h", "Qd Jd Td", "6c 5c 4d", "As Th 2d", "Kd 8s 4h")))

_KING, _TEN = 11, 8
_STRAIGHTS = [{(low + step) % 13 for step in range(5)} for low in range(-1, 9)]
_STIFFNESS = 0.05  # how much a weight resists the tilt: it keeps a set of very few flops near its shares
_TILT_STEPS = 30


def check_count(count: int) -> None:
    if not 1 <= count <= FLOP_COUNT:
        raise InputError(f"the number of flops must be from 1 to {FLOP_COUNT:,}, not {count:,}", "flops")


def chosen_flops(count: int) -> tuple[Board, ...]:
    check_count(count)
    return _order()[:count]


def weighted(boards: Iterable[Board]) -> tuple[Flop, ...]:
    """Any different flops, weighted to stand for all. Given all 1,755, each has just its own share."""
    boards = tuple(boards)
    return tuple(map(Flop, boards, _weights(boards).tolist())) if boards else ()


@cache
def _order() -> tuple[Board, ...]:
    return tuple(all_flops()[pick].board for pick in _picks())


def _picks() -> Iterator[int]:
    """Every sum is of whole numbers, and exact, so that every machine picks the same flops."""
    distances = _distances(list(range(FLOP_COUNT)))
    deals = np.rint(_shares() * DEALS)
    examples = _numbers(EXAMPLE_FLOPS)
    yield from examples
    nearest = distances[examples].min(axis=0)

    def ranking(pick: int) -> tuple[int, int]:
        return -int(deals @ np.maximum(nearest - distances[pick], 0)), pick

    # A flop's gain only shrinks as others are picked, so a stale gain is a bound, and few need a second look.
    waiting = sorted(ranking(pick) for pick in range(FLOP_COUNT) if pick not in examples)
    while waiting:
        fresh = ranking(heapq.heappop(waiting)[1])
        if waiting and fresh > waiting[0]:
            heapq.heappush(waiting, fresh)
        else:
            nearest = np.minimum(nearest, distances[fresh[1]])
            yield fresh[1]


@lru_cache(maxsize=32)
def _weights(boards: tuple[Board, ...]) -> Floats:
    picks = _numbers(boards)
    distances = _distances(picks)
    nearest = distances == distances.min(axis=0)
    return _tilted(nearest @ (_shares() / nearest.sum(axis=0)), _features()[picks])


def _tilted(weights: Floats, features: Floats) -> Floats:
    """Raking, by Newton's method: the weights nearest in relative entropy that near the true means."""
    gaps = (features - _shares() @ _features()) / _features().std(axis=0)
    tilt, tilted = np.zeros(gaps.shape[1]), weights
    for _ in range(_TILT_STEPS):
        mean = tilted @ gaps
        curvature = (gaps.T * tilted) @ gaps - np.outer(mean, mean) + _STIFFNESS * np.eye(len(tilt))
        step = np.linalg.solve(curvature, mean + _STIFFNESS * tilt)
        tilt -= step / max(1.0, float(np.abs(gaps @ step).max()))
        tilted = weights * np.exp(gaps @ tilt - (gaps @ tilt).max())
        tilted /= tilted.sum()
    return tilted


def _numbers(boards: Iterable[Board]) -> list[int]:
    numbers = {flop.board: number for number, flop in enumerate(all_flops())}
    return [numbers[board if board in numbers else flop_class(board)] for board in boards]


def _distances(picks: list[int]) -> NDArray[np.float32]:
    """Squared, from each pick to every flop."""
    features = _features().astype(np.float32)
    lengths = (features**2).sum(axis=1)
    distances = -2 * features[picks] @ features.T
    distances += lengths
    distances += lengths[picks, None]
    return distances


@cache
def _shares() -> Floats:
    return np.array([flop.weight for flop in all_flops()])


@cache
def _features() -> Floats:
    return np.array([_describe(flop.board) for flop in all_flops()], dtype=np.float64)


def _describe(board: Board) -> tuple[int, ...]:
    """Scaled by how much each feature changes the play, with one rank of the middle card as 3."""
    high, middle, low = ranks = [card >> 2 for card in board]
    suited = [first & 3 == second & 3 for first, second in combinations(board, 2)]
    straights = [len(straight.intersection(ranks)) for straight in _STRAIGHTS]
    return (
        4 * high,
        3 * middle,
        2 * low,
        *((13 if rank >= _KING else 9) * (rank in ranks) for rank in range(13)),
        6 * sum(rank >= _TEN for rank in ranks),
        20 * (high == middle),
        20 * (middle == low),
        14 * any(suited),
        26 * all(suited),
        suited[0] + 2 * suited[1] + 3 * suited[2],  # which two cards share a suit: a tie-break
        8 * (3 in straights) + 3 * straights.count(3),
        2 * straights.count(2),
    )
