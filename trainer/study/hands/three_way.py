"""The solver's view of the user's decisions on a played hand's three-way streets."""

from collections.abc import Callable, Iterator

from trainer.formats.multiway_file import format_multiway
from trainer.play.three_way_spot import three_way_line, three_way_start
from trainer.poker.actions import Action, line_text
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.played.hand import PlayedHand
from trainer.poker.ranges import Range
from trainer.pool.model import Pool
from trainer.solver.multiway.solution import MultiwayDecision, MultiwaySolution
from trainer.study.hands.findings import Finding, ReviewedOption
from trainer.study.hands.review import decisions_of, why_ungradable
from trainer.study.multiway.feedback import multiway_feedback
from trainer.study.multiway.grading import MultiwayQuestion
from trainer.wording.multiway import what_is_left_out
from trainer.wording.units import Unit

Solve = Callable[[MultiwaySituation], tuple[MultiwayDecision, MultiwaySolution]]
_PLACES = 2  # of a weight, so that the hands that are hardly ever played this way drop out
_RANGES = "All three ranges, yours too, are how the pool plays up to the first three-way street."


def has_three_way_decision(hand: PlayedHand) -> bool:
    start = three_way_start(hand)
    if start is None or why_ungradable(hand):
        return False
    return any(start.first <= at < start.last for at in decisions_of(hand))


def three_way_findings(hand: PlayedHand, pool: Pool, solve: Solve, unit: Unit) -> Iterator[Finding]:
    """In the order of play. It loads numba."""
    from trainer.pool.ranges import RangeTracker

    start, combo = three_way_start(hand), None if hand.hero is None else hand.combo(hand.hero)
    if start is None or combo is None:
        return
    tracker, board = RangeTracker(hand, pool), hand.board[: start.table.round]
    reach = {
        each: Range(tracker.reach(each, start.first)).without(board).weights for each in start.table.left
    }
    ranges = {each: Range((weights / weights.max()).round(_PLACES)) for each, weights in reach.items()}
    line = three_way_line(hand, start, ranges)
    for number, index in enumerate(index for index in decisions_of(hand) if index in line):
        at, action = line[index]
        question = MultiwayQuestion(*solve(at), combo)
        yield _finding(index, question, action, unit, (_RANGES,) * (not number))


def _finding(
    index: int, question: MultiwayQuestion, action: Action, unit: Unit, caveats: tuple[str, ...]
) -> Finding:
    at, grade, feedback = (
        question.situation,
        question.grade(action),
        multiway_feedback(question, action, unit),
    )
    doubt = ""
    if not question.decision.reliable:
        doubt = "The solver hardly ever takes this line, so it gives no grade here."
    elif not question.trustworthy:
        doubt = "The solve has not quite settled this hand, so take the size of any loss lightly."
    options = (
        ReviewedOption(
            label=option.label,
            move=option.move,
            frequency=option.frequency or 0.0,
            ev=option.ev,
            chosen=each == action,
            size=max(option.amount - max(at.betting.bets), 0.0) / (at.pot + at.to_call),
        )
        for each, option in zip(question.actions, feedback.options, strict=True)
    )
    return Finding(
        at=index,
        verdict=grade.verdict if question.decision.reliable else None,
        loss=0.0 if grade.correct else grade.loss,
        loss_pct=0.0 if grade.correct else grade.loss_pct,
        options=tuple(options),
        reasons=(feedback.thought, *feedback.because),
        caveats=tuple(filter(None, (*caveats, doubt, what_is_left_out(question.decision)))),
        spot=format_multiway(at.spot),
        line=line_text(at.line),
    )
