"""What can be said of a decision at once: preflop play against the charts, and pot odds."""

from trainer.poker.actions import Move
from trainer.poker.cards import Combo
from trainer.poker.formulas import price_of_call
from trainer.poker.played.hand import Forced, PlayedHand
from trainer.poker.played.table import TableState, replay
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO
from trainer.strategies.preflop.charts import APPROXIMATE, ChartBook
from trainer.study.grading import MIXED, Verdict
from trainer.study.hands.findings import Finding, ReviewedOption
from trainer.study.hands.ranges import chart_at
from trainer.study.hands.review import decisions_of
from trainer.wording.actions import percent
from trainer.wording.units import Unit


def quick_findings(hand: PlayedHand, book: ChartBook, unit: Unit) -> list[Finding]:
    """A finding for each of the user's decisions before the flop, and for each later call that they faced."""
    combo, tables = None if hand.hero is None else hand.combo(hand.hero), replay(hand)
    return [
        _odds(at, tables[at], unit) if hand.acts[at].round else _against_chart(hand, at, combo, book)
        for at in decisions_of(hand)
        if combo is not None and (not hand.acts[at].round or tables[at].to_call(tables[at].actor))
    ]


def _against_chart(hand: PlayedHand, at: int, combo: Combo, book: ChartBook) -> Finding:
    chart, move = chart_at(hand, at, book), hand.acts[at].move
    chances, name = chart.chances(combo), CELL_NAMES[CELL_OF_COMBO[combo]]
    move = Move.RAISE if move is Move.BET else move
    options = tuple(
        ReviewedOption(label, each, chances[each], chosen=each is move)
        for each, label in chart.key.moves.items()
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


def _odds(at: int, table: TableState, unit: Unit) -> Finding:
    to_call, pot = table.to_call(table.actor), table.pot_for(table.actor)
    needed = percent(price_of_call(to_call, pot))
    text = f"Pot odds: a call of {unit.text(to_call)} to win {unit.text(pot)} needs {needed} equity."
    return Finding(at=at, reasons=(text,))
