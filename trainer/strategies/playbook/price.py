"""What a playbook earns, against a model, and the stored price of the shipped one."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cache
from math import hypot
from typing import Any, NamedTuple

from trainer.formats.versions import check_version
from trainer.strategies.playbook.documents import FOLDER, shipped_playbook
from trainer.strategies.playbook.strategy import PlaybookStrategy
from trainer.strategies.preflop.chart_keys import Style
from trainer.strategies.preflop.games import CashGame, shipped_games
from trainer.strategies.preflop.scenarios import Scenario, shipped_scenarios

VERSION = 1
HANDS_AN_HOUR = 30
USUAL_HANDS = 200_000  # against each pool, to price a copy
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
    def advised(self) -> Estimate | None:
        """What playing by `advise` would earn."""
        if self.advising is None:
            return None
        return Estimate(
            self.playbook.value + self.advising.value, hypot(self.playbook.margin, self.advising.margin)
        )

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


def is_shipped(strategy: PlaybookStrategy) -> bool:
    edited = any(key.style is Style.LIVE for key in strategy.book.edited)
    return strategy.playbook == shipped_playbook() and not edited


def known_price(strategy: PlaybookStrategy, game: CashGame) -> PlaybookPrice | None:
    return shipped_price() if is_shipped(strategy) and game == shipped_games()[0] else None


def natural_weight(scenario: Scenario) -> float:
    """How often the playbook sees a flop of its kind, beside 1 for the commonest of the library's."""
    return _natural_weights().get(scenario.kind, 0.0)


@cache
def _natural_weights() -> dict[str, float]:
    """The shipped scenarios of one kind split its share."""
    counts = Counter(one.kind for one in shipped_scenarios() if one.live)
    shares = {kind: share / max(counts[kind], 1) for kind, share in shipped_price().flops.items()}
    return {kind: share / max(shares.get(each, 0) for each in counts) for kind, share in shares.items()}
