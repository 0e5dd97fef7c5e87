"""The pools that come with the app: one fit, and others moved from it. Does not load numba."""

import json
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from trainer.paths import RESOURCES
from trainer.pool.layout import FOLD_GATE, GATES, RAISE_GATE
from trainer.pool.model import Pool, pool_from

DEFAULT_POOL, FITTED_POOL = "vegas", "fitted"
_PASSIVE = "tight", "caller"
_SHIFTS = {
    "preflop_raise": (0, RAISE_GATE),
    "fold": (1, FOLD_GATE),
    "raise": (1, RAISE_GATE),
}


@cache
def shipped_recipes() -> Mapping[str, Mapping[str, Any]]:
    """By name, what each shipped pool is made from. It does not read the fit."""
    return tomllib.loads((RESOURCES / "pools" / "pools.toml").read_text("utf-8"))


@cache
def shipped_pools() -> Mapping[str, Pool]:
    """By name. All of them count as plausible when an answer is graded."""
    fit = json.loads((RESOURCES / "pools" / "fitted.json").read_bytes())
    pools = {FITTED_POOL: pool_from(FITTED_POOL, fit)}
    for name, values in shipped_recipes().items():
        texts = {key: values[key] for key in ("description", "measured", "assumed")}
        pools[name] = replace(moved(pools[values["from"]], values), name=name, **texts)
    return pools


def moved(pool: Pool, changes: Mapping[str, Any]) -> Pool:
    """With the log odds of folding and raising shifted, and the opens and passive styles scaled."""
    shifts = np.zeros((2, GATES))
    for key, place in _SHIFTS.items():
        shifts[place] = changes.get(key, 0.0)
    shares = pool.shares * [
        changes.get("passive", 1.0) if style.id in _PASSIVE else 1 for style in pool.styles
    ]
    scale = pool.open_scale * changes.get("open_scale", 1.0)
    return replace(pool, network=pool.network.shifted(shifts), shares=shares / shares.sum(), open_scale=scale)
