"""What a playbook earns, against a model, and the stored price of the shipped one."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cache
from typing import Any, NamedTuple

from trainer.formats.versions import check_version
from trainer.strategies.playbook.documents import FOLDER
from trainer.strategies.preflop.scenarios import Scenario, shipped_scenarios

VERSION = 1
HANDS_AN_HOUR = 30
PRICE_FILE = FOLDER / "price.json"


class Estimate(NamedTuple):
    value: float
    margin: float  # at 95%; it covers the sampling, and not the model's own errors


@dataclass(frozen=True, slots=True, kw_only=True)
class PoolPrice:
    """In dollars an hour against one pool, after the rake."""

    playbook: Estimate
    first_strategy: Estimate
    pool_player: Estimate
    rules: tuple[Estimate, ...]  # in their order: what is lost without each one
    over_shipped: Estimate | None = None  # for an edited playbook or charts
    simplifying: Estimate | None = None  # what the best move of each case would add, before the flop
    advising: Estimate | None = None  # what playing by `advise` would add

    @property
    def share_of_advice(self) -> float | None:
        """Of what `advise` gains over a pool player, the part that the playbook gains."""
        gained = self.playbook.value - self.pool_player.value
        return None if self.advising is None else gained / (gained + self.advising.value)


@dataclass(frozen=True, slots=True, kw_only=True)
class PlaybookPrice:
    game: str
    hands: int  # against each pool
    pools: Mapping[str, PoolPrice]  # the default one first
    equilibrium: Mapping[str, Estimate] = field(
        default_factory=dict
    )  # by street: the loss in percent of the flop's pot
    flops: Mapping[str, float] = field(
        default_factory=dict
    )  # by `pot_kind`, and "multiway": percent of those seen

    @property
    def usual(self) -> PoolPrice:
        return next(iter(self.pools.values()))


def price_values(price: PlaybookPrice) -> dict[str, Any]:
    """Plain values for JSON. An estimate is a value and its margin."""
    return json.loads(
        json.dumps({"version": VERSION, **asdict(price)}), parse_float=lambda text: round(float(text), 2)
    )


@cache
def shipped_price() -> PlaybookPrice:
    values = json.loads(PRICE_FILE.read_bytes())
    check_version(values, VERSION, PRICE_FILE.name)

    def pool(own: dict[str, Any]) -> PoolPrice:
        rules = tuple(Estimate(*pair) for pair in own.pop("rules"))
        return PoolPrice(rules=rules, **{key: Estimate(*pair) for key, pair in own.items() if pair})

    return PlaybookPrice(
        game=values["game"],
        hands=values["hands"],
        pools={name: pool(own) for name, own in values["pools"].items()},
        equilibrium={street: Estimate(*pair) for street, pair in values["equilibrium"].items()},
        flops=values["flops"],
    )


def natural_share(scenario: Scenario) -> float:
    """Of the flops that the playbook sees, the percent that are of its kind, split among the shipped ones."""
    alike = sum(one.live and one.kind == scenario.kind for one in shipped_scenarios())
    return shipped_price().flops.get(scenario.kind, 0.0) / max(alike, 1)
