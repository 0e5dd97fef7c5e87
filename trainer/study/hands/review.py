"""Grades the user's decisions in a played hand, from solved decisions that it is handed."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from trainer.formats.spot_file import format_spot
from trainer.play.hand_spot import HeadsUp, PlayedStep, hand_spot, heads_up, played_line, why_no_spot
from trainer.play.solved_line import ReviewEngine, follow
from trainer.poker.actions import Street, line_text
from trainer.poker.betting import pot_share
from trainer.poker.played.hand import PlayedHand
from trainer.poker.ranges import Range
from trainer.study.attempt import Attempt, AttemptKind, Source
from trainer.study.grading import Grade, Question
from trainer.study.hands.findings import Finding, KeptHand, ReviewedOption
from trainer.study.reasons.solved import solver_feedback
from trainer.study.recording import attempt_of
from trainer.wording.actions import action_label
from trainer.wording.units import Unit


class Graded(NamedTuple):
    finding: Finding
    grade: Grade
    attempt: Attempt


def decisions_of(hand: PlayedHand) -> list[int]:
    """The indexes of the user's actions."""
    return [at for at, act in enumerate(hand.acts) if act.player == hand.hero]


def why_ungradable(hand: PlayedHand) -> str:
    """Why no decision of the user's can be graded, or nothing if one can."""
    if hand.hero is None or hand.combo(hand.hero) is None:
        seen = any(player.cards for player in hand.players)
        return "choose which player you were" if seen else "the history shows nobody's cards"
    return "" if decisions_of(hand) else "you had no decision to make"


def why_unsolvable(hand: PlayedHand) -> str:
    """The same, for a grade by a solve."""
    start = heads_up(hand)
    if start is None:
        return why_no_spot(hand)
    late = any(at >= start.first for at in decisions_of(hand))
    return why_ungradable(hand) or ("" if late else "you had no decision to make once two players were left")


def work_left(kept: KeptHand, pool: str) -> bool:
    """Whether the hand can still be graded against that pool, or solved."""
    ungraded = not kept.graded_by(pool) and not why_ungradable(kept.hand)
    return ungraded or (kept.solved is None and not why_unsolvable(kept.hand))


def solver_judges(hand: PlayedHand, at: int) -> bool:
    """Whether the solver's grade of that action counts, and not the pool's."""
    start = heads_up(hand)
    return not hand.live and start is not None and at >= start.first


def attempt_id(hand: PlayedHand, at: int) -> str:
    """The same decision has the same id, so that solving a hand again counts nothing twice."""
    return hashlib.sha256(f"{hand.id}/{at}".encode()).hexdigest()[:32]


def solver_findings(
    hand: PlayedHand, ranges: Mapping[int, Range], solves: ReviewEngine, unit: Unit
) -> Iterator[Graded]:
    """In the order of play. Nothing is solved past the user's last decision."""
    start, hero = heads_up(hand), hand.hero
    if start is None or hero is None or (combo := hand.combo(hero)) is None:
        return
    line = played_line(hand, start, hand_spot(hand, start, ranges))
    own = [played.at for played in line if hand.acts[played.at].player == hero]
    once = list(_hand_caveats(hand, start, unit, in_range=bool(ranges[hero].weights[combo])))
    for played, decision in follow(line, solves) if own else ():
        if played.at in own:
            question = Question(decision, combo)
            caveats = (*(once if played.at == own[0] else ()), *_solve_caveats(question))
            yield _graded(hand, played, question, solves, unit, caveats)
        if played.at == own[-1]:
            return


def _graded(
    hand: PlayedHand,
    played: PlayedStep,
    question: Question,
    solves: ReviewEngine,
    unit: Unit,
    caveats: tuple[str, ...],
) -> Graded:
    grade, spot = question.grade(played.action), question.situation.spot
    feedback = solver_feedback(
        question, played.action, after=lambda line: solves.ready(spot, line), unit=unit
    )
    reasons = (feedback.thought, *feedback.because)
    finding = Finding(
        at=played.at,
        verdict=grade.verdict,
        loss=grade.charged,
        loss_pct=grade.charged_pct,
        options=tuple(_options(grade, unit)),
        reasons=reasons,
        caveats=caveats,
        spot=format_spot(spot),
        line=line_text(question.situation.line),
    )
    attempt = attempt_of(grade, kind=AttemptKind.PLAYED, tag=Source.HAND, explanation=" ".join(reasons))
    return Graded(finding, grade, replace(attempt, id=attempt_id(hand, played.at), run=hand.id))


def _options(grade: Grade, unit: Unit) -> Iterator[ReviewedOption]:
    question, situation = grade.question, grade.question.situation
    for action, frequency, ev in zip(question.actions, question.strategy, question.evs, strict=True):
        label = action_label(situation, action, unit)
        size = pot_share(situation.spot, situation.betting, action.amount) if action.aggressive else 0.0
        yield ReviewedOption(label, action.move, float(frequency), float(ev), action == grade.action, size)


def _hand_caveats(hand: PlayedHand, start: HeadsUp, unit: Unit, *, in_range: bool) -> Iterator[str]:
    if not in_range:
        yield "Your hand is outside the range assumed for you. It is graded as a rare member of that range."
    if start.street is not Street.FLOP:
        yield (
            f"The flop was multiway, so the solve starts on the {start.street!s}. Both ranges are narrowed "
            "by how the pool plays each action up to there."
        )
    if hand.rake.rate and not hand.live:
        yield (
            f"The rake is taken from what this pot paid: {hand.rake.rate:.1%}, "
            f"up to {unit.text(hand.rake.cap)}. Other pots may pay more."
        )
    if hand.rough:
        yield "Some suits or amounts are guesses, and the grades may depend on them."


def _solve_caveats(question: Question) -> Iterator[str]:
    if question.situation.spot.locks:
        yield (
            "This follows a play that the solver never makes. It is taken to be made with some of the "
            "strongest hands, and the bluffs that would balance them, so the size of any loss is rough."
        )
    if not question.decision.reliable:
        yield "The solver hardly ever takes this line, so its numbers here are unreliable."
    elif not question.trustworthy:
        yield "The solve has not quite settled this hand, so take the size of any loss lightly."
