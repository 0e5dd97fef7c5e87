"""The features of a decision that all players can see, and the sizes on offer at it."""

import math

from trainer.pool.kernels.hands import study
from trainer.pool.kernels.jit import Array, Record, inlined, kernel
from trainer.pool.kernels.table import all_in, count, has, least_raise, may_raise, most_matched, owed
from trainer.pool.layout import (
    BEYOND,
    MOST_RAISES,
    RIVER,
    RUNG_SHARES,
    RUNG_TOPS,
    RUNGS,
    SITUATION,
    STYLES,
    TEXTURE,
)

_LARGEST_SEEN, _LARGEST_SEEN_PREFLOP, _LEAST_PRICE_SEEN = 2.0, 3.0, 0.1


@inlined
def _log(value: float, least: float, most: float) -> float:
    """Held within what real hands cover, so that the policy does not run away beyond them."""
    return math.log(min(max(value, least), most))


@kernel
def winnable(table: Record) -> int:
    """The part of the pot that the actor can win by calling, with the call."""
    pot, most = table.pot + owed(table), table.put[table.actor] + owed(table)
    for player in range(table.players):
        pot -= max(table.put[player] - most, 0)
    return max(pot, 1)


@kernel
def situation_features(table: Record, deal: Record, out: Array) -> None:
    """All but the actor's style, whose places are left at 0."""
    for at in range(SITUATION):
        out[at] = 0
    me, leader, call, pot = table.actor, table.leader, owed(table), winnable(table)
    behind = max(most_matched(table) - table.bets[me], call, 1)
    opponents, price = count(table.left) - 1, min(call / pot, 0.46)
    x = out[STYLES:]
    x[0], x[1], x[2], x[3] = 1.0, call > 0, table.raises > 0, table.raises > 1
    x[4], x[5], x[6] = table.raises > 2, min(table.callers, 3) / 2, 4 * price
    x[7], x[8], x[9] = call / behind, call == behind, _log(pot / table.stake, 1, 400) / 2 - 1
    x[10], x[11] = _log((behind - call) / pot, 0.2, 80) / 2 - 0.5, min(count(table.waiting) - 1, 7) / 3
    x[12], x[13], x[14] = table.left >> me == 1, has(table.acted, me), has(table.raised, me)
    if leader >= 0:
        x[15], x[16] = me > leader, table.behind[leader] == 0
        faced = (min(table.level, all_in(table, me)) - table.last_level) / table.faced_pot
        x[17], x[18] = _log(faced, 0.1, 3) + 0.5, _log(call / table.stake, 0.5, 150) / 2
        x[40], x[41] = _log(faced / 0.7, 1, 2), _log(faced / 0.35, 0.3, 1)
        largest = _LARGEST_SEEN if table.street else _LARGEST_SEEN_PREFLOP
        out[BEYOND] = _log(faced / largest, 1, 1e4) / 2 + _log(price / _LEAST_PRICE_SEEN, 1e-4, 1)
    x[42] = (min(max(table.players, 5), 9) - 7) / 3
    x[19], x[20] = has(table.called, me), has(table.limped, me)
    if table.street == 0:
        blind, seats = me in (table.small, table.big), table.players - 1 - me
        x[21], x[22], x[23] = me == table.small, me == table.big, seats == 0
        x[24], x[25] = seats == 1 and not blind, 0.0 if blind else min(seats, 6) / 3
        x[26], x[27] = table.stake > table.big_blind, table.bets[me] == table.stake and not x[13]
        x[28], x[29], x[30] = table.limpers > 0, min(table.limpers, 4) / 2, table.callers > 0
        x[31], x[32] = table.limpers + table.raises == 0, _log(all_in(table, me) / table.stake, 10, 600) - 5
        x[33], x[34] = table.bets[me] / max(table.level, 1), opponents == 1
        if leader >= 0:
            raised_blind = leader in (table.small, table.big)
            x[35], x[36] = raised_blind, 0.0 if raised_blind else min(table.players - 1 - leader, 6) / 3
        return
    earlier = table.last_leader
    x[21], x[22], x[23] = table.street == 2, table.street == RIVER, table.street == RIVER and call > 0
    x[24], x[25], x[26] = opponents > 1, min(opponents - 1, 4) / 2, earlier == me
    x[27] = earlier != me and has(table.waiting & ~table.acted, earlier)
    x[28] = earlier not in (me, leader) and has(table.acted, earlier)
    x[29], x[30], x[31] = earlier >= 0 and earlier == leader, earlier < 0, has(table.last_called, me)
    x[32], x[33], x[34] = table.opener == me, table.preflop_raises == 0, table.preflop_raises > 1
    x[35], x[36] = table.barrels[me], table.barrels[leader] if leader >= 0 else 0
    x[37], x[38] = leader >= 0 and leader == table.opener, table.left & (1 << me) - 1 == 0
    x[43], x[44] = _log(table.last_faced, 0.2, 2) + 0.5 if earlier >= 0 else 0.0, table.began > 2
    x[45], x[46] = table.street == RIVER and table.raises > 1, x[23] * x[17]
    study(deal, table.street)
    for at in range(TEXTURE):
        out[SITUATION - TEXTURE + at] = deal.texture[table.street, at]


@inlined
def would_raise(table: Record) -> bool:
    return table.raises < MOST_RAISES and may_raise(table)


@inlined
def _scale(table: Record, open_scale: float) -> float:
    return open_scale if table.street == 0 and table.raises == 0 else 1.0


@kernel
def rung_of(table: Record, open_scale: float, total: int) -> int:
    """The size that a bet or raise counts as. Only one that is all-in, or nearly, reaches the last."""
    most, later = most_matched(table), min(table.street, 1)
    total = most if total >= 0.8 * most else total
    share = (total / _scale(table, open_scale) - table.level) / max(table.pot + owed(table), 1)
    rung = 0
    while rung < RUNGS - 1 - (total < most) and share > RUNG_TOPS[later, rung]:
        rung += 1
    return rung


@kernel
def usual_amount(table: Record, total: float) -> int:
    """A legal total near this one, as people bet: in fives from 20 chips, and two figures from 100."""
    chips, unit = total / table.chip, 1
    if chips >= 20:
        unit = 5 if chips < 100 else 10
        while chips >= 100 * unit:
            unit *= 10
    amount, most = int(chips / unit + 0.5) * unit * table.chip, most_matched(table)
    return max(most if amount >= 0.8 * most else amount, least_raise(table))


@kernel
def rung_amount(table: Record, open_scale: float, rung: int, highest: int) -> int:
    if rung == highest:
        return max(most_matched(table), least_raise(table))
    total = table.level + RUNG_SHARES[min(table.street, 1), rung] * (table.pot + owed(table))
    return usual_amount(table, total * _scale(table, open_scale))
