"""Sentences about putting chips in first: what a bet or raise achieves, or why it achieves too little."""

from trainer.poker.actions import CALL, CHECK, FOLD, Action
from trainer.study.reasons.facts import Facts, Reason, Reply
from trainer.wording.actions import percent, sentence

VALUE = 0.5  # a bet is for value if this share of the hands that go on are worse
THIN = 0.3  # and thin value from this share
BLUFF_FOLDS, PAIR_BLUFF_FOLDS, MANY_FOLDS = 0.03, 0.10, 0.25  # shares of the better hands that fold
OFTEN_RAISED = 0.08
FEW_FOLDS = 0.08


def why_bet(facts: Facts, reply: Reply) -> Reason:
    """What the bet or raise is for."""
    if _for_value(facts, reply):
        return _value(facts, reply)
    if facts.ahead < VALUE and reply.better_folded >= (PAIR_BLUFF_FOLDS if facts.paired else BLUFF_FOLDS):
        if facts.drawing:
            return _bluff(facts, reply, "a semi-bluff", ", and when called you can still hit your draw")
        return _bluff(facts, reply, "a bluff", "")
    return _thin(facts, reply) if facts.on_river or reply.folds < FEW_FOLDS else _protection(facts, reply)


def why_not_bet(facts: Facts, reply: Reply) -> Reason:
    """What is wrong with the bet or raise, for a hand that does better to check, call or fold."""
    exposed = facts.drawing and not facts.situation.to_call and reply.raises >= OFTEN_RAISED
    if exposed and (raised := against_a_raise(facts, reply, False)):
        return raised
    if _for_value(facts, reply):
        return _too_strong(facts, reply)
    would_bluff = reply.better_folded >= MANY_FOLDS and reply.worse_of_staying < THIN
    if (facts.paired or facts.ahead >= THIN) and not would_bluff:
        return _middling(facts, reply)
    return _poor_bluff(facts, reply)


def why_not_size(facts: Facts, chosen: Reply, best: Reply) -> Reason:
    """One size beside a better one."""
    nouns = facts.noun(chosen.action), facts.noun(best.action)
    if not _for_value(facts, best):
        figures = {"folds": chosen.folds, "best_folds": best.folds}
        fault = "risks too much: it" if chosen.action > best.action else "is cheaper, but"
        words = (
            f"{nouns[0]} {fault} wins the pot at once {percent(chosen.folds)} of the time, "
            f"against {percent(best.folds)} for {nouns[1]}"
        )
        return Reason("size", sentence(words), figures, chosen.action)
    paying, best_paying = float(chosen.worse_staying.sum()), float(best.worse_staying.sum())
    if chosen.action > best.action:
        words = (
            f"{nouns[0]} is too much for this hand: you are paid by a worse one {percent(paying)} of the "
            f"time, against {percent(best_paying)} with {nouns[1]}"
        )
        return Reason("size", sentence(words), {"paying": paying, "best_paying": best_paying}, chosen.action)
    paid, best_paid = (
        paying * chosen.decision.situation.to_call,
        best_paying * best.decision.situation.to_call,
    )
    if paid >= best_paid:
        return why_not_wait(facts, chosen.action)
    words = (
        f"{nouns[0]} charges too little: worse hands pay it {facts.unit.text(paid)} on average, against "
        f"{facts.unit.text(best_paid)} for {nouns[1]}"
    )
    return Reason("size", sentence(words), {"paid": paid, "best_paid": best_paid}, chosen.action)


def against_a_raise(facts: Facts, reply: Reply, standing: bool) -> Reason | None:
    """Whether a draw can stand a raise; None unless the answer is the one asked for."""
    stays = reply.stays_against_raise
    if stays is None or reply.raises < 0.03 or (stays >= 0.5) != standing:
        return None
    figures = {"raises": reply.raises, "stays": stays}
    if standing:
        words = f"this draw can stand a raise: it meets one {percent(reply.raises)} of the time, and plays on"
    else:
        words = (
            f"this draw cannot stand a raise: {facts.noun(reply.action)} is raised {percent(reply.raises)} "
            "of the time, and then you have to give it up"
        )
    return Reason("raise", sentence(words), figures, reply.action)


def why_not_wait(facts: Facts, action: Action) -> Reason:
    """What holding back leaves on the table, for a hand that should put in more."""
    cost = float(facts.question.evs.max()) - facts.ev(action)
    figures = {"cost": cost}
    words = (
        f"{'just calling' if action == CALL else facts.noun(action)} is worth {facts.unit.text(cost)} less"
    )
    bets = facts.bets_when_checked_to() if action == CHECK else None
    if action == FOLD:
        words = f"folding throws away a hand that is worth {facts.unit.text(cost)} here"
    elif bets is not None and bets < 0.5 and facts.ahead >= VALUE:
        figures["checks_behind"] = 1 - bets
        words += f": they would check behind {percent(1 - bets)} of the time"
        words += ", and pay nothing" if facts.on_river else ", and see a free card"
    elif action == CHECK and facts.on_river and facts.ahead < 0.25:
        words += ", as this hand seldom wins a showdown"
    elif action == CHECK and bets is None and not facts.on_river and facts.question.player:
        protects = facts.paired or facts.ahead >= VALUE  # a bluff is glad of a free card itself
        words += (
            ", and gives them a free card" if protects else ": it passes up the chance to win the pot now"
        )
    return Reason("waiting", sentence(words), figures, action)


def _for_value(facts: Facts, reply: Reply) -> bool:
    return reply.worse_of_staying >= VALUE and facts.question.equity >= VALUE


def _value(facts: Facts, reply: Reply) -> Reason:
    words = (
        f"{facts.noun(reply.action)} is for value: they go on {percent(1 - reply.folds)} of the time, and "
        f"{percent(reply.worse_of_staying)} of those hands are worse than yours"
        f"{facts.aside(reply.worse_staying, draws_too=True)}"
    )
    figures = {"continues": 1 - reply.folds, "worse_of_staying": reply.worse_of_staying}
    return Reason("value", sentence(words), figures, reply.action)


def _bluff(facts: Facts, reply: Reply, name: str, ending: str) -> Reason:
    words = (
        f"{facts.noun(reply.action)} is {name}: it folds out {percent(reply.better_folded)} of the hands "
        f"that beat you{facts.aside(reply.better_folding)}{ending}"
    )
    return Reason("bluff", sentence(words), {"better_folded": reply.better_folded}, reply.action)


def _protection(facts: Facts, reply: Reply) -> Reason:
    figures, noun = {"folds": reply.folds, "denied": reply.denied}, facts.noun(reply.action)
    denial = (
        f"they fold {percent(reply.folds)} of the time{facts.aside(reply.folding)}, giving up "
        f"{percent(reply.denied)} equity against your betting range"
    )
    if reply.worse_of_staying >= THIN:
        figures["worse_of_staying"] = reply.worse_of_staying
        words = (
            f"{noun} is for thin value and equity denial: {percent(reply.worse_of_staying)} of the hands "
            f"that go on are worse, and {denial}"
        )
    else:
        words = f"{noun} is for equity denial: {denial}"
        words += "; if they call, you have your draw as well" if facts.drawing else ""
    return Reason("denial", sentence(words), figures, reply.action)


def _thin(facts: Facts, reply: Reply) -> Reason:
    figures = {"worse_of_staying": reply.worse_of_staying}
    words = (
        f"{facts.noun(reply.action)} is thin: {percent(reply.worse_of_staying)} of the hands that go on are "
        f"worse than yours{facts.aside(reply.worse_staying, draws_too=True)}"
    )
    if (bets := facts.bets_when_checked_to()) is not None and bets >= 0.2:
        figures["bets"] = bets
        link = "and" if facts.situation.is_all_in(reply.action) else "but you set the price, where"
        words += f", {link} a check meets a bet {percent(bets)} of the time"
    return Reason("thin", sentence(words), figures, reply.action)


def _too_strong(facts: Facts, reply: Reply) -> Reason:
    noun, lost = facts.noun(reply.action), float(facts.worse.sum() - reply.worse_staying.sum())
    bets = facts.bets_when_checked_to()
    if bets is not None and bets >= 0.25:
        words = (
            f"checking lets them do the betting, as they will {percent(bets)} of the time; {noun} would "
            f"drive out a worse hand {percent(lost)} of the time"
        )
        return Reason("trap", sentence(words), {"bets": bets, "worse_folding": lost}, reply.action)
    figures = {"worse_folding": lost}
    words = f"{noun} would drive out a hand that you already beat {percent(lost)} of the time"
    if reply.raises >= OFTEN_RAISED:
        figures["raises"] = reply.raises
        words += f", and run into a raise {percent(reply.raises)} of the time"
    return Reason("keep_in", sentence(words), figures, reply.action)


def _middling(facts: Facts, reply: Reply) -> Reason:
    better = "no better hand folds"
    if reply.better_folded >= 0.005:
        few = "only " if reply.better_folded < MANY_FOLDS else ""
        better = f"{few}{percent(reply.better_folded)} of the better hands fold"
    worse = "no worse hand calls"
    if reply.worse_of_staying >= 0.005:
        few = "only " if reply.worse_of_staying < THIN else ""
        worse = f"{few}{percent(reply.worse_of_staying)} of the hands that go on are worse"
    fault = "would be too thin" if reply.worse_of_staying >= THIN else "would gain little"
    if facts.question.grade(reply.action).correct:
        fault = "is worth about the same as holding back"
    words = f"{facts.noun(reply.action)} {fault}: {worse}, and {better}"
    figures = {"worse_of_staying": reply.worse_of_staying, "better_folded": reply.better_folded}
    return Reason("middling", sentence(words), figures, reply.action)


def _poor_bluff(facts: Facts, reply: Reply) -> Reason:
    noun = facts.noun(reply.action)
    opening = f"as a bluff, {noun} would"
    if facts.ahead >= THIN:
        opening = f"{noun} would turn this hand into a bluff: it would"
    figures = {"folds": reply.folds}
    if facts.question.grade(reply.action).correct:
        words = f"{opening} get {percent(reply.folds)} folds, which is worth about the same as holding back"
    elif reply.folds < reply.folds_needed - 0.005:
        figures["folds_needed"] = reply.folds_needed
        words = (
            f"{opening} need {percent(reply.folds_needed)} folds to pay for itself at once, "
            f"and gets {percent(reply.folds)}"
        )
    else:
        waiting = max(facts.ev(action) for action in facts.question.actions if not action.aggressive)
        figures |= {"ev": facts.ev(reply.action), "waiting_ev": waiting}
        words = (
            f"{opening} get {percent(reply.folds)} folds, but is worth {facts.unit.text(figures['ev'])} "
            f"in all, against {facts.unit.text(waiting)} for holding back"
        )
    return Reason("poor_bluff", sentence(words), figures, reply.action)
