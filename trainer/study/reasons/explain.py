"""Chooses the two or three sentences that best explain one answer."""

from trainer.poker.actions import CALL, CHECK, FOLD, Action, Street
from trainer.study.grading import MIXED, Question
from trainer.study.reasons import betting, calling, hand_and_ranges
from trainer.study.reasons.facts import After, Facts, Reason
from trainer.wording.units import DOLLARS, Unit

MOST_SENTENCES = 3
BLUFF_CATCHER_EQUITY = (0.1, 0.6)  # outside this, blockers do not decide a call


def explain(
    question: Question, action: Action | None = None, *, after: After | None = None, unit: Unit = DOLLARS
) -> tuple[Reason, ...]:
    """The hand; why the right action is right; then why `action` is not, or else what matters next most.

    `after` gives the opponent's replies. Without it, the sentences that need them are left out.
    """
    facts = Facts(question, after, unit)
    played = action is not None and question.strategy[question.actions.index(action)] >= MIXED
    right = action if action is not None and played else question.best
    wrong = action if action is not None and not question.grade(action).correct else None
    candidates = [
        calling.the_price(facts) if question.situation.to_call else hand_and_ranges.the_hand(facts),
        _for(facts, right, wrong),
        _against(facts, wrong, right) if wrong else None,
        _for(facts, question.best, None) if _is_side_line(question, right) else None,
        *_extras(facts, right),
    ]
    reasons = {reason.text: reason for reason in candidates if reason}
    return tuple(reasons.values())[:MOST_SENTENCES]


def _is_side_line(question: Question, action: Action) -> bool:
    """Whether the action is right, but the hand far more often makes another kind of move."""
    frequency = question.strategy[question.actions.index(action)]
    return action.move is not question.best.move and bool(2 * frequency <= question.strategy.max())


def _for(facts: Facts, right: Action, wrong: Action | None) -> Reason | None:
    if right == CALL:
        return calling.why_call(facts)
    if right == FOLD:
        return calling.why_not_call(facts)
    if right == CHECK:
        reply = facts.reply(wrong or _best_bet(facts) or CHECK)
        return betting.why_not_bet(facts, reply) if reply else None
    reply = facts.reply(right)
    return betting.why_bet(facts, reply) if reply else None


def _against(facts: Facts, wrong: Action, right: Action) -> Reason | None:
    if not wrong.aggressive:
        if wrong == CALL and facts.ev(CALL) < 0:
            return calling.why_not_call(facts)
        return betting.why_not_wait(facts, wrong) if right.aggressive else None
    reply, better = facts.reply(wrong), facts.reply(right)
    if reply is None:
        return None
    return betting.why_not_size(facts, reply, better) if better else betting.why_not_bet(facts, reply)


def _extras(facts: Facts, right: Action) -> list[Reason | None]:
    """In order of interest. The last always applies."""
    extras: list[Reason | None] = []
    late = facts.situation.street is not Street.FLOP
    if reply := facts.reply(right):
        if facts.drawing and facts.ahead < betting.VALUE:
            extras.append(betting.against_a_raise(facts, reply, True))
        if late and facts.question.equity < betting.VALUE:
            extras.append(hand_and_ranges.bluffing_blockers(facts, reply))
        if late or facts.situation.to_call:
            extras.append(hand_and_ranges.size_target(facts, reply))
    if not facts.situation.to_call:
        return [*extras, hand_and_ranges.the_ranges(facts)]
    if facts.on_river and BLUFF_CATCHER_EQUITY[0] <= facts.question.equity <= BLUFF_CATCHER_EQUITY[1]:
        extras.append(hand_and_ranges.calling_blockers(facts, right))
    return [*extras, hand_and_ranges.place_in_range(facts, right)]


def _best_bet(facts: Facts) -> Action | None:
    return max((action for action in facts.question.actions if action.aggressive), key=facts.ev, default=None)
