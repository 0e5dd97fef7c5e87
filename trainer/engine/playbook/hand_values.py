"""Measures what each starting hand is worth in every case, and steadies the noisy figures."""

from functools import cache

import numpy as np

from trainer.engine.playbook.trials import CardRoom
from trainer.poker.actions import Move
from trainer.poker.cards import Floats
from trainer.pool.hero_plan import HeroRule
from trainer.pool.model import Pool
from trainer.pool.plan_trials import Trial
from trainer.strategies.playbook.plan import plan_of, raise_rules
from trainer.strategies.playbook.rules import Playbook
from trainer.strategies.preflop.cases import cases
from trainer.strategies.preflop.chart_keys import Facing
from trainer.strategies.preflop.charts import ChartBook
from trainer.strategies.preflop.worth import Worths

BATCHES = 20  # their spread gives the errors
_RARE = 0.003  # a case that comes up less often than this is valued every time, and a commoner one less often
_LEVELLING = 0.6
_FEWEST_DEALS = 30  # of each hand, in all settings and pools; a case with fewer has no price


def measure_values(
    room: CardRoom, label: str, pool: Pool, playbook: Playbook, book: ChartBook, hands: int
) -> Floats:
    """[batch, case, 4, cell]: times valued, what a call and a raise won, and the case's rate."""
    boxes = [HeroRule(Move.CALL, case.spans) for case in cases()]
    plans, batch = (plan_of(playbook, book), raise_rules(playbook.sizes), boxes), max(hands // BATCHES, 1)
    count = min(batch, 20_000)
    pilot = room.trial(f"{label}: counting", pool, 0, count).starting_hands(*plans, np.zeros(len(boxes)))[0]
    kept = np.minimum((_RARE * count / np.maximum(pilot, 1e-9)) ** _LEVELLING, 1)

    def measure(trial: Trial) -> Floats:
        met, sums = trial.starting_hands(*plans, kept)
        sums[:, 1:] /= room.game.limp_size
        return np.concatenate([sums, np.broadcast_to(met[:, None, None] / batch, sums[:, :1].shape)], axis=1)

    return np.array(list(room.run(label, pool, batch * BATCHES, measure, batch)), np.float32)


def steadied(measured: Floats, pools: tuple[str, ...]) -> Worths:
    """From `measure_values` for each setting and pool: `[setting, pool, batch, case, 4, cell]`.

    A smooth fit gives each hand a first worth. The hand's own mean then pulls on that, as far as such means
    stray from the fit by more than their noise. An error counts both the fit's noise and that straying.
    """
    batches = np.moveaxis(measured, (2, 3), (0, 2)).astype(float)  # [batch, setting, case, pool, 4, cell]
    shape = batches.shape[1:4]
    ev, errors = np.zeros((*shape, 3, batches.shape[-1])), np.zeros((*shape, 3, batches.shape[-1]))
    for facing in Facing:
        own = [at for at, case in enumerate(cases()) if case.facing is facing]
        counts, call, raised, _ = np.moveaxis(batches[:, :, own], -2, 0)
        for at, won in enumerate((call, raised, raised - call)):
            ev[..., at, :][:, own], errors[..., at, :][:, own] = _steadied(counts, won)
    return Worths(pools=pools, ev=ev[..., :2, :], errors=errors, rates=batches[..., 3, 0].mean(axis=0))


def _steadied(counts: Floats, won: Floats) -> tuple[Floats, Floats]:
    """Both are `[batch, setting, case, pool, cell]`."""
    total = counts.sum(axis=0)
    mean, weights = won.sum(axis=0) / np.maximum(total, 1), total.min(axis=-1, keepdims=True)
    swings = (won - mean * counts) / np.maximum(total, 1) * np.sqrt(len(won) / (len(won) - 1))
    # The spread of one deal is taken over the whole case, since a rare setting alone says little about it.
    own = (swings**2).sum(axis=0) * total
    spread = (own * weights).sum(axis=(0, 2), keepdims=True) / np.maximum(
        weights.sum(axis=(0, 2), keepdims=True), 1
    )
    noise = spread / np.maximum(total, 1e-3) + 1e-9
    fit, fit_noise = _smooth_fit(mean, weights), sum(_smooth_fit(swing, weights) ** 2 for swing in swings)
    strays = _straying((mean - fit) ** 2 - noise + fit_noise, (weights > 0) / noise**2 + 1e-12, spread)
    pull = strays / (strays + noise)
    errors = np.sqrt(fit_noise * (1 - pull**2) + pull * noise)
    enough = weights.sum(axis=(0, 2), keepdims=True) >= _FEWEST_DEALS
    return fit + pull * (mean - fit), np.where(enough, errors, np.inf)


def _straying(excess: Floats, trust: Floats, spread: Floats) -> Floats:
    """For each hand, the variance of the truth about the fit: the usual, unless it is clearly more."""
    rows, scale = (0, 1, 2), spread.mean(axis=(0, 1, 2)) + 1e-9
    own, error = np.average(excess, axis=rows, weights=trust), np.sqrt(2 / trust.sum(axis=rows))
    usual = max(np.median(own / scale), 0) * scale
    return np.where(own > usual + 2 * error, own, usual)


def _smooth_fit(values: Floats, weights: Floats) -> Floats:
    """The sum of a part for the case, one for the setting and one for the pool, each smooth across hands."""
    fit = np.zeros_like(values)
    for others in ((0, 2), (1, 2), (0, 1)) * 3:
        left = (weights * (values - fit)).sum(axis=others, keepdims=True)
        fit += left / np.maximum(weights.sum(axis=others, keepdims=True), 1)
    return fit @ _projection()


@cache
def _projection() -> Floats:
    """Onto the worths that a few traits of a hand can explain."""
    row, column = np.divmod(np.arange(169), 13)
    high, low = 14 - np.minimum(row, column), 14 - np.maximum(row, column)
    pair, suited, ace, close = row == column, row < column, high == 14, np.clip(5 - (high - low), 0, 4)
    paired = [np.ones(169), high.clip(2, 9), high.clip(9, 12), high >= 13, ace]
    unpaired = [np.ones(169), high.clip(3, 9), high.clip(9, 12), high >= 13, ace, close, low.clip(2, 7)]
    unpaired += [
        low.clip(7, 10),
        low.clip(9, 12),
        low == 13,
        ace * low.clip(8, 12),
        suited,
        suited * ace,
        suited * close,
    ]
    traits = np.array([*(pair * trait for trait in paired), *(~pair * trait for trait in unpaired)], float).T
    return traits @ np.linalg.pinv(traits)
