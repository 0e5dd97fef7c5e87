"""The playbook's rule, for the feedback on a solved decision."""

from trainer.strategies.playbook.strategy import NO_RULE, PlaybookStrategy
from trainer.study.grading import Question
from trainer.wording.playbook import ruling_text


def solver_rule(question: Question, strategy: PlaybookStrategy) -> str:
    """Only a rule that equilibrium agrees with."""
    ruling = strategy.ruling(question.situation, question.hand)
    agreed = ruling.number != NO_RULE and question.grade(ruling.action).correct
    return ruling_text(strategy.playbook, ruling, question.situation.spot.big_blind or 0) if agreed else ""
