"""Why a check is right: a trap, a middling hand, a free card, or a bluff that would not work."""

from trainer.poker.actions import Move
from trainer.poker.hand_classes import HandClass
from trainer.study.feedback import Option
from trainer.study.reasons.context import MANY_DRAWS, outs_words, shown_strength
from trainer.study.reasons.figures import TRACE, HandFigures, Reply
from trainer.study.reasons.thought import BoardSign, Thought, in_ten, only, times
from trainer.study.reasons.to_bet import is_value
from trainer.wording.actions import percent

STRONG, MIDDLING, SOME_SHOWDOWN = 0.75, 0.4, 0.2  # how often the hand is ahead
UNTOUCHABLE = 0.88
OFTEN_TIED, SHORT = 0.25, 0.7  # a share of their hands, and a stack in pots
WORTH_SHOWING = 0.12  # of the pot, that a check must be worth
BETS_OFTEN = 0.4
FEW_BETTER_FOLD = 0.35


def why_check(figures: HandFigures, tempting: Option | None) -> Thought | None:
    """`tempting` is the bet that the user chose, if they did."""
    bet = tempting or figures.scene.option(Move.BET)
    reply = figures.reply(bet)
    if bet is None or reply is None:
        return _without_replies(figures)
    if is_value(figures, reply):
        return _too_strong(figures, bet, reply)
    if figures.drawing and not figures.paired:
        return _draw(figures, bet, reply)
    if figures.showdown >= SOME_SHOWDOWN or (figures.paired and reply.better_folded < FEW_BETTER_FOLD):
        return _middling(figures, bet, reply)
    return _no_bluff(figures, bet, reply)


def _too_strong(figures: HandFigures, bet: Option, reply: Reply) -> Thought | None:
    bets, size = figures.bets_if_checked_to, figures.money(bet.amount)
    if bets is not None and bets >= BETS_OFTEN and figures.ahead >= STRONG:
        who = "a strong opponent bets" if bet.frequency is not None else "they bet"
        why = f"If you check, {who} {times(bets)}. If you bet {size}, they fold {times(reply.folds)}."
        answer = "raise" if figures.on_river and figures.behind < TRACE else "call or raise"
        plan = f"When they bet, plan to {answer}: this is no check to give up."
        return Thought(
            "trap", "Check a very strong hand when they will often bet for you.", why, plan, BoardSign.DRY
        )
    safe = figures.ahead >= UNTOUCHABLE and figures.outdrawn_by(figures.worse) <= 0.05
    if reply.folds >= 0.45 and not figures.on_river and safe and figures.draws_behind.sum() < MANY_DRAWS:
        why = (
            f"They fold {times(reply.folds)} to {size}, and the next card seldom lets a worse hand past you."
        )
        headline = "Check when a bet would fold out too much, and a free card can hardly hurt you."
        return Thought(
            "slow play", headline, why, f"Look for value on the {figures.next_street}.", BoardSign.DRY
        )
    return None


def _middling(figures: HandFigures, bet: Option, reply: Reply) -> Thought | None:
    size, showdown = figures.money(bet.amount), figures.showdown
    if reply.worse_of_staying >= 0.45 or figures.ties >= OFTEN_TIED:
        return None
    beaten = f"Against {size}, you beat {only(reply.worse_of_staying, 0.5)} of the hands that go on"
    free = f"Check, and you win the showdown {times(showdown)} at no cost."
    free *= figures.on_river and figures.scene.last_to_act and showdown >= SOME_SHOWDOWN
    if reply.better_folded >= FEW_BETTER_FOLD:
        if showdown < SOME_SHOWDOWN or figures.check_value < WORTH_SHOWING:
            return _no_bluff(figures, bet, reply)
        headline = "Check: do not risk a lot on a bluff with a hand that can win without one."
        if showdown >= 0.6:
            headline = "Check: a hand that is usually ahead gains nothing from a bet that better hands call."
        why = f"{beaten}. You are ahead {times(figures.ahead)} already."
        return Thought("no need to bluff", headline, why, free, BoardSign.DANGER)
    beaten += f", and {only(reply.better_folded)} of the better hands fold."
    why = f"{shown_strength(figures)} {beaten}".strip()
    if figures.draw.strong and figures.made >= HandClass.OVERPAIR:
        headline = "Check a pair with a draw: mostly better hands call a bet, and you can win without one."
        outs = outs_words(figures, figures.better)
        return Thought("pair and draw", headline, why, f"When you are behind, {outs}." if outs else "")
    if (showdown < MIDDLING or figures.check_value < WORTH_SHOWING) and not free:
        headline = "Check: a bet gains little when few worse hands call and few better hands fold."
        return Thought("no purpose", headline, why, "", BoardSign.DANGER)
    plan = (
        free
        if figures.on_river
        else f"You are ahead {times(figures.ahead)} now, so aim for a cheap showdown."
    )
    if not figures.on_river and figures.scene.behind <= SHORT * figures.scene.pot:
        plan = f"You are ahead {times(figures.ahead)} now: a check keeps their worse hands in."
    if figures.made < HandClass.OVERPAIR:
        headline = "Check: judge a hand by what would call, not by its name. Here that mostly beats you."
        why += f" What beats you: {names}." if (names := figures.named(reply.better_staying)) else ""
        return Thought("middling", headline, why, plan)
    which = "a middling hand" if figures.paired else "a hand that can win unimproved"
    headline = f"Check {which}: a bet folds out what you beat, and is called by what beats you."
    return Thought("middling", headline, why, plan, BoardSign.DANGER)


def _draw(figures: HandFigures, bet: Option, reply: Reply) -> Thought | None:
    outs = outs_words(figures, figures.better)
    if not outs or reply.better_folded >= FEW_BETTER_FOLD:
        return None
    why = f"Of the hands that beat you, {only(reply.better_folded)} fold to {figures.money(bet.amount)}."
    if figures.scene.last_to_act:
        headline = "Take the free card: a draw gains little by betting when better hands will not fold."
        return Thought(
            "free card", headline, f"{shown_strength(figures)} {why}".strip(), f"For nothing, {outs}."
        )
    headline = "Check your draw: a bluff gains little when better hands will not fold."
    plan = f"If they bet, weigh the price: {outs}."
    return Thought("check a draw", headline, f"{shown_strength(figures)} {why}".strip(), plan)


def _no_bluff(figures: HandFigures, bet: Option, reply: Reply) -> Thought | None:
    needed, size = figures.folds_needed(bet), figures.money(bet.amount)
    if reply.folds < needed - 0.01:
        who = "everybody folds" if figures.multiway else "they fold"
        why = (
            f"A bluff of {size} has to work {percent(needed)} of the time, and {who} "
            f"{percent(reply.folds)} of the time."
        )
        headline = "Give up: a bluff pays only if enough hands can fold, and here too many will call."
        if figures.multiway:
            headline = "Do not bluff into a crowd: it takes just one of them to call."
        plan = "" if figures.scene.last_to_act else "If they bet, you can let it go."
        return Thought(
            "give up", headline, f"{shown_strength(figures)} {why}".strip(), plan, BoardSign.DANGER
        )
    return None


def _without_replies(figures: HandFigures) -> Thought | None:
    if figures.ahead >= 0.5:
        return None
    why = f"A better hand is out {times(figures.behind)}{figures.aside(figures.better)}."
    if figures.multiway:
        headline = "Check: against several players, it takes a strong hand or a strong draw to bet."
        return Thought("crowd", headline, why, "", BoardSign.DANGER)
    why += f" You beat {in_ten(figures.ahead)} of their hands."
    return Thought(
        "middling", "Check: this hand is not strong enough to bet for value.", why, "", BoardSign.DANGER
    )
