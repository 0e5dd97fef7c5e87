"""The solver's side of a decision, for whoever asks to see the numbers."""

from trainer.study.grading import Grade
from trainer.study.reasons import hand_and_ranges
from trainer.study.reasons.loss_words import loss_text
from trainer.study.reasons.solver_facts import Facts, Reason

BLUFF_CATCHER_EQUITY = (0.1, 0.6)  # outside this, blockers do not decide a call


def details(facts: Facts, grade: Grade | None = None) -> list[Reason]:
    question, facing = facts.question, bool(facts.situation.to_call)
    best, found = question.best, list[Reason | None]([hand_and_ranges.the_hand(facts)])
    if reply := facts.reply(best):
        found.append(hand_and_ranges.bluffing_blockers(facts, reply) if question.equity < 0.5 else None)
        found.append(hand_and_ranges.size_target(facts, reply))
    if facing and facts.on_river and BLUFF_CATCHER_EQUITY[0] <= question.equity <= BLUFF_CATCHER_EQUITY[1]:
        found.append(hand_and_ranges.calling_blockers(facts, best))
    found.append(hand_and_ranges.place_in_range(facts) if facing else hand_and_ranges.the_ranges(facts))
    lost = f"Your answer loses {loss_text(grade)}. " if grade and grade.loss_pct >= 0.05 else ""
    found.append(Reason("solve", f"{lost}Solved to {facts.decision.exploitability:.2f}% of the pot.", {}))
    return [reason for reason in found if reason]
