"""The routine for the table, step by step: recap, range (its advantages and its plan), hand, exploit."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import product

from trainer.analysis.advantage.patterns import (
    NUT_EDGE,
    OFTEN,
    RANGE_EDGE,
    Advantage,
    BettingSummary,
    Pattern,
    betting_of,
)
from trainer.poker.actions import Action, Player
from trainer.poker.hand_groups import HandGroup, describe_hand, hand_group
from trainer.study.attempt import AttemptKind
from trainer.study.drill.chance import one_of
from trainer.study.drill.stage import Stage
from trainer.study.drill.steps import Quiz, Script
from trainer.study.grading import Question
from trainer.study.reasons.nut_advantage import spoken_advantage
from trainer.study.recording import facets_of
from trainer.wording.actions import percent
from trainer.wording.advantage import nut_sentence, range_sentence, rule_sentence, solver_sentence

# Range figures are soft, so an answer is accepted if it would be right with the figure this far off.
EQUITY_LEEWAY, NUT_LEEWAY, FREQUENCY_LEEWAY, SIZE_LEEWAY, DEFENCE_LEEWAY = 0.01, 0.05, 0.15, 0.07, 0.07
PLAN_TRIES = 5
_LEADERS = ("They do", "It is close", "You do")
_PLANS = (Pattern.MOSTLY_CHECK, Pattern.LARGE_SELDOM, Pattern.SMALL_OFTEN, Pattern.LARGE_OFTEN)
_PLAN_WORDS = ("Mostly check", "Large, seldom", "Small, often", "Large, often")
_DEFENCES = (0.4, 0.6, 0.8)
_DEFENCE_WORDS = ("Under 40%", "40% to 60%", "60% to 80%", "Over 80%")


@dataclass(frozen=True, slots=True)
class RoutineQuestion:
    """One step's question, apart from the table that it is asked at."""

    topic: str
    prompt: str
    options: tuple[str, ...]
    right: Iterable[int]
    explanation: str


def routine(stage: Stage) -> Script[None]:
    pick = yield from stage.pick()
    question = pick.question
    edge = spoken_advantage(question.decision, question.player)
    if stage.spec.part == "advantage":
        yield _quiz(stage, question, "", range_point(edge))
        yield _quiz(stage, question, "", nut_point(edge))
        return
    if stage.spec.part == "plan":
        point = how_often_point(question, edge)
        for _ in range(PLAN_TRIES):  # for a range that leans one way
            if len(set(point.right)) < len(point.options):
                break
            question = (yield from stage.pick()).question
            point = how_often_point(question, spoken_advantage(question.decision, question.player))
        yield _quiz(stage, question, "", point)
        return
    recaps: list[Callable[[Question], RoutineQuestion]] = [_holding, _holding, _initiative]
    recaps += [_position] if question.scenario else []  # without seats, the table gives the position away
    points = (
        ("Step 1 · Recap", one_of(recaps, stage.dice)(question)),
        ("Step 2 · Range", range_point(edge)),
        ("Step 2 · Range", nut_point(edge)),
        ("Step 2 · Range", plan_point(question, edge)),
    )
    for heading, point in points:
        yield _quiz(stage, question, heading, point)
    yield replace(stage.ask(pick), heading="Step 3 · Hand, and step 4 · Exploit: no read here")


def _quiz(stage: Stage, question: Question, heading: str, point: RoutineQuestion) -> Quiz:
    return Quiz(
        kind=AttemptKind.ROUTINE,
        topic=point.topic,
        table=stage.table(question, with_hand=not stage.spec.part),
        prompt=point.prompt,
        options=point.options,
        right=frozenset(point.right),
        explanation=point.explanation,
        heading=heading,
        hand=question.hand,
        situation=question.situation,
        facets=facets_of(question),
    )


def how_often_point(question: Question, edge: Advantage) -> RoutineQuestion:
    """It gives the two advantages, and asks for the half of the pattern that the rule of thumb gets right."""
    betting = betting_of(question.decision)
    if betting is None:
        return plan_point(question, edge)
    prompt = (
        f"Your range has {percent(edge.equity)} equity, and {percent(edge.nut_score)} of the nuts. Its plan?"
    )
    right = _bands(betting.frequency, (OFTEN,), FREQUENCY_LEEWAY)
    told = f"{rule_sentence(edge, _names(edge.player))} {solver_sentence(edge, betting)}"
    return RoutineQuestion("Range plan", prompt, ("Mostly check", "Bet often"), right, told)


def range_point(edge: Advantage) -> RoutineQuestion:
    right = _bands(edge.equity, (1 - RANGE_EDGE, RANGE_EDGE), EQUITY_LEEWAY)
    told = f"{range_sentence(edge, _names(edge.player))} The range with more equity can bet more often."
    return RoutineQuestion("Range advantage", "Who has the range advantage?", _LEADERS, right, told)


def nut_point(edge: Advantage) -> RoutineQuestion:
    right = _bands(edge.nut_score, (1 - NUT_EDGE, NUT_EDGE), NUT_LEEWAY)
    told = f"{nut_sentence(edge, _names(edge.player))} The range with more top hands can bet larger."
    if (edge.nut_share - 0.5) * (edge.top_share - 0.5) < 0:
        told += " Where the two shares disagree, go by their average."
    return RoutineQuestion("Nut advantage", "Who has the nut advantage?", _LEADERS, right, told)


def plan_point(question: Question, edge: Advantage) -> RoutineQuestion:
    betting = betting_of(question.decision)
    if betting is None:
        fold, call, *raises = question.decision.frequency.tolist()
        told = f"Your range folds {percent(fold)}, calls {percent(call)} and raises {percent(sum(raises))}."
        right = _bands(1 - fold, _DEFENCES, DEFENCE_LEEWAY)
        return RoutineQuestion(
            "Range plan", "How much of your range should go on?", _DEFENCE_WORDS, right, told
        )
    near = {
        BettingSummary(
            betting.frequency + often * FREQUENCY_LEEWAY, betting.size + large * SIZE_LEEWAY
        ).pattern
        for often, large in product((-1, 0, 1), repeat=2)
    }
    if betting.frequency <= 0.5 - FREQUENCY_LEEWAY:  # true in plain words, whatever the size of the bets
        near.add(Pattern.MOSTLY_CHECK)
    told = f"{rule_sentence(edge, _names(edge.player))} {solver_sentence(edge, betting)}"
    if edge.pattern not in near:
        told = f"This board is an exception to the rule. {told}"
    return RoutineQuestion(
        "Range plan", "How does your whole range bet?", _PLAN_WORDS, set(map(_PLANS.index, near)), told
    )


def _holding(question: Question) -> RoutineQuestion:
    board, hand = question.situation.board, question.hand
    group = hand_group(board, hand)
    told = (
        f"You have {describe_hand(board, hand)}: {group.phrase}. Strong is top pair or better, medium is any "
        "lower pair, and a strong draw has eight outs or more."
    )
    options = tuple("Weak or nothing" if each is HandGroup.WEAK else each.label for each in HandGroup)
    return RoutineQuestion("Recap", "What kind of hand do you hold?", options, [group], told)


def _position(question: Question) -> RoutineQuestion:
    last = question.player is Player.IP
    told = (
        f"You act {'last' if last else 'first'} on every street, so you are {'in' if last else 'out of'} "
        "position. After the flop, play starts at the small blind and ends at the button."
    )
    return RoutineQuestion("Recap", "Who is in position?", ("They are", "You are"), [last], told)


def _initiative(question: Question) -> RoutineQuestion:
    last, when = question.situation.spot.raiser, "before the flop"
    for at, step in question.situation.steps():
        if isinstance(step, Action) and step.aggressive:
            last, when = at.player, f"on the {at.street!s}"
    if last is None:
        return _holding(question)
    mine = last is question.player
    told = f"{'You' if mine else 'They'} made the last bet or raise, {when}."
    return RoutineQuestion("Recap", "Who bet or raised last?", ("They did", "You did"), [mine], told)


def _bands(value: float, edges: tuple[float, ...], leeway: float) -> set[int]:
    """The bands between the edges that lie within the leeway of the value."""
    return {sum(near >= edge for edge in edges) for near in (value - leeway, value, value + leeway)}


def _names(hero: Player) -> tuple[str, str]:
    return ("their range", "your range") if hero else ("your range", "their range")
