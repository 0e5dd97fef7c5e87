"""What the pool does with every combo at a decision. Importing it loads numba."""

import numpy as np

from trainer.poker.actions import CALL, CHECK, FOLD, Action, Move
from trainer.poker.cards import Board, Floats
from trainer.pool.kernels.jit import Record
from trainer.pool.layout import (
    FOLD_GATE,
    FOLDS,
    LARGEST_LOGIT,
    RAISE_GATE,
    RAISES,
    RUNGS,
    SIZE_GATE,
    STAYS,
    STYLES,
    UNIT,
)
from trainer.pool.network import Network, Singles
from trainer.pool.tracing import Trace, hands_on


def choice_chances(
    network: Network,
    step: Record,
    hidden: Singles,
    features: Singles,
    nuts: np.ndarray,
    until: int = RAISES + RUNGS,
) -> dict[int, Floats]:
    """By choice, `[..., hand]`, given `hidden[..., unit]` and `features[..., hand, feature]`.

    Choices after `until` may be left out.
    """
    later = min(step["street"], 1)

    def yes(gate: int) -> Floats:
        logits = (features @ network.leanings(later, gate, hidden)[..., None])[..., 0].astype(float)
        return 1 / (1 + np.exp(-logits.clip(-LARGEST_LOGIT, LARGEST_LOGIT)))

    chances, rest = {}, np.ones((*hidden.shape[:-1], features.shape[-2]))
    if step["owes"]:
        chances[FOLDS] = yes(FOLD_GATE) * ~nuts
        rest -= chances[FOLDS]
    rungs = range(step["lowest"], step["highest"] + 1) if step["lowest"] >= 0 else range(0)
    ladder = [STAYS, *(RAISES + rung for rung in rungs)]
    for choice in ladder:
        if choice > until:
            break
        gate = RAISE_GATE if choice == STAYS else SIZE_GATE + choice - RAISES
        above = rest * yes(gate) if choice != ladder[-1] else 0 * rest
        chances[choice], rest = rest - above, above
    return chances


def style_chances(
    network: Network, step: Record, board: Board, until: int = RAISES + RUNGS
) -> dict[int, Floats]:
    """By choice, `[style, combo]`. The board may run past the step's street."""
    street = int(step["street"])
    seen = hands_on(board[: street + 2] if street else ())
    hidden = network.hidden(min(street, 1), step["situation"], np.arange(STYLES))
    return choice_chances(network, step, hidden, seen.features, seen.nuts, until)


def action_of(choice: int, due: Trace) -> Action:
    """A choice at the decision that is due."""
    if choice >= RAISES:
        return Action(
            Move.RAISE if due.table["level"][0] else Move.BET, int(due.amounts[choice - RAISES]) / UNIT
        )
    return FOLD if choice == FOLDS else CALL if due.steps[-1]["owes"] else CHECK
