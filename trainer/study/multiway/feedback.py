"""A three-way decision as the coach sees it, and the feedback on an answer to it."""

from dataclasses import replace

import numpy as np

from trainer.poker.actions import CHECK, FOLD, Action
from trainer.poker.betting import Phase
from trainer.poker.cards import COMBO_COUNT, Floats
from trainer.study.feedback import Feedback
from trainer.study.multiway.grading import MultiwayQuestion
from trainer.study.multiway.reasons import player_behind
from trainer.study.reasons.scene import Opponent, Scene
from trainer.study.reasons.solved import coached, moves_by_street, solved_options
from trainer.wording.actions import percent
from trainer.wording.multiway import NO_GUARANTEE, what_is_left_out
from trainer.wording.units import DOLLARS, Unit


def multiway_scene(question: MultiwayQuestion, unit: Unit = DOLLARS) -> Scene:
    at, decision = question.situation, question.decision
    rivals, betting = [each for each in at.betting.left if each != at.player], at.betting

    def folds(bet: Action) -> tuple[Floats, ...]:
        chances = _all_reply(question, bet, FOLD)
        return tuple(chances.get(each, np.zeros(COMBO_COUNT)) for each in rivals)

    checks = {} if at.to_call else _all_reply(question, CHECK, CHECK)
    opponents = tuple(
        Opponent(
            weights=decision.reach[each],
            name=at.spot.names[each],
            moves=moves_by_street(at, each),
            bets_if_checked_to=1 - checks[each] if each in checks else None,
        )
        for each in rivals
    )
    return Scene(
        board=at.board,
        hand=question.hand,
        pot=at.pot_to_win,
        to_call=at.to_call,
        behind=betting.effective - betting.bets[at.player],
        last_to_act=at.player == betting.left[-1],
        opponents=opponents,
        options=solved_options(question, folds, unit),
        equity=question.equity,
        rake=at.spot.rake.of(at.pot_to_win + at.to_call),
        unit=unit,
    )


def multiway_feedback(
    question: MultiwayQuestion, action: Action | None = None, unit: Unit = DOLLARS
) -> Feedback:
    """With no action, it explains the best one."""
    grade, decision = question.grade(action) if action else None, question.decision
    feedback = coached(multiway_scene(question, unit), question, grade)
    equity = f"Your equity is {percent(question.equity)}, with every card dealt out."
    accuracy = f"Solved to {decision.exploitability:.2g}% of the pot. {what_is_left_out(decision)}".strip()
    first, *rest = feedback.because
    return replace(
        feedback,
        because=tuple(filter(None, (first, player_behind(question, action, unit), *rest))),
        details=(equity, accuracy, *[NO_GUARANTEE] * (len(decision.dealt) > 2)),
    )


def _all_reply(question: MultiwayQuestion, action: Action, reply: Action) -> dict[int, Floats]:
    """For each player still to act: each combo's chance of the reply, once those before have made it."""
    at, chances = question.situation.play(action), {}
    while at.phase is Phase.ACT:
        chances[at.player] = question.street.nodes[at.line].strategy[at.actions.index(reply)]
        at = at.play(reply)
    return chances
