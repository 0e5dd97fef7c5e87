"""The playbook's rule, for the feedback on a decision at a table."""

from trainer.poker.actions import Action
from trainer.poker.played.moment import moments
from trainer.poker.verdict import Verdict
from trainer.strategies.playbook.plan import FULL_TABLE
from trainer.strategies.playbook.strategy import PlaybookStrategy
from trainer.study.table.decision import TableGrade
from trainer.wording.playbook import ruling_text

TOO_SIMPLE = "This is one of the spots that the playbook is too simple for."


def table_rule(grade: TableGrade, strategy: PlaybookStrategy) -> str:
    """Where the playbook's move is right; or where the user followed it, and it is wrong."""
    hand = grade.decision.hand
    if not hand.live or (not hand.board and len(hand.players) < FULL_TABLE):
        return ""
    ruling = strategy.ruling(moments(hand)[-1], grade.decision.combo)
    alike = [each for each in grade.question.options if each.action.move is ruling.action.move]
    text = ruling_text(strategy.playbook, ruling, hand.big_blind)
    nearest = min(alike, key=lambda each: _apart(each.action, ruling.action), default=None)
    if nearest and nearest.verdict is Verdict.CORRECT:
        return text
    return f"{text} {TOO_SIMPLE}" if nearest == grade.chosen else ""


def _apart(one: Action, other: Action) -> float:
    return abs(one.amount - other.amount)
