"""How much each hand at a decision is worth asking about."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from trainer.poker.cards import Floats
from trainer.poker.hand_classes import hand_classes
from trainer.poker.situation import Situation
from trainer.solver.solution import Decision
from trainer.study.grading import MISTAKE_LOSS, MIXED, AnyDecision, correct_actions, losses_pct, settled_hands

LEEWAY = 0.5  # in big blinds: in the library, an answer that loses less is not held against the user
RARE_HAND = 0.02  # of the likeliest hand's share: a hand that arrives less often is not dealt
CLOSE_GAP = 2.0  # percent of the pot between the best two kinds of move
STRAY = 0.015  # how often the solver itself may play a hand in a way that is graded wrong
TRIVIAL_LOSS = 40.0  # percent of the pot: nobody needs to practise not folding the nuts
NEARLY_RIGHT = 1.0  # percent of the pot: a wrong answer that loses less may be the solver's noise

# Weights, beside 1 for a hand with a single right answer that is neither obvious nor marginal.
SEVERAL_RIGHT, ALL_RIGHT, TRIVIAL, OBVIOUS, MARGINAL = 0.25, 0.002, 0.02, 0.25, 0.5
NOTHING_TO_LOSE = 1e-12  # dealt only where no hand has more than the leeway at stake
OTHER_ANSWER, STRAYING, HABIT = 0.01, 0.001, 0.02


def dealable(decision: Decision) -> Floats:
    """The hands' natural shares, less those that hardly get here and those that the solve has not settled."""
    share = decision.share(decision.player)
    return share * (share >= RARE_HAND * share.max()) * settled_hands(decision)


def close_hands(decision: Decision) -> NDArray[np.bool_]:
    """Whether two kinds of move nearly tie. Two sizes of one bet do not count."""
    moves, losses = np.array([action.move for action in decision.actions]), losses_pct(decision)
    by_move = np.array([losses[moves == move].min(axis=0) for move in set(moves)])
    return np.asarray((by_move <= CLOSE_GAP).sum(axis=0) >= 2)


def mixing_hands(decision: Decision) -> NDArray[np.bool_]:
    return np.asarray((decision.strategy >= 3 * MIXED).sum(axis=0) >= 2)


def at_stake(decision: AnyDecision, leeway: float = 0.0) -> Floats:
    """High where a wrong answer is possible, costs something, and is tempting."""
    correct = correct_actions(decision, leeway)
    right = correct.sum(axis=0)
    least_loss = np.where(correct, np.inf, losses_pct(decision)).min(axis=0)
    weights = np.where(right == 1, 1.0, SEVERAL_RIGHT)
    obvious = MISTAKE_LOSS + 100 * leeway / decision.situation.pot
    limits = [least_loss > TRIVIAL_LOSS, least_loss > obvious, least_loss < NEARLY_RIGHT]
    weights *= np.select(limits, [TRIVIAL, OBVIOUS, MARGINAL], 1.0)
    weights *= np.where((decision.strategy * ~correct).sum(axis=0) > STRAY, STRAYING, 1.0)
    return np.where(right == len(decision.actions), NOTHING_TO_LOSE if leeway else ALL_RIGHT, weights)


def answered_by(decision: AnyDecision, answer: int, leeway: float = 0.0) -> Floats:
    """Favours the hands whose usual action is the first, the second, or (2) any later one.

    A check or a call is so often nearly right that, unless it is the answer, it has to be wrong.
    """
    usual, passive = np.minimum(decision.strategy.argmax(axis=0), 2), int(bool(decision.situation.to_call))
    weights = np.where(usual == answer, 1.0, OTHER_ANSWER)
    if answer != passive:
        weights *= np.where(correct_actions(decision, leeway)[passive], 3 * OTHER_ANSWER, 1.0)
    return weights


def buttons(situation: Situation) -> list[int]:
    """The answers of the players who always check or fold, check or call, bet the least, and bet the most."""
    last, passive = len(situation.actions) - 1, int(bool(situation.to_call))
    return [0, passive, min(passive + 1, last), last]


def against_habits(decision: Decision, leeway: float, paying: Sequence[bool]) -> Floats:
    """Favours the hands on which the `buttons` that have been paying too well are wrong."""
    correct = correct_actions(decision, leeway)[buttons(decision.situation)]
    return np.asarray(HABIT ** correct[list(paying)].sum(axis=0))


def spread_over_classes(decision: AnyDecision, weights: Floats) -> Floats:
    """Keeps the many unpaired hands from crowding out the rest. The total stays the same."""
    classes = np.maximum(hand_classes(decision.situation.board), 0)
    totals = np.bincount(classes, weights)[classes]
    spread = np.divide(weights, np.sqrt(totals), out=np.zeros_like(weights), where=totals > 0)
    return spread * weights.sum() / spread.sum() if spread.any() else spread
