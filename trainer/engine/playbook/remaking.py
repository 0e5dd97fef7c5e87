"""Makes the live charts, the playbook and its price from nothing but the pools. Importing it loads numba."""

import hashlib
import io
import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from trainer.engine.engine import Engine
from trainer.engine.playbook import rule_search, size_search
from trainer.engine.playbook.against_advice import advice_gain
from trainer.engine.playbook.against_equilibrium import street_losses
from trainer.engine.playbook.chart_search import smooth, unsmoothed_plan
from trainer.engine.playbook.flop_shares import flop_shares
from trainer.engine.playbook.hand_values import measure_values, steadied
from trainer.engine.playbook.pool_charts import pool_charts
from trainer.engine.playbook.pricing import price_in
from trainer.engine.playbook.trials import CardRoom
from trainer.poker.actions import Street
from trainer.poker.cards import Floats
from trainer.poker.watch import Progress
from trainer.pool.advice import Z95
from trainer.pool.model import Pool, pool_values
from trainer.pool.plan_kernels.starting_hands import RAISING
from trainer.store.files import write_atomically
from trainer.store.library import Library
from trainer.strategies.playbook.documents import first_strategy, format_playbook
from trainer.strategies.playbook.plan import plan_of
from trainer.strategies.playbook.price import Estimate, PlaybookPrice, PoolPrice, price_values
from trainer.strategies.playbook.strategy import PlaybookStrategy
from trainer.strategies.preflop.cases import Setting
from trainer.strategies.preflop.chart_groups import GROUPS, format_groups
from trainer.strategies.preflop.chart_keys import Style, nearest_key
from trainer.strategies.preflop.charts import Chart, ChartBook, shipped_charts
from trainer.strategies.preflop.scenarios import shipped_scenarios
from trainer.strategies.preflop.worth import Worths

# Hands against each pool. A round measures the rules several times, and then the charts.
ROUNDS = (((60_000, 60_000, 80_000), 100_000), ((100_000, 150_000), 200_000))
SIZE_HANDS = 400_000
LAST_RULES = (200_000, 300_000, 400_000)
WORTH_HANDS = {
    Setting.USUAL: 1_000_000,
    Setting.SHORT: 200_000,
    Setting.DEEP: 200_000,
    Setting.STRADDLE: 120_000,
}
PRICE_HANDS, COUNTED_HANDS, ADVISED, SOLVED_LINES = 300_000, 20_000, 600, 40
MEMORY = 0.6  # the weight left to a measurement of the rules at each later one
_MADE = "# Made by `bluffcatcher playbook --remake`, and described in docs/playbook.md.\n"


class Remake:
    """Each measurement is kept in `work` under a hash of what it depends on, so that a run can go on.

    `effort` scales the number of hands.
    """

    def __init__(self, room: CardRoom, work: Path, effort: float = 1.0) -> None:
        self._room, self._work, self._effort = room, work, effort
        self._pools = json.dumps(
            [pool_values(pool) | {"description": "", "measured": "", "assumed": ""} for pool in room.pools]
        )
        self.playbook, self.book = first_strategy(), _online_charts()
        self._gains, self._counted = np.zeros(()), 0.0

    def write(self, resources: Path) -> None:
        """Nothing is written until all is known."""
        worths = self.search()
        files = {
            "charts/live.toml": _MADE + format_groups(self.book, Style.LIVE),
            "charts/pool.toml": _MADE
            + format_groups(pool_charts(self._room.pools[0], self._room.game), Style.POOL),
            "playbooks/playbook.toml": _MADE + format_playbook(self.playbook),
            "playbooks/price.json": json.dumps(price_values(self.price(worths))) + "\n",
        }
        write_atomically(resources / "charts/worths.npz", worths.packed())
        for name, text in files.items():
            write_atomically(resources / name, text.encode())

    def search(self) -> Worths:
        """Charts and later play depend on each other, so each is fitted to the other in turn."""
        for number, (rules, charts) in enumerate(ROUNDS, 1):
            self._fit_rules(f"Rules, round {number}", rules)
            self._fit_charts(f"Charts, round {number}", {Setting.USUAL: charts})
        self._fit_sizes()
        self._fit_rules("Rules, last round", LAST_RULES)
        return self._fit_charts("Worths", WORTH_HANDS)

    def price(self, worths: Worths) -> PlaybookPrice:
        pools = {pool.name: self._price_in(pool, worths) for pool in self._room.pools}
        flops = flop_shares(self._room, plan_of(self.playbook, self.book), self._scaled(COUNTED_HANDS))
        lines = np.array(
            [self._solved_line(number, flops) for number in range(self._scaled(SOLVED_LINES, 2))]
        )
        names, lines = [*map(str, Street), "all"], np.c_[lines, lines.sum(axis=1)]
        losses = map(
            Estimate, lines.mean(axis=0).tolist(), (Z95 * lines.std(axis=0) / np.sqrt(len(lines))).tolist()
        )
        return PlaybookPrice(
            game=self._room.game.name,
            hands=self._scaled(PRICE_HANDS),
            pools=pools,
            equilibrium=dict(zip(names, losses, strict=True)),
            flops=flops,
        )

    def _fit_rules(self, name: str, counts: tuple[int, ...]) -> None:
        for step, count in enumerate(counts, 1):
            gains = self._kept(
                f"{name}, step {step}",
                count,
                lambda label, hands: rule_search.measure_gains(
                    self._room, label, self.playbook, self.book, hands
                ),
            )
            self._gains, self._counted = MEMORY * self._gains + count * gains, MEMORY * self._counted + count
            rules = rule_search.best_rules(
                self._gains / self._counted, self.playbook.rules, self._counted * self._effort
            )
            self.playbook = replace(self.playbook, rules=rules)

    def _fit_sizes(self) -> None:
        def measure(label: str, hands: int) -> Floats:
            return size_search.measure_sizes(self._room, label, self.playbook, self.book, hands)

        sizes = size_search.best_sizes(self._kept("Sizes", SIZE_HANDS, measure), self.playbook.sizes)
        self.playbook = replace(self.playbook, sizes=sizes)

    def _fit_charts(self, name: str, counts: dict[Setting, int]) -> Worths:
        """With the usual setting alone, it stands for the others."""
        pools = self._room.pools
        measured = [
            [self._values(name, setting, pool, count) for pool in pools] for setting, count in counts.items()
        ]
        worths = steadied(np.array(measured), tuple(pool.name for pool in pools))
        if len(counts) == 1:
            same = {
                key: getattr(worths, key).repeat(len(Setting), axis=0) for key in ("ev", "errors", "rates")
            }
            worths = replace(worths, **same)
        self.book, exceptions = smooth(
            worths, self._room.game.big_blind, RAISING, with_exceptions=len(counts) > 1
        )
        self.playbook = replace(self.playbook, exceptions=exceptions)
        return worths

    def _values(self, name: str, setting: Setting, pool: Pool, count: int) -> Floats:
        def measure(label: str, hands: int) -> Floats:
            return measure_values(
                self._room.in_setting(setting), label, pool, self.playbook, self.book, hands
            )

        return self._kept(f"{name} at {setting.label}", count, measure, pool.name)

    def _price_in(self, pool: Pool, worths: Worths) -> PoolPrice:
        room, playbook, book = self._room, self.playbook, self.book
        plan = plan_of(playbook, book)

        def whole(_: str, hands: int) -> Floats:
            price = price_in(room, pool, playbook, book, hands)
            return np.array([price.playbook, price.first_strategy, price.pool_player, *price.rules])

        def simplifying(label: str, hands: int) -> Floats:
            plans = [unsmoothed_plan(worths, pool.name, playbook, book), plan]
            return np.array(room.compare(label, pool, hands, plans).leads[1])

        own, polk, player, *rules = (
            Estimate(*pair) for pair in self._kept("Pricing", PRICE_HANDS, whole, pool.name).tolist()
        )
        advising = self._kept(
            "Advice", ADVISED, lambda _, count: np.array(advice_gain(room, pool, plan, count)), pool.name, 4
        )
        return PoolPrice(
            playbook=own,
            first_strategy=polk,
            pool_player=player,
            rules=tuple(rules),
            simplifying=Estimate(*self._kept("Simplifying", PRICE_HANDS, simplifying, pool.name).tolist()),
            advising=Estimate(*advising.tolist()),
        )

    def _solved_line(self, number: int, flops: dict[str, float]) -> Floats:
        dice, live = (
            np.random.default_rng([self._room.seed, number]),
            [one for one in shipped_scenarios() if one.live],
        )
        weights = np.array(
            [flops.get(one.kind, 1e-9) / sum(each.kind == one.kind for each in live) for one in live]
        )
        scenario, watch = live[dice.choice(len(live), p=weights / weights.sum())], self._room.watch

        def measure(label: str, _: int) -> Floats:
            watch.report(Progress(text=label))
            library, strategy = Library(), PlaybookStrategy(self.playbook, self.book)
            engine = Engine(library=library, threads=self._room.threads)
            return street_losses(
                engine, library.deal(scenario.id, dice), scenario.user, strategy, dice, watch
            )

        return self._kept(f"Against equilibrium, hand {number + 1}", 0, measure, scenario.fingerprint)

    def _scaled(self, count: int, least: int = 360) -> int:
        return max(round(count * self._effort), least)

    def _kept(
        self, label: str, count: int, measure: Callable[[str, int], Floats], more: str = "", least: int = 360
    ) -> Floats:
        hands, state = (
            self._scaled(count, least),
            (format_playbook(self.playbook), format_groups(self.book, Style.LIVE)),
        )
        key = hashlib.sha256(repr((label, hands, more, self._room.seed, self._pools, state)).encode())
        path = self._work / f"{key.hexdigest()[:20]}.npy"
        if not path.exists():
            file = io.BytesIO()
            np.save(file, measure(label, hands))
            write_atomically(path, file.getvalue())
        return np.load(path)


def _online_charts() -> ChartBook:
    """As live ones: a start that owes nothing to an earlier run."""
    charts = []
    for group in GROUPS:
        keys = group.keys(Style.LIVE)
        online = shipped_charts().chart(nearest_key(replace(keys[0], style=Style.ONLINE)))
        charts += [Chart(key, online.raises, online.calls) for key in keys]
    return ChartBook(charts)
