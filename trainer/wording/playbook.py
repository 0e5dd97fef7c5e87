"""A playbook's rules, and the one that applies to a hand, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.poker.actions import Move
from trainer.poker.cards import Combo
from trainer.poker.money import money_text
from trainer.poker.played.moment import Moment
from trainer.poker.situation import Situation
from trainer.poker.tiers import MADE_TIERS, Tier
from trainer.pool.layout import LARGEST_RAISE, LARGEST_THREE_BET
from trainer.strategies.playbook.plan import RAISE_TIMES
from trainer.strategies.playbook.price import Estimate
from trainer.strategies.playbook.rules import AXES, LARGE, SMALL, ChartRule, Play, Playbook, RaiseSizes, Rule
from trainer.strategies.playbook.strategy import NO_RULE, PlaybookStrategy, Ruling
from trainer.strategies.preflop.cases import Occasion
from trainer.strategies.preflop.chart_groups import group_of
from trainer.strategies.preflop.chart_keys import Facing
from trainer.strategies.preflop.families import hands_name

AGAINST_THE_MODEL = "Every figure is against this model of the players, and promises nothing at a real table."
TIERS = {
    Tier.MONSTER: "Three of a kind or better, made with your own cards.",
    Tier.TWO_PAIR: "Both of your cards are paired.",
    Tier.GOOD_PAIR: "An overpair, or top pair with one of the four best kickers.",
    Tier.MIDDLE_PAIR: "Top pair with a worse kicker, second pair, or a pocket pair between the two.",
    Tier.LOW_PAIR: "Any lower pair.",
    Tier.STRONG_DRAW: "A flush draw or a two-way straight draw, even with a middle or low pair.",
    Tier.WEAK_DRAW: "A gutshot, two overcards, or a flush draw with one low card.",
    Tier.NOTHING: "The rest. A pair on the board is nobody's.",
}
DROP = (
    "If one card beats you (the board has four of a suit, four to a straight, two pairs or trips), "
    "drop two groups, but not below a low pair."
)
DANGEROUS = "A board is dangerous with three of a suit, or four to a straight."
BET_SIZES = f"A bet or raise is small if it adds up to {SMALL:.0%} of the pot, and large above {LARGE:.0%}."
OTHERWISE = {
    False: "Take the first that fits; with none, check.",
    True: "Take the first that fits; with none, fold.",
}

_PLAYS = {
    Play.BET_TWO_THIRDS: "bet two thirds of the pot",
    Play.BET_THIRD: "bet a third of the pot",
    Play.RAISE: f"raise to {RAISE_TIMES:g} times the bet",
}
_CONDITIONS = {
    ("opponents", (0,)): "heads-up",
    ("opponents", (1,)): "multiway",
    ("position", (0,)): "with someone behind you",
    ("position", (1,)): "when you act last",
    ("last_round", (0,)): "if they bet the round before",
    ("last_round", (1,)): "if nobody bet the round before",
    ("last_round", (2,)): "if you bet the round before",
    ("last_round", (0, 1)): "unless you bet the round before",
    ("last_round", (1, 2)): "unless they bet the round before",
    ("last_round", (0, 2)): "if anyone bet the round before",
    ("board", (0,)): "on a safe board",
    ("board", (1,)): "on a dangerous board",
}
_FACINGS = {
    Facing.UNOPENED: "first in",
    Facing.LIMPERS: "after limpers",
    Facing.RAISE: "against a raise",
    Facing.LIMP_RAISED: "when your limp is raised",
    Facing.THREE_BET: "when you are in and face a three-bet",
    Facing.COLD_THREE_BET: "against a three-bet ahead of you",
    Facing.FOUR_BET: "against a four-bet",
}
_OCCASIONS = {
    Occasion.SMALL_RAISE: "if it is to {four} or less",
    Occasion.USUAL_RAISE: "if it is to over {four}, up to {six}",
    Occasion.LARGE_RAISE: "if it is to over {six}",
    Occasion.SMALL_RERAISE: "if it is to {fifteen} or less",
    Occasion.LARGE_RERAISE: "if it is to over {fifteen}",
    Occasion.FIRST_RAISE: "if it is really one very large raise",
    Occasion.AFTER_RAISER: "if you will act after the raiser",
    Occasion.BEFORE_RAISER: "if you will act before the raiser",
    Occasion.SHORT: "with {short} or less to play for",
    Occasion.DEEP: "with {deep} or more to play for",
}
_BLINDS = {"four": 4, "six": 6.5, "fifteen": 15, "short": 75, "deep": 150}


class RuleNote(NamedTuple):
    sentence: str
    move: Move


def rule_for(at: Moment | Situation, hand: Combo, strategy: PlaybookStrategy | None = None) -> RuleNote:
    """What the playbook does with the hand of the player to act, and by which rule."""
    strategy = strategy or PlaybookStrategy()
    ruling = strategy.ruling(at, hand)
    big_blind = (at.hand.big_blind if isinstance(at, Moment) else at.spot.big_blind) or 2.0
    return RuleNote(ruling_text(strategy.playbook, ruling, big_blind), ruling.action.move)


def ruling_text(playbook: Playbook, ruling: Ruling, big_blind: float) -> str:
    move, held = ruling.action.move, "" if ruling.tier is None else f"You have {tier_phrase(ruling.tier)}. "
    if ruling.number != NO_RULE:
        rule = playbook.numbered[ruling.number]
        name, text = rule_name(rule).lower(), _lowered(rule_text(rule, big_blind))
        held_back = (
            move is Move.CALL and (rule.play.move if isinstance(rule, Rule) else rule.move) is Move.RAISE
        )
        return f"{held}Playbook rule {ruling.number}, {name}: {text}" + " Here you can only call." * held_back
    if ruling.chart:
        key = ruling.chart.key
        said = key.moves.get(move, str(move)).lower()
        return f"The playbook's chart “{group_of(key).title}” says {said}."
    if move is Move.CALL:
        return "Nothing beats your hand, so the playbook never folds it."
    verb = "bets" if move is Move.CHECK else "goes on with"
    return f"{held}No rule of the playbook {verb} that here, so it {move!s}s."


def tier_phrase(tier: Tier) -> str:
    return str(tier) if tier in (Tier.NOTHING, Tier.TWO_PAIR) else f"a {tier!s}"


def rule_name(rule: Rule | ChartRule) -> str:
    if isinstance(rule, ChartRule):
        return (
            "Tighten up"
            if rule.move < rule.instead_of
            else "Loosen up"
            if rule.instead_of is Move.FOLD
            else "Push"
        )
    weakest, move = min(rule.tiers), rule.play.move
    if move is Move.BET and weakest >= Tier.LOW_PAIR:
        return (
            "Big value"
            if rule.play is Play.BET_POT
            else "Value"
            if weakest >= Tier.GOOD_PAIR
            else "Thin value"
        )
    if move is Move.BET:
        return (
            "Steal"
            if weakest is Tier.NOTHING
            else "Value and draws"
            if max(rule.tiers) >= Tier.LOW_PAIR
            else "Semi-bluff"
        )
    if move is Move.RAISE:
        return "Value raise" if weakest >= Tier.LOW_PAIR else "Pressure"
    if move is Move.CALL:
        return "Cheap call" if rule.conditions.get("size") == (0,) else "Call"
    return "Hold back" if move is Move.CHECK else "Let go"


def rule_text(rule: Rule | ChartRule, big_blind: float) -> str:
    """One sentence: when, and then what."""
    if isinstance(rule, ChartRule):
        amounts = {name: money_text(count * big_blind) for name, count in _BLINDS.items()}
        when = [_FACINGS[rule.facing], _OCCASIONS.get(rule.when, f"with {rule.when}").format(**amounts)]
        unraised = rule.facing in (Facing.UNOPENED, Facing.LIMPERS)
        new, old = (
            "limp" if unraised and each is Move.CALL else str(each) for each in (rule.move, rule.instead_of)
        )
        what = f"{new} with {hands_name(rule.hands)} where the chart {old}s"
    else:
        when, what = (
            conditions_text(rule),
            f"{_PLAYS.get(rule.play, rule.play)} with {hands_text(rule.tiers)}",
        )
    text = ", ".join([*when, what])
    return f"{text[0].upper()}{text[1:]}."


def conditions_text(rule: Rule) -> list[str]:
    named = {key: [AXES[key].values[at] for at in own] for key, own in rule.conditions.items()}
    parts = [_CONDITIONS[pair] for pair in rule.conditions.items() if pair in _CONDITIONS]
    if "streets" in named:
        parts.insert(int("opponents" in named), f"on the {' or '.join(named['streets'])}")
    if "against" in named or "size" in named:
        kind = named["against"][0].removeprefix("a ") if "against" in named else "bet or raise"
        parts.append(" ".join(filter(None, ("against a", " or ".join(named.get("size", ())), kind))))
    return parts


def hands_text(tiers: Sequence[Tier]) -> str:
    """
    >>> hands_text([Tier.STRONG_DRAW, Tier.GOOD_PAIR, Tier.TWO_PAIR, Tier.MONSTER])
    'a good pair or better, or a strong draw'
    """
    if len(tiers) == len(Tier):
        return "any hand"
    if len(tiers) == len(Tier) - 1:
        return f"any hand but {tier_phrase(next(tier for tier in Tier if tier not in tiers))}".replace(
            "but nothing", "that has a pair or a draw"
        )
    made = [tier for tier in tiers if tier >= Tier.LOW_PAIR]
    parts = [tier_phrase(tier) for tier in reversed(made)]
    if len(made) > 1 and tuple(made) == MADE_TIERS[-len(made) :]:
        parts = ["any pair or better" if made[0] is Tier.LOW_PAIR else f"{parts[-1]} or better"]
    unmade = tuple(tier for tier in tiers if tier < Tier.LOW_PAIR)
    whole = {tuple(Tier)[:3]: ["no pair at all"], tuple(Tier)[1:3]: ["any draw"]}
    return ", or ".join(parts + whole.get(unmade, [tier_phrase(tier) for tier in reversed(unmade)]))


def size_lines(sizes: RaiseSizes, big_blind: float) -> tuple[str, ...]:
    opened, more = (money_text(size * big_blind) for size in (sizes.open, sizes.per_limper))
    inside, outside = sizes.three_bet_in_position, sizes.three_bet_out_of_position
    places = f" in position, and {outside:g} times out of it" * (inside != outside)
    large, huge = (money_text(size * big_blind) for size in (LARGEST_RAISE, LARGEST_THREE_BET))
    return (
        f"Raise to {opened}"
        + (f", and add {more} for each limper." if sizes.per_limper else ", with limpers or not."),
        f"Three-bet to {inside:g} times the raise{places}. Four-bet to {sizes.four_bet:g} times. "
        "Add one more for each caller.",
        f"Take a raise to over {large} for a three-bet, and one to over {huge} for a four-bet. "
        "A straddle is the new big blind, for sizes and charts.",
    )


def hourly_text(estimate: Estimate, places: int = 0) -> str:
    """
    >>> hourly_text(Estimate(24.6, 1.2)), hourly_text(Estimate(-0.5, 0.25), 2)
    ('+$25 ± 2', '−$0.50 ± 0.25')
    """
    value, scale = round(estimate.value, places), 10**places
    margin = -(-round(estimate.margin * scale, 6) // 1) / scale  # rounded up
    return f"{'−' if value < 0 else '+'}${abs(value):,.{places}f} ± {margin:,.{places}f}"


def _lowered(text: str) -> str:
    return text[0].lower() + text[1:]
