"""Sentences about facing a bet: the price, and why to pay it or not."""

from trainer.poker.actions import CALL
from trainer.poker.hand_groups import describe_hand
from trainer.study.grading import CORRECT_LOSS
from trainer.study.reasons.facts import TELLING_TIES, Facts, Reason
from trainer.wording.actions import percent, sentence


def the_price(facts: Facts) -> Reason:
    """The hand and its equity, beside the pot odds."""
    situation, equity = facts.situation, facts.question.equity
    figures = {"equity": equity, "to_call": situation.to_call, "pot": situation.pot, "price": facts.price}
    words = (
        f"you have {describe_hand(facts.board, facts.question.hand)} ({percent(equity)} equity); "
        f"the pot odds, {facts.unit.text(situation.to_call)} to win {facts.unit.text(situation.pot)}, "
        f"ask for {percent(facts.price)}"
    )
    if percent(facts.raked_price) != percent(facts.price):
        figures["raked_price"] = facts.raked_price
        words += f" ({percent(facts.raked_price)} after rake)"
    return Reason("price", sentence(words), figures)


def why_call(facts: Facts) -> Reason:
    ev = facts.ev(CALL)
    if _is_toss_up(facts):
        return _toss_up(facts)
    earns = f"a call earns {facts.unit.text(ev)} on average"
    if facts.question.equity < facts.raked_price and not facts.on_river:
        words = f"that is short of the price, but later betting makes up for it (implied odds): {earns}"
        return Reason("implied", sentence(words), {"ev": ev}, CALL)
    if facts.ahead < facts.price and facts.better.sum() >= 0.5 and not facts.on_river:
        words = f"you are usually behind now, but you improve often enough for this price: {earns}"
        return Reason("improving", sentence(words), {"ev": ev, "ahead": facts.ahead}, CALL)
    if facts.ahead < facts.price:
        words = f"you tie with {percent(facts.ties)} of the hands that bet this way, so {earns}"
        return Reason("split", sentence(words), {"ev": ev, "ties": facts.ties}, CALL)
    figures = {"ev": ev, "ahead": facts.ahead}
    words = (
        f"you {'beat' if facts.on_river else 'are ahead of'} {percent(facts.ahead)} of the hands that bet "
        f"this way{facts.aside(facts.worse, draws_too=True)}"
    )
    if facts.on_river and facts.ties >= TELLING_TIES:
        figures["ties"] = facts.ties
        words += f" and tie with {percent(facts.ties)}"
    return Reason("call", sentence(f"{words}, and {earns}"), figures, CALL)


def why_not_call(facts: Facts) -> Reason:
    situation, equity, ev = facts.situation, facts.question.equity, facts.ev(CALL)
    if _is_toss_up(facts):
        return _toss_up(facts)
    if ev > 0:  # the solve folds a hand that its own EVs would call with
        return why_call(facts)
    loses = f"a call loses {facts.unit.text(-ev)} on average"
    if equity > facts.raked_price and not facts.on_river:
        kept = max(ev + situation.to_call, 0.0) / (situation.pot + situation.to_call)
        words = (
            f"the price looks right, but with more betting to come this hand collects only {percent(kept)} "
            f"of the pot (poor equity realisation), so {loses}"
        )
        return Reason("realisation", sentence(words), {"loss": -ev, "kept": kept}, CALL)
    behind = float(facts.better.sum())
    words = (
        f"you {'lose to' if facts.on_river else 'are behind'} {percent(behind)} of the hands that bet this "
        f"way{facts.aside(facts.better)}, and {loses}"
    )
    return Reason("fold", sentence(words), {"loss": -ev, "behind": behind}, CALL)


def _is_toss_up(facts: Facts) -> bool:
    return abs(facts.ev(CALL)) <= CORRECT_LOSS / 100 * facts.situation.pot


def _toss_up(facts: Facts) -> Reason:
    words = "their bet makes this hand indifferent: a call is worth about the same as a fold"
    return Reason("toss_up", sentence(words), {"ev": facts.ev(CALL)}, CALL)
