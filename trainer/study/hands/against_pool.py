"""Grades each of the user's decisions in a played hand against the pool. Importing it loads numba."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from trainer.play.hand_spot import HeadsUp
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand, Round
from trainer.poker.played.table import TableState
from trainer.poker.ranges import Range
from trainer.poker.verdict import Verdict
from trainer.poker.watch import PartWatch, Progress, Watch
from trainer.pool.model import Pool
from trainer.pool.ranges import RangeTracker
from trainer.study.attempt import Attempt, Source
from trainer.study.hands.findings import Finding, ReviewedOption
from trainer.study.hands.review import attempt_id, decisions_of
from trainer.study.table.attempts import table_attempt
from trainer.study.table.coach import feedback_of
from trainer.study.table.decision import TableDecision, TableGrade, hand_before
from trainer.study.table.grading import grade_decision
from trainer.wording.actions import percent
from trainer.wording.played_hand import choice_label
from trainer.wording.units import Unit

_PLACES = 3  # of a narrowed weight, so that the spot's text gives the same spot again


def pool_findings(
    hand: PlayedHand, pool: Pool, unit: Unit, watch: Watch
) -> Iterator[tuple[Finding, Attempt | None]]:
    """In the order of play. A play that a dealer would have refused has no grade, and so no attempt."""
    own = decisions_of(hand)
    for number, at in enumerate(own):
        progress = Progress(text=f"Grading decision {number + 1} of {len(own)}", fraction=number / len(own))
        decision = TableDecision(hand=hand_before(hand, at), pool=pool.name)
        try:
            decision.table.play(hand.acts[at])
        except InputError as error:
            yield Finding(at=at, pool=pool.name, reasons=(f"This play breaks a rule: {error}.",)), None
            continue
        grade = grade_decision(
            decision, hand.acts[at].action, pool, PartWatch(partial(watch.report, progress))
        )
        finding = _finding(at, grade, pool, unit)
        attempt = table_attempt(grade, source=Source.HAND, run=hand.id, explanation=" ".join(finding.reasons))
        yield finding, replace(attempt, id=attempt_id(hand, at))


def narrowed(hand: PlayedHand, start: HeadsUp, ranges: Mapping[int, Range], pool: Pool) -> dict[int, Range]:
    """The two ranges from before the flop, times the pool's chance of each of their actions since."""
    tracker, flop = RangeTracker(hand, pool), sum(act.round is Round.PREFLOP for act in hand.acts)

    def since(player: int) -> Range:
        chances = tracker.reach(player, start.first) / np.maximum(tracker.reach(player, flop), 1e-300)
        weights = ranges[player].without(start.board).weights * chances
        return Range((weights / weights.max()).round(_PLACES)) if weights.any() else ranges[player]

    return {player: since(player) for player in start.players}


def _finding(at: int, grade: TableGrade, pool: Pool, unit: Unit) -> Finding:
    table, feedback = grade.decision.table, feedback_of(grade, pool, unit)
    called = table.pot + table.to_call(table.actor)
    options = tuple(
        ReviewedOption(
            label=choice_label(option.action, table, unit),
            move=option.action.move,
            frequency=float(option is grade.question.best),
            ev=option.ev,
            chosen=option is grade.chosen,
            size=max(option.action.amount - table.level, 0.0) / called,
            margin=option.margin,
            sound=option.verdict is Verdict.CORRECT,
        )
        for option in grade.question.options
    )
    share = grade.question.equity if table.round and len(table.left) > 2 else None
    equity = () if share is None else (_equity_sentence(share, table),)
    return Finding(
        at=at,
        pool=pool.name,
        verdict=grade.verdict,
        loss=grade.charged,
        loss_pct=100 * grade.charged / table.pot,
        options=options,
        reasons=(feedback.thought, *feedback.because, *equity),
        caveats=feedback.warnings,
    )


def _equity_sentence(equity: float, table: TableState) -> str:
    others = [player for player in table.left if player != table.actor]
    against = "both players" if len(others) == 2 else f"all {len(others)} players"
    text = f"Your equity against {against}, given all that they have done, is {percent(equity)}."
    most = min(table.level, table.all_in(table.actor))
    short = [player for player in others if not table.behind[player] and table.bets[player] < most]
    side = " The side pot is easier to win, and the EV counts that." if 0 < len(short) < len(others) else ""
    return text + side
