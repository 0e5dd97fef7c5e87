"""What the hero does by a plan. Nothing here reads another player's cards, or a card still to come."""

import numpy as np

from trainer.poker.strength import COMBO_BITS
from trainer.pool.kernels import hands
from trainer.pool.kernels.jit import Array, Record, kernel
from trainer.pool.kernels.policy import note_hand, pool_total
from trainer.pool.kernels.situation import usual_amount, winnable, would_raise
from trainer.pool.kernels.table import count, has, most_matched, owed
from trainer.pool.layout import FACTS, FOLDED, FOLDS, RAISES, TRIED_SHARES, Fact

_STANDINGS = np.array([0.4, 0.6, 0.75, 0.85, 0.93, 0.975])


@kernel
def note_facts(table: Record, deal: Record) -> None:
    me, street, facts = table.actor, table.street, deal.facts
    call, pot, behind = owed(table), winnable(table), most_matched(table) - table.bets[me]
    facts[Fact.STREET.value], facts[Fact.OPPONENTS.value] = street, count(table.left) - 1
    facts[Fact.RAISES.value], facts[Fact.CALLERS.value] = table.raises, table.callers
    facts[Fact.FACED.value], facts[Fact.PRICE.value] = table.faced, call / pot
    facts[Fact.TO_CALL.value], facts[Fact.STACK.value] = call / table.big_blind, behind / table.big_blind
    facts[Fact.SPR.value], facts[Fact.LAST.value] = max(behind - call, 0) / pot, table.left >> me == 1
    facts[Fact.SEAT.value] = -1 if me == table.small else -2 if me == table.big else table.players - 1 - me
    facts[Fact.INITIATIVE.value] = 1 if table.last_leader == me else -1 if table.last_leader >= 0 else 0
    facts[Fact.BARRELS.value] = table.barrels[table.leader] if table.leader >= 0 else 0
    called = has(table.called, me) or (street == 0 and has(table.limped, me))
    facts[Fact.INVESTED.value] = 2 if has(table.raised, me) else 1 if called else 0
    for fact in range(Fact.STANDING.value, FACTS):
        facts[fact] = 0
    if street:
        note_hand(deal, street, me)
        own, texture = deal.hands[me, street], deal.texture[street]
        kind = hands.strength(deal.bits[street] | COMBO_BITS[deal.combos[me]]) >> 26
        made = 0
        for at in range(6):
            made += own[hands.MARKS + at] > 0
        if kind > (hands.strength(deal.bits[street]) >> 26) + 1:
            made = min(5 + kind, 11)
        straight = own[hands.GUTSHOT] + own[hands.OPEN_ENDED] if kind < 4 else 0
        draw = 3 + min(straight, 1) if own[hands.FLUSH_DRAW] and kind < 5 else straight
        four = texture[hands.FOUR_FLUSH] or texture[hands.FOUR_STRAIGHT]
        facts[Fact.STANDING.value], facts[Fact.MADE.value], facts[Fact.DRAW.value] = (
            own[hands.STANDING],
            made,
            draw,
        )
        facts[Fact.DANGER.value] = 3 if four else 2 if texture[hands.THREE_FLUSH] else texture[hands.PAIRED]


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
def planned_total(table: Record, deal: Record, policy: Record, rules: Array) -> int:
    """The facts must have been noted. Where no rule fits, the hero plays as one of the pool."""
    number = fitting_rule(table, deal, rules)
    if number < 0:
        return pool_total(table, deal, policy)
    rule = rules[number]
    times = rule.times + rule.per_caller * table.callers
    return _legal_total(table, deal, rule.choice, table.level * times + rule.pots * (table.pot + owed(table)))


@kernel
def tried_total(table: Record, deal: Record, option: int) -> int:
    return _legal_total(table, deal, option, table.level + TRIED_SHARES[option] * (table.pot + owed(table)))


@kernel
def cell_of(table: Record, deal: Record) -> int:
    """The kind of decision that the facts noted make this, for looking ahead."""
    facts, hand = deal.facts, 0
    for edge in _STANDINGS:
        hand += facts[Fact.STANDING.value] > edge
    price = facts[Fact.PRICE.value]
    if table.raises == 0:
        facing = int(facts[Fact.LAST.value])
    else:
        facing = 5 if table.raises > 1 and price > 0.2 else 2 + (price > 0.22) + (price > 0.31)
    cell = (table.street * 6 + facing) * 2 + (facts[Fact.OPPONENTS.value] > 1)
    return ((cell * 3 + int(facts[Fact.INITIATIVE.value]) + 1) * 7 + hand) * 2 + (facts[Fact.DRAW.value] > 1)
