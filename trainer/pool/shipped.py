"""The pools that come with the app: one fit, and others moved from it. Does not load numba."""

import json
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from trainer.paths import RESOURCES
from trainer.pool.layout import FOLD_GATE, RAISE_GATE
from trainer.pool.model import Pool, pool_from

DEFAULT_POOL, FITTED_POOL = "vegas", "fitted"
_PASSIVE = "tight", "caller"
_SURE_RAISE, _SURE_RERAISE = 3.4, 1.0  # assumed: the log odds of a raise and a re-raise that stay
_RAISED = 2  # the hidden unit that says whether somebody has raised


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
    """`resources/pools/pools.toml` says what each change does."""
    second, choosy = pool.network.second.copy(), changes.get("choosy", 0.0)
    second[0, RAISE_GATE] *= 1 + choosy
    second[0, RAISE_GATE, 0, 0] -= choosy * _SURE_RAISE
    second[0, RAISE_GATE, 0, _RAISED] += choosy * (_SURE_RAISE - _SURE_RERAISE)
    second[1, FOLD_GATE, 0, 0] += changes.get("fold", 0.0)
    second[1, RAISE_GATE, 0, 0] += changes.get("raise", 0.0)
    shares = pool.shares * changes.get("passive", 1.0) ** np.isin(
        [style.id for style in pool.styles], _PASSIVE
    )
    return replace(
        pool,
        network=pool.network._replace(second=second),
        shares=shares / shares.sum(),
        open_scale=pool.open_scale * changes.get("open_scale", 1.0),
    )
