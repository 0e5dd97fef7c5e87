"""Where equilibrium and the pool disagree. The pool grades, and the difference is the lesson."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import partial

import numpy as np

from trainer.poker.actions import Move
from trainer.poker.cards import Floats
from trainer.poker.watch import Watch
from trainer.study.attempt import Attempt, AttemptKind, Source
from trainer.study.drill import interest
from trainer.study.drill.chance import drawn
from trainer.study.drill.matching import NoMatch, allowed_hands
from trainer.study.drill.one_voice import quick_verdict
from trainer.study.drill.stage import Stage
from trainer.study.drill.steps import Choice, Script, Work
from trainer.study.feedback import Feedback
from trainer.study.grading import Question, Verdict, losses_pct
from trainer.study.reasons.coach import has_a_thought
from trainer.study.reasons.contrast import contrast
from trainer.study.reasons.solved import theory_scene
from trainer.study.table.attempts import table_attempt
from trainer.study.table.decision import TableDecision

DECISIONS, CHOOSY_DECISIONS, HANDS = 40, 5, 4  # looked at for one question; the last, at each decision
WITHIN_REACH = 12.0  # percent of the pot: where theory's second choice loses more, the pool seldom prefers it


def real_players(stage: Stage) -> Script[None]:
    """An answer that has come up often is passed over at first, so that no one button pays."""
    answers: Counter[Move] = stage.kept.setdefault("answers", Counter())
    for tried in range(DECISIONS):
        common = [move for move, count in answers.items() if count > 0.35 * answers.total() + 0.5]
        usual = (yield from stage.pick()).question
        find = partial(_find, stage, usual, common if tried < CHOOSY_DECISIONS else ())
        if found := (yield Work(find, "Finding a hand where real players differ")):
            answers[found[1]] += 1
            yield found[0]
            return
    raise NoMatch(message="theory and real players agree on all these hands: choose another spot or filter")


def _find(
    stage: Stage, usual: Question, shunned: Collection[Move], watch: Watch
) -> tuple[Choice, Move] | None:
    pool, hands = (
        stage.sources.pool(watch),
        _open_to_doubt(usual) * allowed_hands(stage.spec.filters, usual.situation.board),
    )
    from trainer.study.table.coach import feedback_in, scene_of  # they load numba
    from trainer.study.table.grading import price_decision

    for _ in range(min(HANDS, int(np.count_nonzero(hands)))):
        watch.report(watch.progress)
        question = replace(usual, hand=drawn(hands, stage.dice))
        hands[question.hand] = 0.0
        verdict = quick_verdict(question, pool)
        if verdict.best.move in (*shunned, question.best.move) or verdict.sound(question.best):
            continue
        decision = TableDecision(hand=verdict.hand, pool=pool.name, chip=question.situation.spot.chip)
        priced = price_decision(decision, pool, watch=watch)
        ticked = {option.action.move for option in priced.options if option.verdict is Verdict.CORRECT}
        unit = stage.sources.unit().at(question.situation.spot.big_blind)
        if question.best.move not in ticked and has_a_thought(scene := scene_of(priced, pool, unit)):
            break
    else:
        return None
    differs = contrast(theory_scene(question, partial(stage.ready, question.situation.spot), unit), scene)

    def judge(option: int) -> tuple[Attempt, Feedback]:
        grade = priced.grade(priced.options[option].action)
        feedback, attempt = feedback_in(scene, grade), table_attempt(grade, source=Source.DRILL)
        return replace(attempt, kind=AttemptKind.EXPLOIT), replace(feedback, warnings=(differs,))

    choice = Choice(
        table=stage.table(question),
        options=tuple(option.label for option in scene.options),
        moves=tuple(option.move for option in scene.options),
        judge=judge,
        prompt="What earns most against ordinary players?",
    )
    return choice, scene.best.move


def _open_to_doubt(usual: Question) -> Floats:
    """The hands that nearly always make one kind of move, chiefly where another is not far behind."""
    decision = usual.decision
    moves = np.array([action.move for action in decision.actions])
    alike = moves[:, None] == moves[decision.strategy.argmax(axis=0)]
    near = np.where(alike, np.inf, losses_pct(decision)).min(axis=0) <= WITHIN_REACH
    settled = (decision.strategy * alike).sum(axis=0) >= 0.7
    return interest.spread_over_classes(
        decision, interest.dealable(decision) * np.where(near, 1.0, 0.1) * settled
    )
