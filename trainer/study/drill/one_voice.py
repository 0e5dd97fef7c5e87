"""Whether equilibrium and the pool would tick the same answers, or clearly would not."""

from trainer.poker.actions import Action
from trainer.poker.watch import Watch
from trainer.pool.model import Pool
from trainer.strategies.preflop.scenarios import shipped_scenarios
from trainer.study.grading import Question
from trainer.study.pool_verdict import PoolVerdict, pool_verdict


def quick_verdict(question: Question, pool: Pool) -> PoolVerdict:
    scenario = next((each for each in shipped_scenarios() if each.id == question.scenario), None)
    return pool_verdict(question, scenario, pool, Watch(), quick=True)


def one_voice(verdict: PoolVerdict) -> bool:
    """The pool's best answer is ticked, and theory's is sound, as is every kind of move that is ticked."""
    question = verdict.question

    def sound(action: Action) -> bool:
        return verdict.sound(action) or verdict.advice.loss(verdict.at_table[action]) < question.leeway

    ticked = [action for action, right in zip(question.actions, question.correct, strict=True) if right]
    moves = {action.move for action in ticked}
    return verdict.best in ticked and sound(question.best) and moves == {a.move for a in ticked if sound(a)}
