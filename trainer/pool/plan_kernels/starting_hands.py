"""What a call and a raise are worth before the flop, for all of the hero's hands on one deal.

The others answer the hero's actions and not the hero's cards, so hands that act alike share a line of play.
"""

import numpy as np

from trainer.poker.strength import CARD_BITS, COMBO_BITS
from trainer.pool.kernels.dice import mixed, uniform
from trainer.pool.kernels.hands import strength
from trainer.pool.kernels.jit import Array, Record, kernel
from trainer.pool.kernels.planning import fitting_rule, note_table_facts, tier_code, wanted_total
from trainer.pool.kernels.playing import start_hand
from trainer.pool.kernels.showdown import rank_players
from trainer.pool.kernels.situation import usual_amount, would_raise
from trainer.pool.kernels.table import has, owed, play
from trainer.pool.layout import FOLDED, FOLDS, RAISES, RIVER, SEATS, STREETS, Fact
from trainer.pool.plan_kernels.comparing import WANDERING, final_stack, hero_to_act
from trainer.pool.plan_kernels.jit import entry

MOST_HANDS = 465  # that the others' cards and the board leave at a table of nine
RAISING = 0.55  # how often the hero raises, on the way to a later decision
_UNDECIDED, _PLACES = -2, 2 * SEATS
HANDS = np.dtype(
    [(name, np.int64, MOST_HANDS) for name in ("combos", "worths", "places", "order", "totals")]
    + [
        ("tiers", np.int64, (STREETS, MOST_HANDS)),
        ("spans", np.int64, (MOST_HANDS + 2, 2)),  # of `order`, for each table on the stack
        ("paid", np.float64, _PLACES),
        ("count", np.int64),
        ("sorted", np.int64),  # the last street whose tiers are known
    ],
    align=True,
)


@kernel
def _take_hands(table: Record, deal: Record, tried: Array, hands: Record) -> None:
    """Those that the deal leaves, each with its place among the others' hands at a showdown."""
    board = seen = hands.count = hands.sorted = 0
    for at in range(5):
        board |= CARD_BITS[deal.board[at]]
    for player in range(table.players):
        seen |= COMBO_BITS[deal.combos[player]] * (player != table.actor)
    rank_players(table, deal)
    for combo in tried:
        if not COMBO_BITS[combo] & (board | seen):
            worth, place = strength(board | COMBO_BITS[combo]), 0
            for player in range(table.players):
                if player != table.actor and has(table.left, player):
                    place += (worth > deal.worths[player]) + (worth >= deal.worths[player])
            hands.combos[hands.count], hands.worths[hands.count] = combo, worth
            hands.places[hands.count] = place
            hands.count += 1


@kernel
def _sort_hands(deal: Record, street: int, hands: Record) -> None:
    while hands.sorted < street:
        hands.sorted += 1
        board, river = deal.bits[hands.sorted], hands.sorted == RIVER
        alone = strength(board)
        for at in range(hands.count):
            cards = COMBO_BITS[hands.combos[at]]
            worth = hands.worths[at] if river else strength(board | cards)
            hands.tiers[hands.sorted, at] = tier_code(board, cards, worth, alone, river)


@kernel
def _total(table: Record, rule: Record) -> int:
    if rule.choice >= RAISES and would_raise(table):
        return usual_amount(table, wanted_total(table, rule))
    return FOLDED if rule.choice == FOLDS and owed(table) else 0


@kernel
def _decide(table: Record, deal: Record, rules: Array, hands: Record, low: int, high: int) -> None:
    """Gives each of these hands its total. Of a hand, the rules may ask only its cards and its tier."""
    note_table_facts(table, deal)
    _sort_hands(deal, table.street, hands)
    for at in hands.order[low:high]:
        hands.totals[at] = _UNDECIDED
    tier, tiers = Fact.TIER.value, hands.tiers[table.street]
    for number in range(len(rules)):
        rule, fact = rules[number], 0
        while fact < tier and rule.least[fact] <= deal.facts[fact] <= rule.most[fact]:
            fact += 1
        if fact == tier:
            total = _total(table, rule)
            for at in hands.order[low:high]:
                fits = rule.least[tier] <= tiers[at] <= rule.most[tier] and rule.combos[hands.combos[at]]
                if fits and hands.totals[at] == _UNDECIDED:
                    hands.totals[at] = total


@kernel
def _gather(hands: Record, low: int, high: int) -> int:
    """Brings the hands that act as the first does to the front, and returns where they end."""
    total, end = hands.totals[hands.order[low]], low
    for at in range(low, high):
        if hands.totals[hands.order[at]] == total:
            hands.order[at], hands.order[end] = hands.order[end], hands.order[at]
            end += 1
    return end


@kernel
def _play_all(
    tables: Array, deal: Record, policy: Record, rules: Array, hands: Record, total: int, sums: Array
) -> None:
    """Adds to `sums[combo]` what each hand wins by playing this total at the first table."""
    hero, top = tables[0].actor, 1
    tables[1] = tables[0]
    play(tables[1], total)
    hands.spans[1, 0], hands.spans[1, 1] = 0, hands.count
    for at in range(hands.count):
        hands.order[at] = at
    while top:
        low, high = hands.spans[top, 0], hands.spans[top, 1]
        if hero_to_act(tables[top], deal, policy, hero):
            _decide(tables[top], deal, rules, hands, low, high)
            while low < high:
                end = _gather(hands, low, high)
                tables[top + 1] = tables[top]
                play(tables[top], hands.totals[hands.order[low]])
                hands.spans[top, 0], hands.spans[top, 1] = low, end
                top, low = top + 1, end
        else:
            for place in range(_PLACES):
                hands.paid[place] = -1.0
            for at in hands.order[low:high]:
                place = hands.places[at] * has(tables[top].left, hero)
                if hands.paid[place] < 0:
                    deal.worths[hero] = hands.worths[at]
                    hands.paid[place] = final_stack(tables[top], deal, policy, hero)
                sums[hands.combos[at]] += hands.paid[place] - tables[0].behind[hero]
        top -= 1


@entry
def value_hands(
    starts: Array,
    styles: Array,
    heroes: Array,
    policies: Array,
    key: np.uint64,
    tables: Array,
    deals: Array,
    rules: Array,
    raises: Array,
    cases: Array,
    kept: Array,
    tried: Array,
    scratch: Array,
    met: Array,
    sums: Array,
) -> None:
    """Deals hands in which the hero calls or raises at random, and values the decisions that come up.

    A decision is of the first of `cases` that fits it, counts in `met[case]`, and is valued `kept[case]` of
    the time. Then each of the `tried` combos that could be held adds to `sums[case, :, combo]`: 1, what a
    call wins, and what a raise wins. `raises` give the sizes, and `rules` must decide all that follows.
    """
    table, deal, policy, hands = tables[0], deals[0], policies[0], scratch[0]
    for row in range(len(starts)):
        own, draws = mixed(key, row), WANDERING
        start_hand(table, deal, starts[row], styles[row], own)
        while hero_to_act(table, deal, policy, heroes[row]) and table.street == 0:
            note_table_facts(table, deal)
            case, draws = fitting_rule(table, deal, cases), draws + 2
            raised = _total(table, raises[fitting_rule(table, deal, raises)])
            if case >= 0:
                met[case] += 1
            if case >= 0 and uniform(own, draws) < kept[case]:
                _take_hands(table, deal, tried, hands)
                for at in range(hands.count):
                    sums[case, 0, hands.combos[at]] += 1
                for move in range(2):
                    _play_all(tables, deal, policy, rules, hands, raised * move, sums[case, 1 + move])
            if uniform(own, draws + 1) > RAISING:
                raised = 0
            play(table, raised)
            if table.street:
                break
