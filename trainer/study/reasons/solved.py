"""A solved decision as the coach sees it, and the feedback on an answer to it."""

from dataclasses import replace

from trainer.poker.actions import FOLD, Action, Move, Player
from trainer.poker.betting import Phase
from trainer.poker.situation import Situation, situation_at
from trainer.solver.solution import Decision
from trainer.study.feedback import Feedback, Option, OwnRange
from trainer.study.grading import Question
from trainer.study.reasons.coach import feedback_for
from trainer.study.reasons.details import details
from trainer.study.reasons.facts import After, Facts
from trainer.study.reasons.scene import Opponent, Scene
from trainer.wording.actions import action_label
from trainer.wording.units import DOLLARS, Unit


def scene_of(question: Question, after: After | None = None, unit: Unit = DOLLARS) -> Scene:
    """`after` gives the opponent's replies. Without it, the thoughts that need them are left out."""
    situation, other = question.situation, question.player.other

    def reply(action: Action) -> Decision | None:
        then = situation.play(action)
        same_street = then.phase is Phase.ACT and action.move is not Move.CALL
        return after(then.line) if after and same_street else None

    options = []
    for at, action in enumerate(question.actions):
        facing = reply(action) if action.aggressive else None
        option = Option(
            label=action_label(situation, action, unit),
            move=action.move,
            amount=action.amount,
            right=bool(question.correct[at]),
            ev=float(question.evs[at]),
            frequency=float(question.strategy[at]),
            folds=(facing.strategy[facing.actions.index(FOLD)],) if facing else (),
        )
        options.append(option)
    checked_to = None if situation.to_call else reply(question.actions[0])
    opponent = Opponent(
        weights=question.decision.reach[other],
        moves=_moves(situation, other),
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
        options=tuple(options),
        equity=question.equity,
        rake=situation.spot.rake.of(situation.pot + situation.to_call),
        unit=unit,
    )


def solver_feedback(
    question: Question, action: Action | None = None, *, after: After | None = None, unit: Unit = DOLLARS
) -> Feedback:
    """With no action, it explains the best one."""
    grade, decision = question.grade(action) if action else None, question.decision
    feedback = feedback_for(
        scene_of(question, after, unit),
        question.actions.index(action) if action else None,
        grade.verdict if grade else None,
        grade.loss if grade else 0.0,
    )
    return replace(
        feedback,
        details=tuple(each.text for each in details(Facts(question, after, unit), grade)),
        judge="Against this player" if question.read else "Solver plays",
        own_range=OwnRange(
            caption="Your range", strategy=decision.strategy, weights=decision.reach[question.player]
        ),
    )


def _moves(situation: Situation, player: Player) -> tuple[tuple[Move, ...], ...]:
    at = situation_at(situation.spot)
    moves: list[list[Move]] = [[], [], []]
    for step in situation.line:
        if isinstance(step, Action) and at.player is player:
            moves[len(at.board) - 3].append(step.move)
        at = at.play(step)
    return tuple(map(tuple, moves))
