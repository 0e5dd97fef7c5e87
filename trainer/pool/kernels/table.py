"""The rules of `Table` again, in whole numbers, with the history that the policy sees. It checks nothing."""

from trainer.pool.kernels.jit import Record, inlined, kernel
from trainer.pool.layout import FOLDED, RIVER


@inlined
def has(players: int, player: int) -> bool:
    return player >= 0 and players >> player & 1 == 1


@kernel
def count(bits: int) -> int:
    found = 0
    while bits:
        bits &= bits - 1
        found += 1
    return found


@inlined
def owed(table: Record) -> int:
    return min(table.level - table.bets[table.actor], table.behind[table.actor])


@inlined
def all_in(table: Record, player: int) -> int:
    return table.behind[player] + table.bets[player]


@kernel
def most_matched(table: Record) -> int:
    """The largest total of the actor's that anyone could match."""
    most = 0
    for player in range(table.players):
        if player != table.actor and has(table.left, player):
            most = max(most, all_in(table, player))
    return min(most, all_in(table, table.actor))


@inlined
def least_raise(table: Record) -> int:
    return min(table.level + table.step, all_in(table, table.actor))


@kernel
def may_raise(table: Record) -> bool:
    reopened = not has(table.acted, table.actor) or table.level - table.bets[table.actor] >= table.step
    return reopened and most_matched(table) > table.level


@kernel
def _able(table: Record) -> int:
    able = 0
    for player in range(table.players):
        able |= (table.behind[player] > 0) << player
    return able & table.left


@kernel
def _bet(table: Record, player: int, total: int) -> None:
    more = min(total, all_in(table, player)) - table.bets[player]
    table.bets[player] += more
    table.put[player] += more
    table.behind[player] -= more
    table.pot += more


@kernel
def open_table(table: Record, start: Record) -> None:
    table.players, table.small, table.big = start.players, start.small, start.big
    table.street = table.raises = table.callers = table.limpers = table.preflop_raises = table.level = 0
    table.acted = table.limped = table.raised = table.called = table.last_called = 0
    table.leader = table.last_leader = table.opener = -1
    table.big_blind, table.chip, table.pot, table.faced = start.big_blind, start.chip, start.dead, 0.0
    for player in range(start.players):
        ante = min(start.antes[player], start.stacks[player])
        table.pot += ante
        table.behind[player] = start.stacks[player] - ante
        table.bets[player] = table.put[player] = table.barrels[player] = 0
        if start.blinds[player]:
            _bet(table, player, start.blinds[player])
            table.level = max(table.level, start.blinds[player], start.big_blind)
    table.stake = max(table.level, start.big_blind)
    table.step = start.big_blind
    table.left = (1 << start.players) - 1
    table.waiting = 0 if start.bomb_pot else _able(table)
    _move_on(table, start.first)


@kernel
def play(table: Record, total: int) -> None:
    """The actor folds, or makes it `total`. Once `waiting` is empty, the betting is over."""
    player = table.actor
    me = 1 << player
    table.waiting &= ~me
    table.acted |= me
    if total == FOLDED:
        table.left &= ~me
    elif total > table.level:
        table.last_level, table.faced_pot = table.level, max(table.pot + owed(table), 1)
        table.faced = (min(total, max(most_matched(table), table.level)) - table.level) / table.faced_pot
        table.step = max(table.step, total - table.level)
        table.level, table.leader, table.callers = total, player, 0
        table.raises += 1
        table.raised |= me
        _bet(table, player, total)
        table.waiting = _able(table) & ~me
    elif table.level > table.bets[player]:
        _bet(table, player, table.level)
        table.callers += 1
        if table.raises:
            table.called |= me
        else:
            table.limped |= me
            table.limpers += 1
    _move_on(table, player + 1)


@kernel
def _move_on(table: Record, first: int) -> None:
    able = _able(table)
    highest = unmatched = 0
    for player in range(table.players):
        if has(table.left, player):
            highest = max(highest, table.bets[player])
    for player in range(table.players):
        unmatched += has(able, player) and table.bets[player] < highest
    if not table.waiting or count(table.left) < 2 or (count(able) == 1 and not unmatched):
        _close_round(table, able)
        first = 0
    for turn in range(table.players):
        player = first + turn - (table.players if first + turn >= table.players else 0)
        if has(table.waiting, player):
            table.actor = player
            return


@kernel
def _close_round(table: Record, able: int) -> None:
    top = called = 0
    for player in range(1, table.players):
        called = max(called, min(table.bets[player], table.bets[top]))
        top = player if table.bets[player] > table.bets[top] else top
    _bet(table, top, called)
    for player in range(table.players):
        table.bets[player] = 0
        table.barrels[player] += table.street > 0 and has(table.raised, player)
    if table.street == 0:
        table.opener, table.preflop_raises = table.leader, table.raises
    table.last_leader, table.last_called, table.last_faced = table.leader, table.called, table.faced
    table.level = table.acted = table.raised = table.called = table.raises = table.callers = table.waiting = 0
    table.leader, table.step, table.faced = -1, table.big_blind, 0.0
    if count(able) > 1 and table.street < RIVER:
        table.street, table.began = table.street + 1, count(table.left)
        table.waiting = able
