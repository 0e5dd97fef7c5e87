"""Why an action is right with three players, in sentences computed from the solution."""

from trainer.poker.actions import CALL, CHECK, FOLD, Action, Line
from trainer.poker.betting import Phase
from trainer.poker.formulas import folds_needed, price_of_call
from trainer.poker.hand_groups import describe_hand
from trainer.poker.multiway.dealing import unblocked_deals
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.study.grading import MIXED
from trainer.study.multiway.grading import MultiwayQuestion
from trainer.wording.actions import action_noun, percent, sentence
from trainer.wording.units import DOLLARS, Unit


def explain_multiway(
    question: MultiwayQuestion, action: Action | None = None, unit: Unit = DOLLARS
) -> tuple[str, ...]:
    """The hand and its price; what the other players do next; and what the actions earn."""
    played = action is not None and question.strategy[question.actions.index(action)] >= MIXED
    right = action if action is not None and played else question.best
    wrong = action if action is not None and not question.grade(action).correct else None
    bet = next((each for each in (right, wrong) if each is not None and each.aggressive), None)
    if bet is not None:
        others = _after_bet(question, bet, unit)
    else:
        others = _after_call(question) if question.situation.to_call else _after_check(question)
    parts = (_the_hand(question, unit), others, _earnings(question, right, wrong, unit))
    return tuple(sentence(words) for words in parts if words)


def chance_of_replies(question: MultiwayQuestion, before: Line, after: Line) -> float | None:
    """How often the opponents go on from one line to the other, given my cards; None if they never start."""
    others = [player for player in question.decision.dealt if player != question.decision.player]
    start, end = (
        unblocked_deals(list(question.street.reach_after(line)[others]))[question.hand]
        for line in (before, after)
    )
    return min(float(end / start), 1.0) if start else None


def _the_hand(question: MultiwayQuestion, unit: Unit) -> str:
    situation = question.situation
    rivals = [situation.spot.names[each] for each in situation.betting.left if each != situation.player]
    hand = describe_hand(situation.board, question.hand)
    words = f"you have {hand}, with {percent(question.equity)} equity against {' and '.join(rivals)}"
    if not situation.to_call:
        return f"{words} (an even share is {percent(1 / (len(rivals) + 1))})"
    paid, bets = situation.betting.bets[situation.player] + situation.to_call, situation.betting.bets
    middle = situation.pot - sum(max(bet - paid, 0) for bet in bets)
    price = percent(price_of_call(situation.to_call, middle))
    return (
        f"{words}; the pot odds, {unit.text(situation.to_call)} to win {unit.text(middle)}, ask for {price}"
    )


def _after_call(question: MultiwayQuestion) -> str:
    situation = question.situation
    called = situation.play(CALL)
    if called.phase is not Phase.ACT:
        if len(situation.betting.left) > 2:
            return "a call closes the action, so nobody can raise behind you, but you must beat two hands"
        return "a call closes the action, against one hand"
    folds, calls = (chance_of_replies(question, called.line, (*called.line, reply)) for reply in (FOLD, CALL))
    words = f"{called.name} is still to act behind you"
    if folds is None or calls is None:
        return words
    raises = f" and raises {percent(1 - folds - calls)}" if len(called.actions) > 2 else ""
    return (
        f"{words}: after your call, {called.name} also calls {percent(calls)} of the time{raises};"
        " with two to defend, each can fold more than one would alone"
    )


def _after_check(question: MultiwayQuestion) -> str:
    checked, behind = _all(question.situation.play(CHECK), CHECK)
    if not behind:
        rivals = "two hands" if len(question.situation.betting.left) > 2 else "one hand"
        return f"you are last to act, so a check ends the betting; a bet has to get past {rivals}"
    free = chance_of_replies(question, (*question.situation.line, CHECK), checked.line)
    words = f"{' and '.join(behind)} {'are' if len(behind) > 1 else 'is'} still to act behind you"
    return (
        words
        if free is None
        else f"{words}, and after your check there is a bet {percent(1 - free)} of the time"
    )


def _after_bet(question: MultiwayQuestion, bet: Action, unit: Unit) -> str:
    situation = question.situation
    made = situation.play(bet)
    folded, rivals = _all(made, FOLD)
    through = chance_of_replies(question, made.line, folded.line)
    if through is None or not rivals:
        return ""
    noun = action_noun(situation, bet, unit)
    if len(rivals) > 1:
        first = percent(chance_of_replies(question, made.line, (*made.line, FOLD)) or 0.0)
        words = (
            f"{noun} has to get past two players: {rivals[0]}, with {rivals[1]} behind, folds {first}"
            f" of the time, and both fold {percent(through)}"
        )
    else:
        words = f"{noun} makes {rivals[0]} fold {percent(through)} of the time"
    if folded.phase is not Phase.FOLDED:
        return f"{words}, and the player who is all-in cannot fold"
    risked = min(bet.amount, situation.betting.effective) - situation.betting.bets[situation.player]
    return f"{words}, where a pure bluff needs {percent(folds_needed(risked, situation.pot))}"


def _all(situation: MultiwaySituation, action: Action) -> tuple[MultiwaySituation, list[str]]:
    """Everyone who is still to act takes this action. Gives where that ends, and their names."""
    names = []
    while situation.phase is Phase.ACT:
        names.append(situation.name)
        situation = situation.play(action)
    return situation, names


def _earnings(question: MultiwayQuestion, right: Action, wrong: Action | None, unit: Unit) -> str:
    evs = dict(zip(question.actions, question.evs.tolist(), strict=True))
    other = wrong or max((each for each in evs if each != right), key=evs.__getitem__, default=None)
    if other is None:
        return ""

    def earns(action: Action) -> str:
        noun, ev = action_noun(question.situation, action, unit), evs[action]
        return (
            f"{noun} costs nothing more"
            if action == FOLD
            else f"{noun} {'earns' if ev >= 0 else 'loses'} {unit.text(abs(ev))}"
        )

    return f"on average {earns(right)}, and {earns(other)}"
