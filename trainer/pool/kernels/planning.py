"""What the hero does by a plan. Nothing here reads another player's cards, or a card still to come."""

import numpy as np

from trainer.poker import tiers
from trainer.poker.strength import COMBO_BITS
from trainer.pool.kernels import hands
from trainer.pool.kernels.jit import Array, Record, kernel
from trainer.pool.kernels.policy import note_hand, pool_total
from trainer.pool.kernels.situation import usual_amount, winnable, would_raise
from trainer.pool.kernels.table import all_in, count, has, most_matched, owed
from trainer.pool.layout import (
    FACTS,
    FOLDED,
    FOLDS,
    LARGEST_RAISE,
    LARGEST_THREE_BET,
    RAISES,
    RIVER,
    TRIED_SHARES,
    Fact,
)

tier_code = kernel(tiers.tier_code)

_BUTTON, _SMALL_BLIND = 6, 7  # as `Seat` numbers them
_STANDINGS = np.array([0.4, 0.6, 0.75, 0.85, 0.93, 0.975, 0.995])


@kernel
def _seat_of(table: Record, player: int) -> int:
    if player in (table.small, table.big):
        return _SMALL_BLIND + (player == table.big)
    return max(_BUTTON - (table.players - 1 - player), 0)


@kernel
def _note_preflop_facts(table: Record, facts: Array) -> None:
    me, straddled = table.actor, table.stake > table.big_blind
    posted = table.bets[me] == table.stake and not has(table.acted, me)
    seat = _SMALL_BLIND + 1 if posted else min(_seat_of(table, me), _SMALL_BLIND + (not straddled))
    if table.raises == 0:
        facing = int(table.limpers > 0 or posted)
    elif table.raises > 2 or table.level > LARGEST_THREE_BET * table.stake:
        facing = 6
    elif table.raises > 1 or table.level > LARGEST_RAISE * table.stake:
        facing = 5 - has(table.raised | table.called, me)
    else:
        facing = 2 + has(table.limped, me)
    facts[Fact.FACING.value], facts[Fact.CHART_SEAT.value] = facing, seat
    facts[Fact.STRADDLED.value], facts[Fact.LIMPERS.value] = straddled, table.limpers


@kernel
def note_table_facts(table: Record, deal: Record) -> None:
    """Those that are the same whatever the player holds."""
    me, street, leader, facts = table.actor, table.street, table.leader, deal.facts
    for fact in range(FACTS):
        facts[fact] = 0
    call, pot, most = owed(table), winnable(table), most_matched(table)
    behind = most - table.bets[me]
    facts[Fact.STREET.value], facts[Fact.OPPONENTS.value] = street, count(table.left) - 1
    facts[Fact.RAISES.value], facts[Fact.CALLERS.value] = table.raises, table.callers
    facts[Fact.FACED.value], facts[Fact.PRICE.value] = table.faced, call / pot
    facts[Fact.TO_CALL.value], facts[Fact.STACK.value] = call / table.big_blind, behind / table.big_blind
    facts[Fact.SPR.value], facts[Fact.LAST.value] = max(behind - call, 0) / pot, table.left >> me == 1
    facts[Fact.SEAT.value] = -1 if me == table.small else -2 if me == table.big else table.players - 1 - me
    facts[Fact.INITIATIVE.value] = 1 if table.last_leader == me else -1 if table.last_leader >= 0 else 0
    facts[Fact.RAISER.value], facts[Fact.LEVEL.value] = -1, table.level / table.stake
    if leader >= 0:
        most = min(most, all_in(table, leader))
        facts[Fact.BARRELS.value], facts[Fact.AFTER_RAISER.value] = table.barrels[leader], me > leader
        facts[Fact.RAISER.value] = _seat_of(table, leader)
    facts[Fact.DEPTH.value] = most / table.stake
    called = has(table.called, me) or (street == 0 and has(table.limped, me))
    facts[Fact.INVESTED.value] = 2 if has(table.raised, me) else 1 if called else 0
    if street == 0:
        _note_preflop_facts(table, facts)
        return
    hands.study(deal, street)
    texture = deal.texture[street]
    four = texture[hands.FOUR_FLUSH] or texture[hands.FOUR_STRAIGHT]
    facts[Fact.DANGER.value] = 3 if four else 2 if texture[hands.THREE_FLUSH] else texture[hands.PAIRED]


@kernel
def note_facts(table: Record, deal: Record) -> None:
    note_table_facts(table, deal)
    me, street, facts = table.actor, table.street, deal.facts
    if street:
        note_hand(deal, street, me)
        own, board, cards = deal.hands[me, street], deal.bits[street], COMBO_BITS[deal.combos[me]]
        worth, alone = hands.strength(board | cards), hands.strength(board)
        kind, made = worth >> 26, 0
        for at in range(6):
            made += own[hands.MARKS + at] > 0
        if kind > (alone >> 26) + 1:
            made = min(5 + kind, 11)
        straight = own[hands.GUTSHOT] + own[hands.OPEN_ENDED] if kind < 4 else 0
        facts[Fact.DRAW.value] = 3 + min(straight, 1) if own[hands.FLUSH_DRAW] and kind < 5 else straight
        facts[Fact.STANDING.value], facts[Fact.MADE.value] = own[hands.STANDING], made
        facts[Fact.TIER.value] = tier_code(board, cards, worth, alone, street == RIVER)


@kernel
def _legal_total(table: Record, deal: Record, choice: int, total: float) -> int:
    if choice >= RAISES and would_raise(table):
        return usual_amount(table, total)
    folds = choice == FOLDS and owed(table) > 0
    return FOLDED if folds and not hands.never_folds(deal, table.street, deal.combos[table.actor]) else 0


@kernel
def fitting_rule(table: Record, deal: Record, rules: Array) -> int:
    """The first rule that fits the facts noted, or -1."""
    for number in range(len(rules)):
        rule, fact = rules[number], 0
        while fact < FACTS and rule.least[fact] <= deal.facts[fact] <= rule.most[fact]:
            fact += 1
        if fact == FACTS and rule.combos[deal.combos[table.actor]]:
            return number
    return -1


@kernel
def wanted_total(table: Record, rule: Record) -> float:
    times = rule.times + rule.per_caller * table.callers
    return table.level * times + rule.pots * (table.pot + owed(table))


@kernel
def planned_total(table: Record, deal: Record, policy: Record, rules: Array) -> int:
    """The facts must have been noted. Where no rule fits, the hero plays as one of the pool."""
    number = fitting_rule(table, deal, rules)
    if number < 0:
        return pool_total(table, deal, policy)
    return _legal_total(table, deal, rules[number].choice, wanted_total(table, rules[number]))


@kernel
def tried_total(table: Record, deal: Record, option: int) -> int:
    return _legal_total(table, deal, option, table.level + TRIED_SHARES[option] * (table.pot + owed(table)))


@kernel
def cell_of(table: Record, deal: Record) -> int:
    """The kind of decision that the facts noted make this, for looking ahead.

    No kind comes twice in a hand, short of a raising war: a raise that is tried once must not be made again.
    """
    facts, hand = deal.facts, 0
    for edge in _STANDINGS:
        hand += facts[Fact.STANDING.value] > edge
    price = facts[Fact.PRICE.value]
    if table.raises == 0:
        facing = int(facts[Fact.LAST.value])
    elif table.raises == 1:
        facing = 2 + (price > 0.22) + (price > 0.31)
    else:
        facing = 1 + 2 * min(table.raises, 4) + (price > 0.22)
    cell = (table.street * 11 + facing) * 2 + (facts[Fact.OPPONENTS.value] > 1)
    cell = (cell * 3 + int(facts[Fact.INITIATIVE.value]) + 1) * 2 + (facts[Fact.SPR.value] < 1)
    return (cell * 8 + hand) * 2 + (facts[Fact.DRAW.value] > 1)
