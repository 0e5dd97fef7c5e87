"""All that can be shown of a kept hand without a solve."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from trainer.poker.played.table import replay
from trainer.poker.ranges import Range
from trainer.strategies.preflop.chart_strategy import ChartRange
from trainer.strategies.preflop.charts import ChartBook
from trainer.study.attempt import Attempt
from trainer.study.grading import Verdict
from trainer.study.hands.findings import Finding, KeptHand
from trainer.study.hands.quick_checks import quick_findings
from trainer.study.hands.ranges import assumed_ranges, chart_ranges
from trainer.study.hands.review import attempt_id, why_ungradable
from trainer.wording.units import Unit


@dataclass(frozen=True, slots=True, kw_only=True)
class HandOverview:
    kept: KeptHand
    charts: Mapping[int, ChartRange]  # by player
    ranges: Mapping[int, Range]  # the charts', or those kept in their place
    findings: tuple[Finding, ...]  # of those on one decision, the first counts
    ungradable: str  # the reason, if it is

    def summary(self, unit: Unit, working: bool = False) -> str:
        kept = self.kept
        if kept.loss is None and self.ungradable:
            return f"Not graded: {self.ungradable}."
        if kept.loss is None:
            return "Grading each decision…" if working else "Press Grade to see what each decision was worth."
        if kept.loss:
            lost = unit.text(kept.loss)
            return f"Your decisions lost {lost} of EV. Clear mistakes will come back in your reviews."
        if _has_excused_fold(kept):
            return "Your solved decisions lost no EV, leaving aside a fold that is fine at a live table."
        return "Your decisions lost no EV."


def overview(
    kept: KeptHand, book: ChartBook, unit: Unit, recorded: Callable[[str], Attempt | None] = lambda _: None
) -> HandOverview:
    """`recorded` finds an attempt by its id."""
    hand, counted = kept.hand, {each.at: each for each in kept.counted}
    reviewed = (
        _beside(each, recorded(attempt_id(hand, each.at)), unit) if each is counted.get(each.at) else each
        for each in kept.findings
    )
    quick = (each for each in quick_findings(hand, book, unit) if each.verdict or each.at not in counted)
    return HandOverview(
        kept=kept,
        charts=chart_ranges(hand, book),
        ranges=assumed_ranges(kept, book),
        findings=tuple(sorted((*reviewed, *quick), key=lambda each: each.at)),
        ungradable=why_ungradable(hand),
    )


def status_of(kept: KeptHand, unit: Unit) -> str:
    """A few words for the list of hands."""
    hand = kept.hand
    if kept.loss:
        return f"Lost {unit.text(kept.loss)}"
    if kept.loss is not None:
        return "Fine live" if _has_excused_fold(kept) else "No EV lost"
    if hand.hero is None:
        return "Who were you?" if any(player.cards for player in hand.players) else "No cards seen"
    return "No decision" if why_ungradable(hand) else "Not graded"


def _has_excused_fold(kept: KeptHand) -> bool:
    tables = replay(kept.hand)
    return any(each.excused_loss(tables[each.at].pot) for each in kept.counted)


def _beside(finding: Finding, first: Attempt | None, unit: Unit) -> Finding:
    """Attempts are never rewritten, so a hand that was changed and solved again may differ from Progress."""
    if first is None or finding.verdict is None:
        return finding
    verdict, lost = (
        Verdict.CORRECT if first.correct else Verdict(first.grade),
        unit.text(first.charged or 0.0),
    )
    if (verdict, lost) == (finding.verdict, unit.text(finding.loss or 0.0)):
        return finding
    cost = "" if first.correct else f", {lost} lost"
    note = f"Progress and your reviews keep this decision’s first grade: {verdict}{cost}."
    return replace(finding, caveats=(note, *finding.caveats))
