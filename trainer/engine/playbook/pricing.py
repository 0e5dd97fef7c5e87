"""Prices a playbook, and each of its rules, in dollars an hour. Importing it loads numba."""

from dataclasses import replace

from trainer.engine.playbook.trials import CardRoom
from trainer.poker.errors import InputError
from trainer.pool.model import Pool
from trainer.pool.plan_kernels import PLAN_KERNELS
from trainer.strategies.playbook.documents import first_strategy, shipped_playbook
from trainer.strategies.playbook.plan import plan_of
from trainer.strategies.playbook.price import PlaybookPrice, PoolPrice, is_shipped
from trainer.strategies.playbook.rules import Playbook
from trainer.strategies.playbook.strategy import PlaybookStrategy
from trainer.strategies.preflop.charts import ChartBook, shipped_charts

FEWEST_HANDS, MOST_HANDS = 100, 10**9


def price_playbook(room: CardRoom, playbook: Playbook, book: ChartBook, hands: int) -> PlaybookPrice:
    if not FEWEST_HANDS <= hands <= MOST_HANDS:
        raise InputError(
            f"the number of hands must be from {FEWEST_HANDS} to {MOST_HANDS:,}, not {hands:,}", "hands"
        )
    pools = {pool.name: price_in(room, pool, playbook, book, hands) for pool in room.pools}
    PLAN_KERNELS.note_compiled()
    return PlaybookPrice(game=room.game.name, hands=hands, pools=pools)


def warm_up() -> None:
    room = CardRoom()
    room.compare("Warming up", room.pools[0], 1, [()])
    PLAN_KERNELS.note_compiled()


def price_in(room: CardRoom, pool: Pool, playbook: Playbook, book: ChartBook, hands: int) -> PoolPrice:
    """An exception for other stacks, or for a straddle, is priced in a game that always has them."""
    whole, polk = plan_of(playbook, book), plan_of(replace(first_strategy(), sizes=playbook.sizes), book)
    shipped = (
        [plan_of(shipped_playbook(), shipped_charts())]
        if not is_shipped(PlaybookStrategy(playbook, book))
        else []
    )
    settings = {number: one.when.setting for number, one in enumerate(playbook.exceptions, 1)}
    usual = [number for number in playbook.numbered if not settings.get(number)]
    without = {number: plan_of(playbook.without(number), book) for number in playbook.numbered}
    rates, leads = room.compare(
        "Pricing", pool, hands, [whole, polk, (), *map(without.__getitem__, usual), *shipped]
    )
    worths = dict(zip(usual, leads[3:], strict=False))
    for setting in filter(None, dict.fromkeys(settings.values())):
        own = [number for number, each in settings.items() if each is setting]
        plans = [whole, *map(without.__getitem__, own)]
        found = room.in_setting(setting).compare(f"Pricing at {setting.label}", pool, hands // 4, plans)
        worths |= zip(own, found.leads[1:], strict=True)
    return PoolPrice(
        playbook=rates[0],
        first_strategy=rates[1],
        pool_player=rates[2],
        rules=tuple(worths[number] for number in playbook.numbered),
        over_shipped=leads[-1] if shipped else None,
    )
