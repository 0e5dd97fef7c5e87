"""The tables of a decision with named players."""

import numpy as np

from trainer.poker.cards import combo_text
from trainer.poker.draws import Draw, draws
from trainer.poker.hand_classes import HandClass, hand_classes
from trainer.solver.multiway.solution import MultiwayDecision
from trainer.study.explore.tables import Column, NumberTable, shares


def three_way_hand_table(decision: MultiwayDecision) -> NumberTable:
    """Every hand that the player to act can hold, the highest cards first."""
    board, player, actions = decision.situation.board, decision.player, decision.actions
    numbers = [decision.reach[player], decision.share(player), decision.equity[player]]
    by_combo = np.array([*numbers, *decision.strategy, *decision.action_ev]).T.tolist()
    made, drawing = hand_classes(board), draws(board)
    return NumberTable(
        (
            *(Column(name, "text") for name in ("Hand", "Class", "Draw")),
            Column("Weight"),
            *shares("Share", "Equity", *map(str, actions)),
            *(Column(f"EV of {action}") for action in actions),
        ),
        tuple(
            (combo_text(combo), HandClass(made[combo]).label, Draw(drawing[combo]).label, *by_combo[combo])
            for combo in np.flatnonzero(decision.held[player])[::-1].tolist()
        ),
    )
