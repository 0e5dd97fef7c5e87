"""All that can be shown of a kept hand without a solve."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from trainer.poker.played.table import replay
from trainer.poker.ranges import Range
from trainer.strategies.preflop.chart_strategy import ChartRange
from trainer.strategies.preflop.charts import ChartBook
from trainer.study.attempt import Attempt
from trainer.study.grading import Verdict
from trainer.study.hands.checks import unsolved_findings
from trainer.study.hands.findings import Finding, KeptHand
from trainer.study.hands.ranges import assumed_ranges, chart_ranges
from trainer.study.hands.review import attempt_id, why_unsolvable
from trainer.wording.units import Unit


@dataclass(frozen=True, slots=True, kw_only=True)
class HandOverview:
    kept: KeptHand
    charts: Mapping[int, ChartRange]  # by player
    ranges: Mapping[int, Range]  # the charts', or those kept in their place
    findings: tuple[Finding, ...]
    unsolvable: str  # the reason, if it is

    def summary(self, unit: Unit, solving: bool = False) -> str:
        kept = self.kept
        if self.unsolvable and kept.solved is None:
            return f"Not solved: {self.unsolvable}."
        if kept.solved is None:
            return "Solving street by street…" if solving else "Check the ranges, then press Solve."
        if kept.loss:
            lost = unit.text(kept.loss)
            return f"Your decisions lost {lost} of EV. Clear mistakes will come back in your reviews."
        if _has_excused_fold(kept):
            return "Your solved decisions lost no EV, leaving aside a fold that is fine at a live table."
        return "Your solved decisions lost no EV."


def overview(
    kept: KeptHand, book: ChartBook, unit: Unit, recorded: Callable[[str], Attempt | None] = lambda _: None
) -> HandOverview:
    """`recorded` finds an attempt by its id."""
    hand, ranges = kept.hand, assumed_ranges(kept, book)
    solved = (_beside(each, recorded(attempt_id(hand, each.at)), unit) for each in kept.solved or ())
    return HandOverview(
        kept=kept,
        charts=chart_ranges(hand, book),
        ranges=ranges,
        findings=(*unsolved_findings(hand, ranges, book, unit), *solved),
        unsolvable=why_unsolvable(hand),
    )


def status_of(kept: KeptHand, unit: Unit) -> str:
    """A few words for the list of hands."""
    hand = kept.hand
    if kept.loss is not None:
        return (
            f"Lost {unit.text(kept.loss)}"
            if kept.loss
            else "Fine live"
            if _has_excused_fold(kept)
            else "No EV lost"
        )
    if hand.hero is None:
        return "Who were you?" if any(player.cards for player in hand.players) else "No cards seen"
    if not why_unsolvable(hand):
        return "Not solved"
    played_on = any(act.round and act.player == hand.hero for act in hand.acts)
    return "Multiway" if played_on else "Preflop only"


def _has_excused_fold(kept: KeptHand) -> bool:
    tables = replay(kept.hand)
    return any(each.excused_loss(tables[each.at].pot) for each in kept.solved or ())


def _beside(finding: Finding, first: Attempt | None, unit: Unit) -> Finding:
    """Attempts are never rewritten, so a hand that was changed and solved again may differ from Progress."""
    if first is None:
        return finding
    verdict, lost = (
        Verdict.CORRECT if first.correct else Verdict(first.grade),
        unit.text(first.charged or 0.0),
    )
    if (verdict, lost) == (finding.verdict, unit.text(finding.loss or 0.0)):
        return finding
    cost = "" if first.correct else f", {lost} lost"
    note = f"Progress and your reviews keep the grade from before this hand was changed: {verdict}{cost}."
    return replace(finding, caveats=(note, *finding.caveats))
