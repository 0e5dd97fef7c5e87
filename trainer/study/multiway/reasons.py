"""What the other two players mean for an answer, in a sentence computed from the solution."""

from trainer.poker.actions import CALL, CHECK, FOLD, Action, Line
from trainer.poker.betting import Phase
from trainer.poker.formulas import folds_needed
from trainer.poker.multiway.dealing import unblocked_deals
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.study.grading import MIXED
from trainer.study.multiway.grading import MultiwayQuestion
from trainer.wording.actions import action_noun, percent, sentence
from trainer.wording.units import DOLLARS, Unit


def player_behind(question: MultiwayQuestion, action: Action | None = None, unit: Unit = DOLLARS) -> str:
    """It speaks of the bet, if one is right or was wrongly made. Empty once only two are left."""
    if len(question.situation.betting.left) < 3:
        return ""
    played = action is not None and question.strategy[question.actions.index(action)] >= MIXED
    right = action if played else question.best
    wrong = action if action is not None and not question.grade(action).correct else None
    if bet := next((each for each in (right, wrong) if each is not None and each.aggressive), None):
        words = _after_bet(question, bet, unit)
    else:
        words = _after_call(question) if question.situation.to_call else _after_check(question)
    return sentence(words) if words else ""


def chance_of_replies(question: MultiwayQuestion, before: Line, after: Line) -> float | None:
    """How often the opponents go on from one line to the other, given my cards; None if they never start."""
    others = [player for player in question.decision.dealt if player != question.decision.player]
    start, end = (
        unblocked_deals(list(question.street.reach_after(line)[others]))[question.hand]
        for line in (before, after)
    )
    return min(float(end / start), 1.0) if start else None


def _after_call(question: MultiwayQuestion) -> str:
    called = question.situation.play(CALL)
    if called.phase is not Phase.ACT:
        return "nobody is left to raise behind you, but a call has to beat two hands"
    folds, calls = (chance_of_replies(question, called.line, (*called.line, reply)) for reply in (FOLD, CALL))
    words = f"{called.name} is still to act behind you"
    if folds is None or calls is None:
        return words
    raises = f" and raises {percent(1 - folds - calls)}" if len(called.actions) > 2 else ""
    return f"{words}, and after your call also calls {percent(calls)} of the time{raises}"


def _after_check(question: MultiwayQuestion) -> str:
    checked, behind = _all(question.situation.play(CHECK), CHECK)
    if not behind:
        return "nobody is behind you, so a check ends this betting; a bet has to get past two hands"
    free = chance_of_replies(question, (*question.situation.line, CHECK), checked.line)
    words = f"{' and '.join(behind)} {'are' if len(behind) > 1 else 'is'} still to act behind you"
    if free is None:
        return words
    return f"{words}, and after your check there is a bet {percent(1 - free)} of the time"


def _after_bet(question: MultiwayQuestion, bet: Action, unit: Unit) -> str:
    situation = question.situation
    made = situation.play(bet)
    folded, rivals = _all(made, FOLD)
    through = chance_of_replies(question, made.line, folded.line)
    if through is None or not rivals:
        return ""
    noun = action_noun(situation, bet, unit)
    if folded.phase is not Phase.FOLDED:
        return f"{noun} makes {rivals[0]} fold {percent(through)} of the time, but one player is all-in"
    first = percent(chance_of_replies(question, made.line, (*made.line, FOLD)) or 0.0)
    risked = min(bet.amount, situation.betting.effective) - situation.betting.bets[situation.player]
    words = (
        f"{noun} has to get past two players: {rivals[0]}, with {rivals[1]} behind, folds {first} of the"
        f" time, and both fold {percent(through)}"
    )
    needed = percent(folds_needed(risked, situation.pot))
    return f"{words}, where a pure bluff needs {needed}" if question.equity < 1 / 3 else words


def _all(situation: MultiwaySituation, action: Action) -> tuple[MultiwaySituation, list[str]]:
    """Everyone who is still to act takes this action. Gives where that ends, and their names."""
    names = []
    while situation.phase is Phase.ACT:
        names.append(situation.name)
        situation = situation.play(action)
    return situation, names
