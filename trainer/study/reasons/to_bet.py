"""Why a bet or raise is right: for value, for protection, or as a bluff; and why one size beats another."""

from trainer.poker.actions import Move
from trainer.poker.hand_classes import HandClass
from trainer.study.feedback import Option
from trainer.study.reasons.context import has_live_draws, outs_words, shown_weakness, value_plan
from trainer.study.reasons.figures import HandFigures, Reply, part
from trainer.study.reasons.thought import BoardSign, Thought, in_ten, only, times
from trainer.wording.actions import percent

VALUE = 0.5  # a bet is for value if over this share of the hands that go on are worse
CLEAR_VALUE = 0.505  # so that it never reads as half
THIN_UP_TO, MONSTER = 0.65, 0.9
WEAK = 0.35  # a hand that is ahead less often than this has little to protect
HOPELESS = 0.08
FRAGILE = 0.08  # how often the hands that fold would have gone ahead on the next card
BLUFF_FOLDS = 0.15  # of the better hands
SMALL_BET = 0.4  # in pots
TELLING_GAP = 0.08  # between two sizes, in a share of a range


def why_bet(figures: HandFigures, bet: Option) -> Thought | None:
    reply = figures.reply(bet)
    if reply is None:
        return _without_replies(figures, bet)
    if is_value(figures, reply):
        return _value(figures, bet, reply)
    sound_draw = figures.drawing and not figures.next_cards.completes_weakly
    if sound_draw and figures.ahead < VALUE and reply.better_folded >= BLUFF_FOLDS:
        return _semi_bluff(figures, bet, reply)
    plain = figures.made > HandClass.SECOND_PAIR or figures.ahead < HOPELESS  # else it is no beginner's bluff
    if figures.ahead < WEAK and plain and reply.better_folded >= BLUFF_FOLDS:
        return _bluff(figures, bet, reply)
    if figures.draw.strong:
        return None
    if figures.ahead >= WEAK and figures.outdrawn_by(reply.folding * figures.beaten) >= FRAGILE:
        return _protection(figures, bet, reply)
    return _blocking(figures, bet, reply)


def why_this_size(figures: HandFigures, best: Option, chosen: Option) -> Thought | None:
    good, bad = figures.reply(best), figures.reply(chosen)
    if good is None or bad is None:
        return None
    verb, sizes = _verb(best), (_size(figures, best), _size(figures, chosen))
    if is_value(figures, good) or figures.ahead >= VALUE:
        larger = best.amount > chosen.amount
        return (_more_value if larger else _keep_them_in)(figures, best, chosen, good, bad)
    if best.amount < chosen.amount:
        return _cheaper_bluff(figures, best, chosen, good, bad)
    if good.better_folded - bad.better_folded < TELLING_GAP:
        return None
    why = (
        f"Of the hands that beat you, {in_ten(good.better_folded)} fold to {sizes[0]}, and "
        f"{only(bad.better_folded, 1)} to {sizes[1]}."
    )
    return Thought(
        "big bluff", f"{verb} bigger: a bluff has to be large enough to make better hands fold.", why
    )


def _cheaper_bluff(
    figures: HandFigures, best: Option, chosen: Option, good: Reply, bad: Reply
) -> Thought | None:
    needs = figures.folds_needed(best), figures.folds_needed(chosen)
    if bad.folds >= needs[1] or good.folds - needs[0] <= bad.folds - needs[1]:
        return None
    why = (
        f"To pay at once, {_size(figures, chosen)} needs {percent(needs[1])} folds "
        f"and gets {percent(bad.folds)}; "
        f"{_size(figures, best)} needs only {percent(needs[0])} and gets {percent(good.folds)}."
    )
    outs = outs_words(figures, good.better_staying)
    headline = f"{_verb(best)} smaller: the bigger a bluff, the more often it has to work."
    return Thought("cheap bluff", headline, why, f"If better hands call, {outs}." if outs else "")


def is_value(figures: HandFigures, reply: Reply) -> bool:
    equity = figures.scene.equity
    return reply.worse_of_staying >= CLEAR_VALUE and (
        equity is None or equity >= 1 / (1 + len(figures.ranges))
    )


def _verb(bet: Option) -> str:
    return str(bet.move).capitalize()


def _size(figures: HandFigures, bet: Option) -> str:
    return figures.money(bet.amount)


def _all_in(figures: HandFigures, bet: Option) -> bool:
    return bet.amount >= figures.scene.behind


def _paid_by(figures: HandFigures, bet: Option, reply: Reply) -> str:
    tied = 1 - reply.worse_of_staying - part(reply.better_staying, reply.staying)
    ties = f", and tie with {in_ten(tied)}" * (tied >= 0.15)
    beaten = (percent if 0.45 <= reply.worse_of_staying < 0.55 else in_ten)(reply.worse_of_staying)
    return (
        f"Of the hands that go on against {_size(figures, bet)}, you beat {beaten}"
        f"{figures.aside(reply.worse_staying)}{ties}."
    )


def _value(figures: HandFigures, bet: Option, reply: Reply) -> Thought:
    why = _paid_by(figures, bet, reply)
    plan = "" if _all_in(figures, bet) else value_plan(figures, reply.staying)
    if bet.move is Move.RAISE:
        headline = "Raise for value: they like their hand enough to pay more, and yours is usually better."
        if has_live_draws(figures):
            headline = "Raise for value: make their worse hands and draws pay before the next card comes."
        return Thought("value raise", headline, why, plan, BoardSign.WET)
    why = f"{shown_weakness(figures)} {why}".strip()
    if has_live_draws(figures):
        headline = "Bet for value: this board gives worse hands many reasons to call."
        return Thought("value", headline, why, plan, BoardSign.WET)
    if reply.worse_of_staying < THIN_UP_TO and figures.made < HandClass.OVERPAIR:
        headline = "Bet for value: better hands are possible, but more of the hands that call are worse."
        return Thought("value", headline, why, plan, BoardSign.DANGER)
    if reply.worse_of_staying < THIN_UP_TO and figures.ahead >= MONSTER and not figures.on_river:
        headline = "Bet while you are ahead: worse hands pay to see the next card, or give up their chance."
        return Thought("value", headline, why, plan)
    if reply.worse_of_staying < THIN_UP_TO:
        headline = "Bet for thin value: you need not be sure, only ahead of most of the hands that call."
        return Thought("thin value", headline, why, plan, BoardSign.BLANK)
    if figures.on_river:
        headline = "Bet for value: the river is your last chance to be paid by worse hands."
        if not figures.scene.last_to_act and (bets := figures.bets_if_checked_to) is not None and bets < 0.5:
            headline = "Bet your good hand yourself: do not count on them to bet it for you."
            why += f" If you check, they check too {times(1 - bets)}."
        return Thought("river value", headline, why, "", BoardSign.BLANK)
    if reply.worse_of_staying >= MONSTER:
        headline = "Build the pot: with a hand this far ahead, each bet now makes the next one larger."
        return Thought("build", headline, why, plan, BoardSign.DRY)
    headline = "Bet for value: when most of the hands that call are worse, make them pay."
    return Thought("value", headline, why, plan, BoardSign.BLANK)


def _folding_out(figures: HandFigures, bet: Option, reply: Reply) -> str:
    share, names = in_ten(reply.better_folded), figures.named(reply.better_folding)
    folders = f" The ones that fold: {names}." if names else ""
    which = "A raise to" if bet.move is Move.RAISE else "A bet of"
    return f"{which} {_size(figures, bet)} folds out {share} of the hands that beat you.{folders}"


def _semi_bluff(figures: HandFigures, bet: Option, reply: Reply) -> Thought:
    outs = outs_words(figures, reply.better_staying)
    return Thought(
        "semi-bluff",
        f"{_verb(bet)} your draw: it can win now if they fold, or later if it hits.",
        _folding_out(figures, bet, reply),
        f"If better hands call, {outs}." if outs else "",
    )


def _bluff(figures: HandFigures, bet: Option, reply: Reply) -> Thought:
    why = f"{shown_weakness(figures)} {_folding_out(figures, bet, reply)}".strip()
    if figures.showdown < HOPELESS and reply.folds >= (needed := figures.folds_needed(bet)):
        why += f" In all they fold {percent(reply.folds)} of the time, and it needs {percent(needed)}."
    if bet.move is Move.RAISE:
        return Thought("bluff raise", "Raise as a bluff: much of what they bet cannot stand a raise.", why)
    if figures.on_river:
        headline = "Bluff with a hand that cannot win a showdown: a bet is its only real chance."
        if figures.showdown >= 0.15:
            headline = (
                "Turn this hand into a bluff: it wins more by folding out better hands than by showing down."
            )
        return Thought(
            "river bluff", headline, f"{why} After a check you would win {times(figures.showdown)}."
        )
    outs = outs_words(figures, reply.better_staying)
    plan = (
        f"If better hands call, {outs}." if outs else "If they call, you are behind with little to hope for."
    )
    headline = "Bet as a bluff: with little to show down, your best chance is to fold out better hands."
    return Thought("bluff", headline, why, plan, BoardSign.MISSED)


def _protection(figures: HandFigures, bet: Option, reply: Reply) -> Thought:
    folding = reply.folding * figures.beaten
    why = (
        f"You are ahead {times(figures.ahead)}. The worse hands that fold{figures.aside(folding)} would "
        f"overtake you on {percent(figures.outdrawn_by(folding))} of {figures.next_street}s."
    )
    plan = f"If they go on, you beat {only(reply.worse_of_staying, 0.5)} of those hands, so slow down."
    headline = f"{_verb(bet)} to protect a hand that is often best now: do not let worse ones draw for free."
    plan *= not _all_in(figures, bet) and reply.worse_of_staying < WEAK
    return Thought("protection", headline, why, plan, BoardSign.WET)


def _blocking(figures: HandFigures, bet: Option, reply: Reply) -> Thought | None:
    bets, small = figures.bets_if_checked_to, bet.amount <= SMALL_BET * figures.scene.pot
    if not (figures.on_river and small and bets and bets >= 0.25 and reply.worse_of_staying >= 0.25):
        return None
    why = (
        f"{_paid_by(figures, bet, reply)} If you check, they bet {times(bets)}, at a size of their choosing."
    )
    return Thought("block", "Bet small to set your own price with a middling hand.", why)


def _without_replies(figures: HandFigures, bet: Option) -> Thought | None:
    if figures.ahead >= 0.6:
        why = f"You have the best hand {times(figures.ahead)}; they hold {figures.named(figures.worse)}."
        headline = f"{_verb(bet)} for value: when you are usually ahead, make worse hands pay."
        return Thought("value", headline, why, value_plan(figures, figures.opposing), BoardSign.WET)
    if figures.draw.strong and (outs := outs_words(figures, figures.better)):
        headline = f"{_verb(bet)} your draw: it can win now if they fold, or later if it hits."
        return Thought("semi-bluff", headline, f"Better hands are out {times(figures.behind)}, but {outs}.")
    return None


def _more_value(
    figures: HandFigures, best: Option, chosen: Option, good: Reply, bad: Reply
) -> Thought | None:
    paying, cheaply = float(good.worse_staying.sum()), float(bad.worse_staying.sum())
    if paying * best.amount <= cheaply * chosen.amount or not is_value(figures, good):
        return None
    why = (
        f"Worse hands{figures.aside(good.worse_staying)} pay {_size(figures, best)} {percent(paying)} of the "
        f"time, and {_size(figures, chosen)} {percent(cheaply)} of the time."
    )
    headline = f"{_verb(best)} bigger with a strong hand: the larger calls make up for the extra folds."
    plan = "" if _all_in(figures, best) else value_plan(figures, good.staying)
    return Thought("more value", headline, why, plan, BoardSign.WET)


def _keep_them_in(
    figures: HandFigures, best: Option, chosen: Option, good: Reply, bad: Reply
) -> Thought | None:
    paying, driven = float(good.worse_staying.sum()), float(bad.worse_staying.sum())
    beaten = part(bad.better_staying, bad.staying)
    if beaten >= WEAK and bad.worse_of_staying < min(0.6, good.worse_of_staying - 2 * TELLING_GAP):
        beating = f"{in_ten(beaten)} beat you{figures.aside(bad.better_staying)}"
        why = (
            f"{_paid_by(figures, best, good)} Of those that go on against "
            f"{_size(figures, chosen)}, {beating}."
        )
        headline = (
            f"{_verb(best)} smaller: a large size loses a lot to better hands, and worse ones fold to it."
        )
        return Thought("keep them in", headline, why)
    if paying - driven < TELLING_GAP or paying * best.amount <= driven * chosen.amount:
        return None
    why = (
        f"A worse hand{figures.aside(good.worse_staying)} pays {_size(figures, best)} "
        f"{percent(paying)} of the "
        f"time, but {_size(figures, chosen)} only {percent(driven)} of the time."
    )
    headline = f"{_verb(best)} smaller: too large a size chases away the hands that you beat."
    return Thought("keep them in", headline, why, value_plan(figures, good.staying), BoardSign.DRY)
