"""A solved decision as the coach sees it, and the feedback on an answer to it."""

from collections.abc import Callable
from dataclasses import replace

from trainer.poker.actions import FOLD, Action, Move, Player
from trainer.poker.betting import Phase
from trainer.poker.cards import Floats
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.situation import Situation
from trainer.solver.solution import Decision
from trainer.study.feedback import Feedback, Option, OwnRange
from trainer.study.grading import AnyGrade, AnyQuestion, Question
from trainer.study.reasons.coach import feedback_for
from trainer.study.reasons.details import details
from trainer.study.reasons.scene import Opponent, Scene
from trainer.study.reasons.solver_facts import After, Facts
from trainer.wording.actions import action_label
from trainer.wording.units import DOLLARS, Unit


def theory_scene(question: Question, after: After | None = None, unit: Unit = DOLLARS) -> Scene:
    """`after` gives the opponent's replies. Without it, the thoughts that need them are left out."""
    situation, other = question.situation, question.player.other

    def reply(action: Action) -> Decision | None:
        then = situation.play(action)
        same_street = then.phase is Phase.ACT and action.move is not Move.CALL
        return after(then.line) if after and same_street else None

    def folds(bet: Action) -> tuple[Floats, ...]:
        return (facing.strategy[facing.actions.index(FOLD)],) if (facing := reply(bet)) else ()

    checked_to = None if situation.to_call else reply(question.actions[0])
    opponent = Opponent(
        weights=question.decision.reach[other],
        moves=moves_by_street(situation, other),
        bets_if_checked_to=checked_to.strategy[1:].sum(axis=0) if checked_to else None,
    )
    return Scene(
        board=situation.board,
        hand=question.hand,
        pot=situation.pot,
        to_call=situation.to_call,
        behind=situation.behind(question.player),
        committed=situation.betting.bets[question.player],
        last_to_act=question.player is Player.IP,
        opponents=(opponent,),
        options=solved_options(question, folds, unit),
        equity=question.equity,
        rake=situation.spot.rake.of(situation.pot + situation.to_call),
        unit=unit,
    )


def solver_feedback(
    question: Question, action: Action | None = None, *, after: After | None = None, unit: Unit = DOLLARS
) -> Feedback:
    """With no action, it explains the best one."""
    grade = question.grade(action) if action else None
    return replace(
        coached(theory_scene(question, after, unit), question, grade),
        details=tuple(each.text for each in details(Facts(question, after, unit), grade)),
        judge="Against this player" if question.read else "Solver plays",
    )


def solved_options(
    question: AnyQuestion, folds: Callable[[Action], tuple[Floats, ...]], unit: Unit
) -> tuple[Option, ...]:
    return tuple(
        Option(
            label=action_label(question.decision.situation, action, unit),
            move=action.move,
            amount=action.amount,
            right=bool(question.correct[at]),
            ev=float(question.evs[at]),
            frequency=float(question.strategy[at]),
            folds=folds(action) if action.aggressive else (),
        )
        for at, action in enumerate(question.actions)
    )


def coached(scene: Scene, question: AnyQuestion, grade: AnyGrade | None) -> Feedback:
    """The coach's words, and the whole range's play."""
    chosen, decision = question.actions.index(grade.action) if grade else None, question.decision
    feedback = feedback_for(scene, chosen, grade.verdict if grade else None, grade.loss if grade else 0.0)
    own = OwnRange(caption="Your range", strategy=decision.strategy, weights=decision.reach[decision.player])
    return replace(feedback, own_range=own)


def moves_by_street(situation: Situation | MultiwaySituation, player: int) -> tuple[tuple[Move, ...], ...]:
    moves: list[list[Move]] = [[], [], []]
    for before, step in situation.steps():
        if isinstance(step, Action) and before.player == player:
            moves[len(before.board) - 3].append(step.move)
    return tuple(map(tuple, moves))
