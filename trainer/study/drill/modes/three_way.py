"""Decisions in a pot of three, graded by the solver: from the library, or in the user's own spot."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from trainer.poker.actions import Street
from trainer.poker.betting import Phase
from trainer.poker.cards import SUIT_MAPS, Floats, map_card
from trainer.poker.errors import InputError
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.watch import Watch
from trainer.solver.multiway.solution import MultiwayDecision, MultiwaySolution
from trainer.strategies.preflop.three_way import THREE_WAY_ACCURACY, ThreeWayScenario
from trainer.study.attempt import Attempt, Source
from trainer.study.drill.chance import Dice, deck, drawn, one_of
from trainer.study.drill.interest import LEEWAY, RARE_HAND, answered_by, at_stake, spread_over_classes
from trainer.study.drill.matching import NoMatch, allowed_hands
from trainer.study.drill.sources import ThreeWaySolves
from trainer.study.drill.spec import Filters
from trainer.study.drill.stage import Stage
from trainer.study.drill.steps import Choice, Script, Work
from trainer.study.drill.three_way_picture import three_way_picture
from trainer.study.feedback import Feedback
from trainer.study.grading import settled_hands
from trainer.study.multiway.feedback import multiway_feedback, multiway_scene
from trainer.study.multiway.grading import MultiwayQuestion
from trainer.study.multiway.recording import multiway_attempt
from trainer.study.reasons.coach import has_a_thought
from trainer.wording.actions import action_label

RARE_DECISION = 0.01  # of its street: one that comes up less often is not asked
ONE_FOLDED = 0.15  # the weight of a decision that has become heads-up
TRIES = 12  # for a question that a simple idea explains


@dataclass(eq=False)
class _Order:
    """The next question. It is filled once, by the errand or by the step that waits for it."""

    stage: Stage
    engine: ThreeWaySolves
    filters: Filters
    dice: Dice
    answer: int  # the kind of answer to favour, so that no one button passes the drill
    street: Street
    start: MultiwaySituation
    scenario: ThreeWayScenario | None
    outcome: Choice | InputError | None = None

    @property
    def accuracy(self) -> float:
        return self.stage.spec.accuracy if self.stage.spec.multiway else THREE_WAY_ACCURACY

    def fill(self, watch: Watch, *, solving: bool = True) -> None:
        quick = self.street <= self.start.street and self.engine.ready(self.start, accuracy=self.accuracy)
        if self.outcome is None and (solving or quick):
            try:
                self.outcome = _choice(self.stage, self._question(watch), self.scenario, self.accuracy)
            except InputError as error:
                self.outcome = error

    def _question(self, watch: Watch) -> MultiwayQuestion:
        solve = partial(self.engine.solution, accuracy=self.accuracy, watch=watch)
        solution = solve(self.start)
        while solution.start.street < self.street:
            solution = solve(_next_street(solution, self.dice))
        places, question = self._places(solution), None
        for _ in range(TRIES):
            at = list(places)[drawn(list(places.values()), self.dice)]
            decision = self.engine.decision(at, accuracy=self.accuracy, watch=watch)
            leeway = 0.0 if self.stage.spec.multiway else LEEWAY * (at.spot.big_blind or 0.0)
            if (weights := self._weights(decision, leeway)).any():
                name = self.scenario.id if self.scenario else ""
                question = MultiwayQuestion(decision, solution, drawn(weights, self.dice), name, leeway)
                if self.stage.spec.natural or has_a_thought(multiway_scene(question)):
                    break
        if question:
            return question
        raise NoMatch(message="no three-way hand fits there: tick fewer filters, or choose another decision")

    def _places(self, solution: MultiwaySolution) -> dict[MultiwaySituation, float]:
        """The decisions that may be asked, each with its weight."""
        if self.stage.spec.line is not None:
            return {self.start.acting(): 1.0}
        hero = None if self.stage.spec.multiway or not self.scenario else self.scenario.user
        chances = {
            at: solution.chance_of(at.line)
            for at in solution.start.decisions()
            if len(at.actions) > 1
            and hero in (None, at.player)
            and self.filters.facing in (None, bool(at.to_call))
        }
        least = min(RARE_DECISION, max(chances.values(), default=0.0))
        places = {
            at: chance**0.5 * (1.0 if len(at.betting.left) > 2 else ONE_FOLDED)
            for at, chance in chances.items()
            if chance >= least and chance
        }
        if not places:
            raise NoMatch(message="no such decision comes up in this spot")
        return places

    def _weights(self, decision: MultiwayDecision, leeway: float) -> Floats:
        share = decision.share(decision.player) * allowed_hands(self.filters, decision.situation.board)
        share *= (share >= RARE_HAND * share.max()) * settled_hands(decision)
        if self.stage.spec.natural:
            return share
        weights = spread_over_classes(decision, share * at_stake(decision, leeway))
        return weights * answered_by(decision, self.answer, leeway)


def three_way(stage: Stage) -> Script[None]:
    deal = stage.kept.get("deals", 0)
    stage.kept["deals"] = deal + 1
    order = stage.kept.pop("order", None) or _order(stage, deal)
    if order.outcome is None:
        yield Work(partial(order.fill, solving=False))
    if order.outcome is None:
        yield Work(order.fill, "Solving this street for three players")
    if isinstance(order.outcome, InputError):
        raise order.outcome
    if deal + 1 != stage.spec.length:
        stage.kept["order"] = ahead = _order(stage, deal + 1)
        stage.ahead = Work(ahead.fill, "Solving the next three-way street")
    assert order.outcome
    yield order.outcome


def _order(stage: Stage, deal: int) -> _Order:
    spec, dice, filters = stage.spec, stage.dice.spawn(1)[0], stage.spec.filters_for(deal)
    assert stage.sources.three_way
    engine, library = stage.sources.three_way()
    answer = next(stage.kept.setdefault("answers", deck(range(3), stage.dice)))
    street = one_of(filters.streets or (Street.FLOP,), dice)
    if spec.multiway:
        start = MultiwaySituation.after(spec.multiway, spec.line or ())
        return _Order(stage, engine, filters, dice, answer, street, start, library.scenario_of(spec.multiway))
    scenarios = [each for each in library.scenarios if library.flops(each.id)]
    scenarios = [each for each in scenarios if each.id in filters.scenarios] or scenarios
    if not scenarios:
        raise NoMatch(message="the three-way library has no solved flops")
    scenario = one_of(scenarios, dice)
    flops, suits = library.flops(scenario.id), one_of(SUIT_MAPS, dice)
    board = flops[drawn([flop.weight for flop in flops], dice)].board
    start = MultiwaySituation.after(scenario.spot(tuple(map_card(card, suits) for card in board)))
    return _Order(stage, engine, filters, dice, answer, street, start, scenario)


def _next_street(solution: MultiwaySolution, dice: Dice) -> MultiwaySituation:
    """As the solution plays it, given that all three go on with chips to bet."""
    ends = (at.play(action) for at in solution.start.decisions() for action in at.actions)
    card = one_of([card for card in range(52) if card not in solution.start.board], dice)
    starts = [at.play(card) for at in ends if at.phase is Phase.DEAL]
    starts = [at for at in starts if len(at.betting.waiting) == len(at.spot.players)]
    chances = np.array([solution.chance_of(at.line[:-1]) for at in starts])
    if not chances.any():
        raise NoMatch(message="all three players never get that far in this spot")
    return starts[drawn(chances, dice)]


def _choice(
    stage: Stage, question: MultiwayQuestion, scenario: ThreeWayScenario | None, accuracy: float
) -> Choice:
    at, actions = question.situation, question.actions
    unit = stage.sources.unit().at(at.spot.big_blind)

    def judge(option: int) -> tuple[Attempt, Feedback]:
        attempt = multiway_attempt(question.grade(actions[option]), Source.DRILL)
        return attempt, multiway_feedback(question, actions[option], unit)

    return Choice(
        table=three_way_picture(at, question.hand, unit, scenario),
        options=tuple(action_label(at, action, unit) for action in actions),
        moves=tuple(action.move for action in actions),
        judge=judge,
        solved=(at, accuracy),
    )
