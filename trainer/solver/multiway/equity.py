"""Exact equity among three ranges: every deal on every runout."""

import numpy as np

from trainer.poker.cards import Board, Floats, blocked_by
from trainer.poker.multiway.dealing import unblocked_deals
from trainer.solver.multiway.boards import HandsInPlay, rank, runout_chance
from trainer.solver.multiway.records import NODE_COLUMNS, REACH_ROWS, Numbers, Rankings, Rows
from trainer.solver.multiway.showdowns import Showdowns
from trainer.solver.multiway.terms import empty_rows, terms_of
from trainer.solver.multiway.tree import contest_of


def showdown_shares(
    board: Board,
    runouts: Rankings,
    showdowns: Showdowns,
    nodes: Numbers,
    rows: Rows,
    left: dict[int, tuple[int, ...]],
    me: int,
) -> Numbers:
    """[node, hand]: the weight of the deals that I win against those `left` at each of some nodes."""
    hands, pay = showdowns.hands, np.zeros((len(nodes), 4), np.float32)
    for node, players in left.items():
        pay[node, contest_of(me, players)] = 1
    won = rows._replace(value=np.zeros(len(nodes) * hands.width, np.float32))
    lanes = hands.lanes()
    for kind, terms in terms_of(nodes, pay, me, runout_chance(board)).items():
        showdowns.add(terms, kind, me, runouts, won, lanes)
    return won.value.reshape(-1, hands.width)


def three_way_equities(board: Board, reach: Floats, left: tuple[int, ...] = (0, 1, 2)) -> Floats:
    """[player, combo]: the share of a showdown among those `left`. The others' cards only block."""
    reach = np.where(blocked_by(board), 0.0, reach)
    equity = np.zeros_like(reach)
    if not reach.any(axis=1).all():
        return equity
    reach = reach / reach.max(axis=1, keepdims=True)
    hands, node = HandsInPlay(reach > 0), np.zeros((1, NODE_COLUMNS), np.int64)
    rows, runouts = empty_rows(3, hands.width), rank(hands.strengths(board))
    rows.reach[:], rows.weight[0], node[0, REACH_ROWS:] = hands.rows(reach).ravel(), 1, range(3)
    showdowns = Showdowns(hands, reach)
    for me in left:
        won = hands.by_combo(showdown_shares(board, runouts, showdowns, node, rows, {0: left}, me)[0])
        deals = unblocked_deals(list(np.delete(reach, me, axis=0))) if len(left) > 1 else won
        np.divide(won, deals, out=equity[me], where=deals > 0)
    return equity.clip(0, 1) if len(left) > 1 else np.sign(equity)
