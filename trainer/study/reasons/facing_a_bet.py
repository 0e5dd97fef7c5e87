"""Why to fold to a bet, and why to call it."""

from trainer.poker.actions import Move, Street
from trainer.poker.hand_classes import HandClass
from trainer.study.feedback import Option
from trainer.study.reasons.context import outs_words, their_actions, threat_plan
from trainer.study.reasons.figures import HandFigures
from trainer.study.reasons.thought import BoardSign, Thought, in_ten, only, times
from trainer.study.reasons.to_bet import HOPELESS, is_value
from trainer.wording.actions import capitalised, percent

SMALL_BET = 0.4  # in pots
SOME_TIES = 0.1
OVERTAKEN = 0.45  # the equity under which a hand that is ahead now is no favourite
SOMETIMES_AHEAD, AHEAD, FAR_AHEAD = 0.2, 0.55, 0.85


def why_fold(figures: HandFigures) -> Thought | None:
    equity, price = _equity(figures), figures.price
    beaten = _they(figures, f"{in_ten(float(figures.better.sum()))} beat you{figures.aside(figures.better)}")
    if equity is not None and equity >= price and not figures.closing:
        headline = (
            "Fold: a fair price is not enough when more bets are coming and your hand cannot stand them."
        )
        if figures.showdown >= AHEAD:
            return None
        plan = (
            f"The call needs {percent(price)}, and you would win {percent(equity)} if the rest were free. "
            "But they will often bet again, and you would have to fold or pay more."
        )
        return Thought("more to come", headline, beaten, plan, BoardSign.DANGER)
    if equity is not None and equity >= price:
        return None
    if figures.drawing and not figures.paired:
        outs = outs_words(figures, figures.better)
        headline = "Fold: a draw is worth a call only at the right price, and this one is too dear."
        if not figures.on_river and figures.next_cards.behind_once_completed(figures.better) >= 0.5:
            headline, outs = "Fold: do not chase a draw that mostly loses even when it comes in.", ""
        plan = f"{capitalised(outs)}. " * bool(outs) + _price(figures, equity)
        return Thought("dear draw", headline, beaten, plan, BoardSign.DANGER)
    if figures.showdown >= price and equity is None:
        return None
    return Thought(
        "fold", _fold_headline(figures), f"{beaten} {_price(figures, equity)}", "", BoardSign.DANGER
    )


def why_call(figures: HandFigures, folded: bool = False) -> Thought | None:
    equity, price = _equity(figures), figures.price
    ties = f" and tie with {in_ten(figures.ties)}" * (figures.ties >= SOME_TIES)
    worse = f"{in_ten(float(figures.worse.sum()))}{figures.aside(figures.worse)}"
    beats = _they(figures, f"you beat {worse}{ties}")
    if figures.ties >= 0.3:
        why = _they(figures, f"you tie with {in_ten(figures.ties)} and beat {in_ten(figures.ahead)}")
        headline = "Call when you often split the pot: a fold gives up your half."
        return Thought("split", headline, f"{why} {_price(figures, equity)}")
    raising = figures.scene.option(Move.RAISE)
    if figures.ahead >= FAR_AHEAD and raising and not folded:  # the only question is whether to raise
        return why_not_raise(figures, raising)
    if figures.ahead >= AHEAD and equity is not None and equity < OVERTAKEN:
        headline = "Call for the price: you are often ahead now, but many of their hands will overtake you."
        return Thought("price", headline, f"{beats} {_price(figures, equity)}", "", BoardSign.WET)
    if figures.ahead >= AHEAD:
        headline = "Call: a bet does not mean that you are beaten, and you are ahead of most of these."
        why = f"{beats} {_price(figures, equity)}"
        return Thought("ahead", headline, why, threat_plan(figures), BoardSign.MISSED | BoardSign.BLANK)
    if figures.drawing and figures.showdown < SOMETIMES_AHEAD:
        return _drawing_call(figures, equity)
    if figures.drawing and (equity or 0.0) >= price and (outs := outs_words(figures, figures.better)):
        headline = "Call: you are sometimes ahead already, and have a draw for when you are not."
        plan = _price(figures, equity)
        if figures.street is Street.FLOP and not figures.closing:
            plan += " The river may cost another bet, but you also win more when you hit."
        return Thought("two ways", headline, f"{beats} {capitalised(outs)}.", plan)
    if figures.showdown >= price or (equity or 0.0) >= price:
        headline = "Call: you need not win most of the time, only more often than the price asks."
        if _size(figures) <= SMALL_BET and not _raised(figures):
            headline = (
                "Call a small bet widely: at this price you can lose most of the time and still profit."
            )
        if (equity or 0.0) >= 0.5:
            headline = "Call: you win about half the time or more, which is far more than the price asks."
        outs = outs_words(figures, figures.better)
        plan = f"When you are behind, {outs}." if outs else ""
        return Thought("price", headline, f"{beats} {_price(figures, equity)}", plan, BoardSign.MISSED)
    return None


def why_not_raise(figures: HandFigures, raising: Option) -> Thought | None:
    """For a hand that should only call."""
    reply, size = figures.reply(raising), figures.money(raising.amount)
    if reply is None:
        return None
    if is_value(figures, reply):
        if figures.ahead < FAR_AHEAD or reply.folds < 0.35 or figures.on_river:
            return None
        why = (
            f"You beat {in_ten(figures.ahead)} of their hands, but they fold {times(reply.folds)} to {size}."
        )
        plan = f"Let them bet again on the {figures.next_street}."
        headline = "Just call with a very strong hand when a raise would end their bluffing."
        return Thought("slow play", headline, why, plan, BoardSign.DRY)
    if figures.drawing and figures.ahead < AHEAD and (figures.draw.strong or not figures.paired):
        if reply.better_folded >= 0.35 or not (outs := outs_words(figures, figures.better)):
            return None
        why = (
            f"Of the hands that beat you, {only(reply.better_folded)} fold to {size}. "
            f"A call is cheaper, and {outs}."
        )
        headline = "Just call with your draw: a raise makes it dearer, and too few better hands fold."
        return Thought("cheap draw", headline, why, _price(figures, _equity(figures)))
    if reply.better_folded >= 0.35 or figures.ahead - reply.worse_of_staying < 0.15:
        return None
    why = (
        f"You beat {in_ten(figures.ahead)} of the hands that bet, but {only(reply.worse_of_staying, 0.5)} of "
        f"those that go on against {size}."
    )
    headline = "Just call: a raise folds out the hands that you beat, and keeps the ones that beat you."
    return Thought("only call", headline, why, _price(figures, _equity(figures)))


def raise_fails(figures: HandFigures, raising: Option) -> str:
    """For a hand that should fold."""
    reply = figures.reply(raising)
    needed = figures.folds_needed(raising)
    if reply is None:
        return ""
    if reply.folds >= needed - 0.01:
        loss = -(raising.ev or 0.0)
        return f"A bluff raise folds out many hands, but too few: it loses {figures.money(loss)}." * (
            loss > 0
        )
    return (
        f"A raise is no way out: as a bluff it needs {percent(needed)} folds, and "
        f"gets {percent(reply.folds)}."
    )


def _drawing_call(figures: HandFigures, equity: float | None) -> Thought | None:
    """A call buys one card, unless it is all-in."""
    if not (outs := outs_words(figures, figures.better)):
        return None
    behind = _they(figures, f"{in_ten(float(figures.better.sum()))} beat you now, but {outs}")
    chance = float(figures.next_cards.completing.mean())
    if figures.closing or chance >= figures.price:
        if (equity or 0.0) < figures.price:
            return None
        others = figures.street is Street.TURN and (equity or 0.0) > chance + 0.05
        return Thought(
            "draw",
            "Call: your draw comes in often enough for this price.",
            behind,
            _price(figures, equity) + " That counts its other ways to win, such as a pair." * others,
        )
    if equity is not None and equity >= figures.price and figures.street is Street.TURN:
        plan = (
            f"{_price(figures, equity)} That counts the pairs that can win, and the times that you are ahead."
        )
        return Thought(
            "draw", "Call: your draw and your other chances together meet the price.", behind, plan
        )
    left = figures.money(figures.scene.behind - figures.scene.to_call)
    headline = "Call with a draw that can win much more when it hits (implied odds)."
    plan = (
        f"{_price(figures)} The draw alone falls short of that on one card, but there is "
        f"{left} more to win when it comes."
    )
    return Thought("implied odds", headline, behind, plan)


def _fold_headline(figures: HandFigures) -> str:
    one_pair = HandClass.OVERPAIR <= figures.made < HandClass.ACE_HIGH
    if figures.multiway and figures.paired:
        return "Fold: a bet into several players means more, and you have to beat them all."
    if _raised(figures) and one_pair:
        return "Fold: a raise says that one pair like yours is beaten."
    if one_pair and figures.ahead < HOPELESS:
        return "Fold: a pair is worth nothing when almost every hand that plays this way has more."
    if figures.made < HandClass.OVERPAIR:
        return "Fold: judge a hand by what they would bet this way, not by its name."
    if one_pair and _size(figures) > SMALL_BET:
        return "Fold: your pair beats too few of the hands that would bet this much."
    if one_pair:
        return "Fold: even a small bet is too dear when your pair so seldom wins."
    if figures.on_river:
        return "Fold: with no pair you beat too few hands, even counting their bluffs."
    return "Fold: with no pair and no real draw, do not pay to hope."


def _equity(figures: HandFigures) -> float | None:
    """With side pots, the share of all the chips that a last call takes home."""
    scene, call = figures.scene, figures.scene.option(Move.CALL)
    if figures.multiway and figures.closing and call and call.ev is not None:
        return min(1.0, max(0.0, call.ev + scene.to_call) / (scene.pot + scene.to_call - scene.rake))
    return figures.showdown if figures.on_river and figures.scene.equity is None else figures.scene.equity


def _raised(figures: HandFigures) -> bool:
    return Move.RAISE in figures.moves_now(figures.bettor)


def _size(figures: HandFigures) -> float:
    return figures.scene.to_call / (figures.scene.pot - figures.scene.to_call)


def _they(figures: HandFigures, words: str) -> str:
    told = their_actions(figures)
    return f"{told}. Of the hands that play this way, {words}." if told else f"Of their hands, {words}."


def _price(figures: HandFigures, equity: float | None = None) -> str:
    needs = (
        f"Calling {figures.money(figures.scene.to_call)} needs to win {percent(figures.price)} of the time"
    )
    needs += ", with the rake" * bool(figures.scene.rake)
    if equity is None:
        return f"{needs}."
    return f"{needs}; {'you win' if figures.on_river else 'by the river you would win'} {percent(equity)}."
