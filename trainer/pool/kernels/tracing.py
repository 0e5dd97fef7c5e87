"""Real hands, as the policy sees them."""

from trainer.poker.cards import COMBO_COUNT
from trainer.poker.strength import COMBO_BITS
from trainer.pool.kernels.hands import hand_features, never_folds, study
from trainer.pool.kernels.jit import Array, Record, entry, kernel, whole
from trainer.pool.kernels.situation import rung_amount, rung_of, situation_features, usual_amount, would_raise
from trainer.pool.kernels.table import least_raise, most_matched, open_table, owed, play
from trainer.pool.layout import FOLDED, FOLDS, RAISES, STAYS


@kernel
def _look(table: Record, deal: Record, open_scale: float, step: Record, raises: bool) -> None:
    step.player, step.street, step.owes = table.actor, table.street, owed(table) > 0
    step.lowest = step.highest = -1
    if raises or would_raise(table):
        step.lowest = rung_of(table, open_scale, least_raise(table))
        step.highest = rung_of(table, open_scale, most_matched(table))
    situation_features(table, deal, step.situation)


@entry
def trace(
    starts: Array, acts: Array, open_scale: float, tables: Array, deals: Array, steps: Array, amounts: Array
) -> None:
    """Plays `acts`, each a player and a total, and describes each decision in `steps`.

    A step past the last act describes the decision that is due, whose rungs' totals go into `amounts`.
    """
    table, deal = tables[0], deals[0]
    deal.studied = 0
    open_table(table, starts[0])
    for at in range(len(steps)):
        step, total = steps[at], whole(0)
        if at < len(acts):
            table.actor, total = acts[at, 0], acts[at, 1]
        _look(table, deal, open_scale, step, total > table.level)
        if at == len(acts):
            for rung in range(max(step.lowest, 0), step.highest + 1):
                amounts[rung] = rung_amount(table, open_scale, rung, whole(step.highest))
            return
        step.choice = FOLDS if total == FOLDED else STAYS
        if total > table.level:
            step.choice = RAISES + min(max(rung_of(table, open_scale, total), step.lowest), step.highest)
        play(table, total)


@entry
def describe_hands(deals: Array, street: int, features: Array, nuts: Array) -> None:
    """For every combo that the board leaves. The board's texture is left in the deal."""
    deal = deals[0]
    deal.studied = 0
    study(deal, street)
    for combo in range(COMBO_COUNT):
        if not COMBO_BITS[combo] & deal.bits[street]:
            hand_features(deal, street, combo, features[combo])
            nuts[combo] = never_folds(deal, street, combo)


@entry
def round_totals(tables: Array, totals: Array) -> None:
    for at in range(len(totals)):
        totals[at] = usual_amount(tables[0], totals[at])
