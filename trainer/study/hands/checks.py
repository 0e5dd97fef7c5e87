"""The part of a review that needs no solve: preflop play against the charts, and multiway pot odds."""

from collections.abc import Mapping
from functools import cache

from trainer.analysis.multiway_equity import multiway_equity
from trainer.play.hand_spot import heads_up
from trainer.poker.actions import Move
from trainer.poker.cards import Combo
from trainer.poker.formulas import price_of_call
from trainer.poker.played.hand import Forced, PlayedHand, Round
from trainer.poker.played.table import Table, replay
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO, Range
from trainer.strategies.preflop.charts import APPROXIMATE, ChartBook
from trainer.study.grading import MIXED, Verdict
from trainer.study.hands.findings import Finding, Option
from trainer.study.hands.ranges import chart_at
from trainer.wording.actions import percent
from trainer.wording.units import Unit

_MULTIWAY = (
    "Only two players can be solved, so this decision is not graded. The equity is against the ranges "
    "from before the flop; players who bet or call are usually stronger than that."
)


def unsolved_findings(
    hand: PlayedHand, ranges: Mapping[int, Range], book: ChartBook, unit: Unit
) -> list[Finding]:
    """A finding for each of the user's decisions before the first heads-up street."""
    combo = None if hand.hero is None else hand.combo(hand.hero)
    if combo is None:
        return []
    start, tables = heads_up(hand), replay(hand)

    @cache
    def equity(street: Round, left: tuple[int, ...]) -> float | None:
        return multiway_equity(hand.board[:street], combo, [ranges[p] for p in left if p != hand.hero])

    return [
        _against_chart(hand, at, combo, book)
        if act.round is Round.PREFLOP
        else _odds(at, tables[at], equity(act.round, tables[at].left), unit)
        for at, act in enumerate(hand.acts[: start.first if start else None])
        if act.player == hand.hero
    ]


def _against_chart(hand: PlayedHand, at: int, combo: Combo, book: ChartBook) -> Finding:
    chart, move = chart_at(hand, at, book), hand.acts[at].move
    chances, name = chart.chances(combo), CELL_NAMES[CELL_OF_COMBO[combo]]
    move = Move.RAISE if move is Move.BET else move
    options = tuple(
        Option(label, each, chances[each], chosen=each is move) for each, label in chart.key.moves.items()
    )
    plays = [option for option in options if option.frequency >= MIXED]
    advice = " and ".join(
        option.label.lower() + (f" {percent(option.frequency)}" if len(plays) > 1 else "") for option in plays
    )
    caveats = [APPROXIMATE]
    if any(post.kind is Forced.STRADDLE for post in hand.posts):
        caveats.append("They know no straddle, so the straddler is taken for the big blind.")
    if len(hand.players) == 2:
        caveats.append("They are for a fuller table: with two players, far more hands are worth playing.")
    return Finding(
        at=at,
        verdict=Verdict.CORRECT if chances.get(move, 0.0) >= MIXED else Verdict.MISTAKE,
        options=options,
        reasons=(f"{chart.key.title}, the chart for {name} says {advice}.",),
        caveats=(" ".join(caveats),),
    )


def _odds(at: int, table: Table, equity: float | None, unit: Unit) -> Finding:
    to_call, pot, others = table.to_call(table.actor), table.pot_for(table.actor), len(table.left) - 1
    reasons = []
    if to_call:
        needed = percent(price_of_call(to_call, pot))
        reasons.append(
            f"Pot odds: a call of {unit.text(to_call)} to win {unit.text(pot)} needs {needed} equity."
        )
    if equity is not None:
        against = "the one player left" if others == 1 else f"{others} players"
        fair = "" if to_call else f", where an even share is {percent(1 / len(table.left))}"
        reasons.append(f"Your equity against {against} is about {percent(equity)}{fair}.")
    return Finding(at=at, reasons=tuple(reasons), caveats=(_MULTIWAY,))
