"""Paint your range: one action for each kind of hand, and what that whole strategy loses."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trainer.poker.cards import Board, Floats
from trainer.poker.draws import Draw, draws
from trainer.poker.hand_classes import HandClass, hand_classes
from trainer.solver.solution import Decision
from trainer.study.grading import CORRECT_LOSS, Verdict, losses_pct, verdict_of

LEAST_ROW = 0.005  # a smaller part of the range is not asked about, and plays as the solver does
LOPSIDED = 0.2
USUAL = 0.35  # an action that equilibrium takes this often with a kind of hand is right for it


@dataclass(frozen=True, slots=True, eq=False)
class PaintRow:
    """One kind of hand. `frequency` and `loss_pct` are its means, for each action."""

    label: str
    members: NDArray[np.bool_]
    share: float
    frequency: Floats
    loss_pct: Floats

    def excess(self, action: int) -> float:
        """What the action loses beyond the best single action for these hands."""
        return float(self.loss_pct[action] - self.loss_pct.min())

    def accepts(self, action: int) -> bool:
        return self.excess(action) <= CORRECT_LOSS or bool(self.frequency[action] >= USUAL)


@dataclass(frozen=True, slots=True)
class Canvas:
    decision: Decision
    rows: tuple[PaintRow, ...]


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class PaintScore:
    """Losses are in percent of the pot, against an equilibrium opponent who does not adjust."""

    choices: tuple[int, ...]  # an action's index for each row
    strategy: Floats  # [action, combo]
    frequency: Floats
    loss_pct: float
    floor_pct: float  # what the best possible painting loses, having one action for each row
    charged_pct: float  # the excess of the rows that are wrong
    lopsided: bool  # it checks or folds far more or less than the solver, and than it had to

    @property
    def verdict(self) -> Verdict:
        verdict = verdict_of(self.charged_pct)
        return Verdict.INACCURACY if self.lopsided and verdict is Verdict.CORRECT else verdict


def canvas_of(decision: Decision) -> Canvas:
    share, losses, rows = decision.share(decision.player), losses_pct(decision), []
    for label, members in _kinds(decision.situation.board).items():
        total = float(share @ members)
        if total >= LEAST_ROW:
            weights = share * members / total
            rows.append(PaintRow(label, members, total, decision.strategy @ weights, losses @ weights))
    return Canvas(decision, tuple(rows))


def painted_strategy(canvas: Canvas, choices: Sequence[int | None]) -> Floats:
    """Hands in no row play as the solver does; those in a row with no choice yet have no action."""
    strategy = canvas.decision.strategy.copy()
    for row, choice in zip(canvas.rows, choices, strict=True):
        strategy[:, row.members] = (np.arange(len(strategy)) == choice)[:, None]
    return strategy


def score_painting(canvas: Canvas, choices: Sequence[int]) -> PaintScore:
    decision, pairs = canvas.decision, list(zip(canvas.rows, choices, strict=True))
    strategy = painted_strategy(canvas, choices)
    usual = painted_strategy(canvas, [int(row.frequency.argmax()) for row in canvas.rows])
    share = decision.share(decision.player)
    gap, usual_gap = (abs(each[0] @ share - decision.frequency[0]) for each in (strategy, usual))
    return PaintScore(
        choices=tuple(choices),
        strategy=strategy,
        frequency=strategy @ share,
        lopsided=bool(gap >= max(LOPSIDED, usual_gap + LOPSIDED / 2)),
        loss_pct=sum(row.share * float(row.loss_pct[choice]) for row, choice in pairs),
        floor_pct=sum(row.share * float(row.loss_pct.min()) for row in canvas.rows),
        charged_pct=sum(row.share * row.excess(choice) for row, choice in pairs if not row.accepts(choice)),
    )


def _kinds(board: Board) -> dict[str, NDArray[np.bool_]]:
    """Few enough kinds to remember at a table. A hand belongs to the first that fits."""
    made, drawing = hand_classes(board), draws(board)
    fitting = {
        "Straight or better": made <= HandClass.STRAIGHT,
        "Set, trips or two pair": made <= HandClass.TWO_PAIR,
        "Overpair": made <= HandClass.OVERPAIR,
        "Top pair, good kicker": made <= HandClass.TOP_PAIR_GOOD_KICKER,
        "Top pair, weak kicker": made <= HandClass.TOP_PAIR_WEAK_KICKER,
        "Middle pair": made <= HandClass.SECOND_PAIR,
        "Weak pair": made <= HandClass.SMALL_POCKET_PAIR,
        "Strong draw": drawing <= Draw.OPEN_ENDED,
        "Gutshot": drawing <= Draw.GUTSHOT,
        "Ace or king high": made <= HandClass.KING_HIGH,
        "Nothing": made <= HandClass.BOARD_PLAYS,
    }
    first = np.array(list(fitting.values())).argmax(axis=0)
    return {label: (first == at) & (made >= 0) for at, label in enumerate(fitting)}
