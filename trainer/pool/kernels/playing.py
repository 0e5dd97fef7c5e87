"""Deals cards and plays hands to their end: from a decision, or from the start."""

import numpy as np

from trainer.poker.cards import COMBO_COUNT
from trainer.poker.strength import CARD_BITS, COMBO_BITS
from trainer.pool.kernels.dice import mixed, uniform, unseen_card
from trainer.pool.kernels.jit import Array, Record, entry, kernel, whole
from trainer.pool.kernels.planning import cell_of, note_facts, planned_total, tried_total
from trainer.pool.kernels.policy import pool_total
from trainer.pool.kernels.showdown import rake_of, rank_players, winnings
from trainer.pool.kernels.table import has, open_table, play
from trainer.pool.layout import AS_PLANNED, FOLDED, FOLDS, OPTIONS, RAISES, STAYS, STYLES

_MOST_REDEALS = 300
ROOT, MAIN, BRANCH = range(3)  # the places in `tables`


@kernel
def _drawn(sums: Array, chance: float) -> int:
    """The first place at which the running sums pass that share of their total."""
    low, high, aim = 0, len(sums) - 1, chance * sums[-1]
    while low < high:
        middle = (low + high) >> 1
        low, high = (low, middle) if sums[middle] > aim else (middle + 1, high)
    return low


@kernel
def _deal_opponents(table: Record, deal: Record, sums: Array, key: np.uint64, known: int) -> int:
    """A style and a combo for each, all drawn again if two share a card. Returns the cards then seen.

    Where the ranges clash nearly always, only the hand that clashes is drawn again, and at last at random.
    """
    player, seen, draws, clashes = 0, known, 0, 0
    while player < table.players:
        if player != table.actor and has(table.left, player):
            draws += 1
            drawn = _drawn(sums[player], uniform(key, draws))
            if clashes > 2 * _MOST_REDEALS:
                drawn = int(uniform(key, draws) * STYLES * COMBO_COUNT)
            if COMBO_BITS[drawn % COMBO_COUNT] & seen:
                clashes += 1
                player, seen = (0, known) if clashes < _MOST_REDEALS else (player, seen)
                continue
            deal.styles[player], deal.combos[player] = drawn // COMBO_COUNT, drawn % COMBO_COUNT
            deal.featured[player] = 0
            seen |= COMBO_BITS[deal.combos[player]]
        player += 1
    return seen


@kernel
def _deal_board(deal: Record, key: np.uint64, dealt: int, seen: int) -> None:
    for at in range(dealt, 5):
        deal.board[at] = unseen_card(mixed(key, at), seen)
        seen |= CARD_BITS[deal.board[at]]
    deal.studied = min(deal.studied, max(dealt - 2, 0))


@kernel
def _hero_total(table: Record, deal: Record, policy: Record, rules: Array, changes: Array) -> int:
    note_facts(table, deal)
    option = whole(changes[cell_of(table, deal)])
    return (
        planned_total(table, deal, policy, rules)
        if option == AS_PLANNED
        else tried_total(table, deal, option)
    )


@kernel
def _finish(table: Record, deal: Record, policy: Record, rules: Array, changes: Array, hero: int) -> float:
    """The hero's stack once the hand is over."""
    while table.waiting and has(table.left, hero):
        if table.actor == hero:
            play(table, _hero_total(table, deal, policy, rules, changes))
        else:
            play(table, pool_total(table, deal, policy))
    return table.behind[hero] + winnings(table, deal, hero) * (1 - rake_of(table, policy) / max(table.pot, 1))


@kernel
def _try_options(
    tables: Array, deal: Record, policy: Record, rules: Array, changes: Array, gains: Array
) -> None:
    """Plays on, and at each of the hero's decisions adds up what every option would have gained."""
    table, hero, stack = tables[MAIN], tables[ROOT].actor, -1.0
    while table.waiting and has(table.left, hero):
        if table.actor != hero:
            play(table, pool_total(table, deal, policy))
            continue
        if stack < 0:
            tables[BRANCH] = table
            stack = _finish(tables[BRANCH], deal, policy, rules, changes, hero)
        total = _hero_total(table, deal, policy, rules, changes)
        cell, before, gain = cell_of(table, deal), total, 0.0
        for option in range(OPTIONS):
            tried = tried_total(table, deal, option)
            if tried == total:
                gain = 0.0
            elif tried != before:
                tables[BRANCH] = table
                play(tables[BRANCH], tried)
                gain = _finish(tables[BRANCH], deal, policy, rules, changes, hero) - stack
            before = tried
            gains[cell, option, 0] += 1
            gains[cell, option, 1] += gain
            gains[cell, option, 2] += gain * gain
        play(table, total)


@entry
def roll_out(
    tables: Array,
    deals: Array,
    policies: Array,
    rules: Array,
    sums: Array,
    totals: Array,
    changes: Array,
    key: np.uint64,
    values: Array,
    gains: Array,
) -> None:
    """Plays each of `totals` at `tables[ROOT]`, on the same deals, one for each row of `values`.

    `sums[player]` are running sums over styles and combos. The deal has the actor's combo and the board
    so far. A row gets what each total wins from here on, and then the actor's share of a showdown. If `gains`
    has rows, they are added to instead, for each total.
    """
    root, deal, policy = tables[ROOT], deals[0], policies[0]
    hero, dealt = root.actor, root.street + 2 * (root.street > 0)
    known = COMBO_BITS[deal.combos[hero]]
    for at in range(dealt):
        known |= CARD_BITS[deal.board[at]]
    for row in range(len(values)):
        own = mixed(key, row)
        _deal_board(deal, mixed(own, 0), dealt, _deal_opponents(root, deal, sums, mixed(own, 1), known))
        deal.key = mixed(own, 2)
        deal.featured[hero] &= (2 << root.street) - 1
        rank_players(root, deal)
        for action in range(len(totals)):
            tables[MAIN] = root
            play(tables[MAIN], totals[action])
            if len(gains):
                _try_options(tables, deal, policy, rules, changes[action], gains[action])
            else:
                values[row, action] = _finish(tables[MAIN], deal, policy, rules, changes[action], hero)
                values[row, action] -= root.behind[hero]
        sharing, beaten = 0, False
        for player in range(root.players):
            sharing += has(root.left, player) and deal.worths[player] == deal.worths[hero]
            beaten |= has(root.left, player) and deal.worths[player] > deal.worths[hero]
        values[row, len(totals)] = 0.0 if beaten else 1 / sharing


@kernel
def start_hand(table: Record, deal: Record, start: Record, styles: Array, key: np.uint64) -> None:
    """Posts the blinds, and deals every card that the hand may need."""
    open_table(table, start)
    seen = 0
    for player in range(table.players):
        first = unseen_card(mixed(key, 3 + 2 * player), seen)
        second = unseen_card(mixed(key, 4 + 2 * player), seen | CARD_BITS[first])
        seen |= CARD_BITS[first] | CARD_BITS[second]
        high, low = max(first, second), min(first, second)
        deal.combos[player] = high * (high - 1) // 2 + low
        deal.styles[player], deal.featured[player] = styles[player], 0
    _deal_board(deal, mixed(key, 0), 0, seen)
    deal.key = mixed(key, 2)


@entry
def play_hands(
    starts: Array,
    styles: Array,
    heroes: Array,
    policies: Array,
    rules: Array,
    key: np.uint64,
    tables: Array,
    deals: Array,
    played: Array,
    acts: Array,
) -> None:
    """One hand for each start. The cards and the pool's dice depend on the key and the row alone."""
    table, deal, policy = tables[0], deals[0], policies[0]
    for row in range(len(starts)):
        result = played[row]
        start_hand(table, deal, starts[row], styles[row], mixed(key, row))
        result.acts = 0
        for player in range(table.players):
            result.combos[player] = deal.combos[player]
        while table.waiting:
            if table.actor == heroes[row]:
                note_facts(table, deal)
                total = planned_total(table, deal, policy, rules)
            else:
                total = pool_total(table, deal, policy)
            act = acts[row, result.acts]
            act.street, act.player, act.total = table.street, table.actor, total
            act.choice = FOLDS if total == FOLDED else RAISES if total > table.level else STAYS
            act.faced = table.level > (0 if total > table.level else table.bets[table.actor])
            result.acts += 1
            play(table, total)
        rank_players(table, deal)
        result.rake = rake_of(table, policy)
        for player in range(table.players):
            won = winnings(table, deal, player) * (1 - result.rake / max(table.pot, 1))
            result.won[player] = table.behind[player] + won - starts[row].stacks[player]
        for at in range(5):
            result.board[at] = deal.board[at]
        result.dealt = 5 if table.left & table.left - 1 else table.street + 2 * (table.street > 0)
