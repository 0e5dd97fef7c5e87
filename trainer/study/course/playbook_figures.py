"""What the lessons quote from the shipped playbook, its charts and its price."""

from typing import Any, NamedTuple

import numpy as np

from trainer.poker.actions import Move
from trainer.poker.cards import COMBO_COUNT, combo_of, parse_cards
from trainer.poker.ranges import CELL_NAMES
from trainer.poker.seats import Seat, parse_seat
from trainer.poker.tiers import Tier, tier_of
from trainer.strategies.playbook.documents import shipped_playbook
from trainer.strategies.playbook.price import shipped_price
from trainer.strategies.playbook.rules import AXES, ChartRule, Play, Rule
from trainer.strategies.preflop.cases import cases, live_key
from trainer.strategies.preflop.chart_keys import Facing
from trainer.strategies.preflop.charts import shipped_charts
from trainer.strategies.preflop.games import shipped_games
from trainer.strategies.preflop.worth import shipped_worths
from trainer.strategies.table_facts import danger_of
from trainer.wording import playbook as words
from trainer.wording.playbook_page import multiway_lines, price_rows, worth_text

_USUAL = {
    "opponents": "one",
    "position": "last",
    "last_round": "you bet",
    "against": "a bet",
    "size": "small",
}


class Said(NamedTuple):
    play: Play
    tier: Tier
    rule: str  # a sentence


def playbook_figures() -> dict[str, Any]:
    """For a lesson's template. Amounts are for the first game."""
    return {
        "plays": _plays,
        "worth": _worth,
        "says": _says,
        "rules": _rules,
        "tier_table": lambda: _table(
            [
                ("Group", "What belongs in it"),
                *((f"**{str(tier).capitalize()}**", text) for tier, text in words.TIERS.items()),
            ]
        ),
        "price_table": lambda: _table(price_rows(shipped_price())),
        "price": shipped_price,
        "size_lines": lambda: words.size_lines(shipped_playbook().sizes, _big_blind()),
        "multiway_lines": lambda: multiway_lines(shipped_playbook()),
        "playbook_words": words,
    }


def _big_blind() -> float:
    return shipped_games()[0].big_blind


def _plays(seat: str, facing: str = "unopened") -> float:
    """The share of all hands that the chart does not fold."""
    chart = shipped_charts().chart(live_key(Facing(facing), parse_seat(seat), Seat.UTG))
    return 1 - chart.folds.size / COMBO_COUNT


def _worth(hand: str, move: str, seat: str, facing: str, *details: str) -> float:
    """In dollars at 100 big blinds, over the cases whose words hold all these details."""
    own = [
        at
        for at, case in enumerate(cases())
        if case.facing == facing
        and case.seats[0] <= parse_seat(seat) <= case.seats[1]
        and all(each in case.words for each in details)
    ]
    worths = shipped_worths()
    ev = worths.ev[0, :, 0, ("call", "raise").index(move), CELL_NAMES.index(hand)]
    return _big_blind() * float(np.average(ev[own], weights=worths.rates[0, :, 0][own]))


def _says(hand: str, board: str, **given: str) -> Said:
    """The keys and words are those of a rule. A bet is faced if `against` or `size` is given."""
    cards, faced = parse_cards(board), bool(given.keys() & {"against", "size"})
    tier = tier_of(cards, combo_of(*parse_cards(hand)))
    seen = {"hands": int(tier), "streets": len(cards) - 3, "board": AXES["board"].value_at(danger_of(cards))}
    seen |= {key: AXES[key].values.index(word) for key, word in (_USUAL | given).items()}
    for number, rule in shipped_playbook().numbered.items():
        if (
            isinstance(rule, Rule)
            and rule.play.answers_a_bet is faced
            and all(seen[key] in own for key, own in rule.conditions.items())
        ):
            return Said(rule.play, tier, f"Rule {number}: {words.rule_text(rule, _big_blind())}")
    return Said(Play.FOLD if faced else Play.CHECK, tier, f"No rule fits, so {'fold' if faced else 'check'}.")


def _rules(*parts: str) -> str:
    """A table of the rules of these parts: value, bluffs, facing, or a `Facing` for its exceptions."""
    rows = [
        (
            f"**{number}. {words.rule_name(rule)}**",
            words.rule_text(rule, _big_blind()),
            worth_text(shipped_price(), number),
        )
        for number, rule in shipped_playbook().numbered.items()
        if _parts_of(rule) & set(parts)
    ]
    return (
        _table([("Rule", "What to do", "Worth an hour"), *rows])
        if rows
        else "No exception earns enough to be worth remembering."
    )


def _parts_of(rule: Rule | ChartRule) -> set[str]:
    if isinstance(rule, ChartRule):
        return {rule.facing}
    if rule.play.move not in (Move.BET, Move.CHECK):
        return {"facing"}
    return {"value" if tier >= Tier.LOW_PAIR else "bluffs" for tier in rule.tiers}


def _table(rows: list[tuple[str, ...]]) -> str:
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([head, "|---" * len(rows[0]) + "|", *body])
