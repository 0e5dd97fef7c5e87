"""The playbook as one page, and its price as a table."""

from typing import NamedTuple

from trainer.strategies.playbook.price import HANDS_AN_HOUR, Estimate, PlaybookPrice
from trainer.strategies.playbook.rules import ChartRule, Playbook, Rule
from trainer.strategies.playbook.strategy import PlaybookStrategy
from trainer.strategies.preflop.games import CashGame
from trainer.wording.chart_rows import CHART_HEADINGS, chart_rows, live_charts
from trainer.wording.playbook import (
    AGAINST_THE_MODEL,
    BET_SIZES,
    DANGEROUS,
    DROP,
    OTHERWISE,
    TIERS,
    hourly_text,
    rule_name,
    rule_text,
    size_lines,
)
from trainer.wording.pools import pool_title


class RuleLine(NamedTuple):
    number: int
    name: str
    text: str


class Section(NamedTuple):
    title: str
    rules: tuple[RuleLine, ...]
    notes: tuple[str, ...]


def sections(playbook: Playbook, big_blind: float) -> tuple[Section, Section, Section]:
    """Before the flop, with no bet faced, and against one."""
    kinds: dict[bool | None, list[RuleLine]] = {None: [], False: [], True: []}
    for number, rule in playbook.numbered.items():
        kind = None if isinstance(rule, ChartRule) else rule.play.answers_a_bet
        kinds[kind].append(RuleLine(number, rule_name(rule), rule_text(rule, big_blind)))

    def notes(faced: bool) -> tuple[str, ...]:
        own = [rule for rule in playbook.rules if rule.play.answers_a_bet is faced]
        return (OTHERWISE[faced], *_terms(own))

    return (
        Section("Before the flop", tuple(kinds[None]), size_lines(playbook.sizes, big_blind)),
        Section("When nobody has bet", tuple(kinds[False]), notes(False)),
        Section("Against a bet or raise", tuple(kinds[True]), notes(True)),
    )


def multiway_lines(playbook: Playbook) -> tuple[str, ...]:
    """What changes with more than one opponent."""
    lines = []
    for opponents, words in (((0,), "heads-up only"), ((1,), "only for several opponents")):
        own = [
            at
            for at, rule in playbook.numbered.items()
            if isinstance(rule, Rule) and rule.conditions.get("opponents") == opponents
        ]
        names = ", ".join(map(str, own[:-1])) + " and " * (len(own) > 1) + "".join(map(str, own[-1:]))
        lines += [f"Rules {names} are {words}." if len(own) > 1 else f"Rule {names} is {words}."] * bool(own)
    return (*lines, "Each extra player is one more who may have hit: bluff less, and trust one pair less.")


def price_rows(price: PlaybookPrice) -> list[tuple[str, ...]]:
    """A heading, and then a row for each way to play, with a column for each pool."""
    pools = price.pools.values()
    rows: dict[str, list[Estimate | None]] = {
        "This playbook": [own.playbook for own in pools],
        "Its lead over the shipped one": [own.over_shipped for own in pools],
        "Doug Polk’s four groups": [own.first_strategy for own in pools],
        "One more of the pool": [own.pool_player for own in pools],
        "The coach’s advice (estimated)": [own.advised for own in pools],
    }
    filled = ((name, *(hourly_text(each) for each in row if each)) for name, row in rows.items() if all(row))
    return [("Dollars an hour", *map(pool_title, price.pools)), *filled]


def price_note(price: PlaybookPrice) -> str:
    return (
        f"{price.game}, after the rake, at {HANDS_AN_HOUR} hands an hour, from {price.hands:,} hands against "
        f"each pool. Margins are at 95%. {AGAINST_THE_MODEL}"
    )


def worth_text(price: PlaybookPrice, number: int) -> str:
    """What is lost without the rule, against the first pool."""
    return hourly_text(price.usual.rules[number - 1], 2)


def page_text(strategy: PlaybookStrategy, game: CashGame, price: PlaybookPrice | None) -> str:
    def section(part: Section) -> list[str]:
        worths = (f"  [{worth_text(price, rule.number)}]" if price else "" for rule in part.rules)
        rules = (
            f"  {rule.number}. {rule.name}: {rule.text}{worth}"
            for rule, worth in zip(part.rules, worths, strict=True)
        )
        return [part.title, *rules, *(f"  {note}" for note in part.notes), ""]

    before, *later = sections(strategy.playbook, game.big_blind)
    lines = [f"The playbook, for {game.name}.", "", " | ".join(CHART_HEADINGS)]
    lines += [" | ".join(("  " + title, *cells)) for title, *cells in chart_rows(live_charts(strategy.book))]
    lines += ["", *section(before), "Your hand, after the flop"]
    lines += [*(f"  {str(tier).capitalize()}: {text}" for tier, text in TIERS.items()), f"  {DROP}", ""]
    lines += [line for part in later for line in section(part)]
    if price is None:
        return "\n".join([*lines, "It has no price yet for this game and these charts: add --price."])
    table = (f"{name:<32}" + "".join(f"{cell:>16}" for cell in cells) for name, *cells in price_rows(price))
    return "\n".join([*lines, *table, "", f"In brackets: {worth_note(price)}", price_note(price)])


def worth_note(price: PlaybookPrice) -> str:
    return f"what is lost in an hour without the rule, against “{pool_title(next(iter(price.pools)))}”."


def _terms(rules: list[Rule]) -> list[str]:
    used = {key for rule in rules for key in rule.conditions}
    return [text for key, text in (("size", BET_SIZES), ("board", DANGEROUS)) if key in used]
