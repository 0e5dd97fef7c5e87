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
_SHIFTS = {
    "preflop_fold": (0, FOLD_GATE),
    "preflop_raise": (0, RAISE_GATE),
    "fold": (1, FOLD_GATE),
    "raise": (1, RAISE_GATE),
}


@cache
def shipped_pools() -> Mapping[str, Pool]:
    """By name. All of them count as plausible when an answer is graded."""
    folder = RESOURCES / "pools"
    pools = {FITTED_POOL: pool_from(FITTED_POOL, json.loads((folder / "fitted.json").read_bytes()))}
    for name, values in tomllib.loads((folder / "pools.toml").read_text("utf-8")).items():
        texts = {key: values[key] for key in ("description", "measured", "assumed")}
        pools[name] = replace(moved(pools[values["from"]], values), name=name, **texts)
    return pools


def moved(pool: Pool, changes: Mapping[str, Any]) -> Pool:
    """With amounts added to the log odds of folding and of raising, and the opens scaled."""
    shifts = np.zeros((2, GATES))
    for key, place in _SHIFTS.items():
        shifts[place] = changes.get(key, 0.0)
    scale = pool.open_scale * changes.get("open_scale", 1.0)
    return replace(pool, network=pool.network.shifted(shifts), open_scale=scale)
