"""Runs each of the pool's kernels once, so that a child process can compile them."""

from dataclasses import replace

import numpy as np

from trainer.poker.actions import CALL, CHECK
from trainer.poker.cards import parse_cards
from trainer.poker.played.hand import Seated
from trainer.poker.played.moment import moments
from trainer.poker.played.stakes import Stakes
from trainer.poker.watch import Watch
from trainer.pool.advising import advise
from trainer.pool.beliefs import sharpened
from trainer.pool.dealing import deal_hands, draw_styles
from trainer.pool.evidence import gather
from trainer.pool.fitting import LEAST_HANDS, fit_pool
from trainer.pool.layout import KERNELS
from trainer.pool.ranges import PoolStrategy
from trainer.pool.rollouts import QUICK_EFFORT
from trainer.pool.shipped import FITTED_POOL, shipped_pools


def warm_up_pool() -> None:
    pool, stakes, shape = shipped_pools()[FITTED_POOL], Stakes(players=2), (LEAST_HANDS, 2)
    players = (Seated("a", 200.0, parse_cards("As Kd")), Seated("b", 200.0))
    flop = moments(stakes.new_hand(players))[0].play(CALL).play(CHECK).deal(parse_cards("Kh 7c 2d"))
    PoolStrategy(pool).mix(flop)
    advise(replace(flop.hand, players=players), pool, others=(), effort=QUICK_EFFORT, threads=1)
    dealt = deal_hands(
        pool, stakes, np.full(shape, 200.0), draw_styles(pool, shape, np.random.default_rng(0)), 0
    )
    hands = [dealt.hand(at) for at in range(LEAST_HANDS)]
    sharpened(pool, hands)
    fit_pool(gather(hands, pool.open_scale), "", pool, Watch())
    KERNELS.note_compiled()
