"""A pool of players: its styles, its policy, and the form in which it is stored. Does not load numba."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from trainer.poker.cards import Floats
from trainer.poker.errors import InputError
from trainer.pool.layout import STYLES
from trainer.pool.network import Network, blank_network

VERSION = 1
_LARGEST_WEIGHT = 1000
Belief = Floats  # the chance of each style


class PlayerStyle(NamedTuple):
    id: str
    name: str
    description: str


# In the order of the network's inputs. A fit starts from these kinds, and the hands then move them.
PLAYER_STYLES = (
    PlayerStyle("tight", "Quiet limper", "Plays about a third of the hands, and raises only the best."),
    PlayerStyle("solid", "Tight and aggressive", "Plays the fewest hands, and raises them most readily."),
    PlayerStyle("caller", "Loose caller", "Plays half the hands, and nearly always by calling."),
    PlayerStyle("aggressive", "Loose and aggressive", "Plays many hands, and raises more often than most."),
    PlayerStyle("gambler", "Plays anything", "Sees a flop with most hands, and is slow to give one up."),
)


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Pool:
    name: str
    description: str
    measured: str  # which parts come from real hands
    assumed: str  # and which do not
    shares: Belief  # of each style among the players: the belief about a stranger
    network: Network
    open_scale: float = 1.0  # multiplies the first raise before the flop

    @property
    def styles(self) -> tuple[PlayerStyle, ...]:
        return PLAYER_STYLES


def certain(style: int) -> Belief:
    """The belief about a player whose style is known."""
    return np.eye(STYLES)[style]


def pool_values(pool: Pool) -> dict[str, Any]:
    """Plain values for JSON, without the name."""
    texts = {"description": pool.description, "measured": pool.measured, "assumed": pool.assumed}
    arrays = {"shares": pool.shares, **pool.network._asdict()}
    lists = {key: array.astype(float).round(4).ravel().tolist() for key, array in arrays.items()}
    return {"version": VERSION, **texts, "open_scale": pool.open_scale, **lists}


def pool_from(name: str, values: Mapping[str, Any]) -> Pool:
    """The caller checks the version."""
    try:
        shapes = {key: blank.shape for key, blank in blank_network()._asdict().items()}
        network = Network(
            **{key: _numbers(values[key]).reshape(shapes[key]).astype(np.float32) for key in shapes}
        )
        shares, scale = _numbers(values["shares"]).reshape(STYLES), float(values["open_scale"])
        if shares.min() <= 0 or not 0.1 < scale < 10:
            raise ValueError
        texts = {key: str(values[key]) for key in ("description", "measured", "assumed")}
    except (KeyError, TypeError, ValueError, OverflowError):
        raise InputError(f"the pool '{name}' is damaged: fit it again") from None
    return Pool(name=name, **texts, shares=shares / shares.sum(), network=network, open_scale=scale)


def _numbers(values: object) -> Floats:
    numbers = np.array(values, float)
    if not (abs(numbers) < _LARGEST_WEIGHT).all():
        raise ValueError
    return numbers
