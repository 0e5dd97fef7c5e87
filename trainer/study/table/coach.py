"""What the coach says of a decision at a table. Importing it loads numba."""

from dataclasses import replace

import numpy as np

from trainer.poker.actions import CALL, CHECK, FOLD, Action
from trainer.poker.cards import COMBO_COUNT, Floats
from trainer.poker.played.hand import Round
from trainer.poker.played.moment import Moment, moments
from trainer.poker.verdict import Verdict
from trainer.pool.model import Belief, Pool
from trainer.pool.ranges import PoolStrategy, RangeTracker
from trainer.strategies.playbook.strategy import PlaybookStrategy
from trainer.study.feedback import Feedback, Option
from trainer.study.reasons.coach import feedback_for
from trainer.study.reasons.scene import Opponent, Scene
from trainer.study.table.decision import PricedAction, TableDecision, TableGrade, TableQuestion, beliefs_in
from trainer.study.table.playbook_rule import table_rule
from trainer.study.table.preflop_reasons import preflop_feedback
from trainer.wording.played_hand import choice_label
from trainer.wording.pools import pool_title
from trainer.wording.units import Unit


def scene_of(question: TableQuestion, pool: Pool, unit: Unit) -> Scene:
    """The unit is at the hand's stakes."""
    decision = question.decision
    hand, table, hero = decision.hand, decision.table, decision.hero
    beliefs, moment = beliefs_in(decision.beliefs, pool), moments(hand)[-1]
    tracker, others = RangeTracker(hand, pool, beliefs), [player for player in table.left if player != hero]
    betting = {} if table.to_call(hero) or not hand.board else _replies(moment, CHECK, pool, beliefs)
    streets = [street for street in Round if Round.FLOP <= street <= table.round]

    def opponent(player: int) -> Opponent:
        own = [act for act in hand.acts if act.player == player]
        return Opponent(
            weights=tracker.holdings(player, viewer=hero),
            name=player_title(decision, player),
            moves=tuple(tuple(act.move for act in own if act.round is street) for street in streets),
            bets_if_checked_to=1 - betting[player] if player in betting else None,
        )

    def option(priced: PricedAction) -> Option:
        action = priced.action
        folds = _replies(moment, action, pool, beliefs) if action.aggressive and hand.board else None
        return Option(
            label=choice_label(action, table, unit),
            move=action.move,
            right=priced.verdict is Verdict.CORRECT,
            amount=action.amount,
            ev=priced.ev if priced.advisable else min(priced.ev, question.best.ev - 1e-6),
            margin=priced.margin,
            folds=() if folds is None else tuple(folds.get(each, np.zeros(COMBO_COUNT)) for each in others),
        )

    to_call = table.to_call(hero)
    pot = table.pot_for(hero)
    return Scene(
        board=hand.board,
        hand=decision.combo,
        pot=pot,
        to_call=to_call,
        behind=min(table.behind[hero], max(map(table.all_in, others)) - table.bets[hero]),
        committed=table.bets[hero],
        last_to_act=all(player < hero or not table.behind[player] for player in others),
        opponents=tuple(map(opponent, others)),
        options=tuple(map(option, question.options)),
        equity=_equity(question, pot + to_call - hand.rake.of(pot + to_call)),
        rake=hand.rake.of(pot + to_call),
        unit=unit,
    )


def feedback_in(scene: Scene, grade: TableGrade, playbook: PlaybookStrategy | None = None) -> Feedback:
    """Quick, once the scene is made. It names a rule of the playbook: by default, the shipped one."""
    question, decision = grade.question, grade.decision
    chosen = question.options.index(grade.chosen)
    if scene.board:
        feedback = feedback_for(scene, chosen, grade.verdict, grade.loss)
    else:
        feedback = preflop_feedback(scene, decision, chosen, grade.verdict, grade.loss)
    judge = (
        f"These are EVs against a model: the pool “{pool_title(decision.pool)}”, and what you had seen of "
        "each player. A play is marked wrong only if it loses against every plausible pool."
    )
    wild = "Real hands say little about a bet of this size, so its worth is a rough guess."
    warnings = (*feedback.warnings, *[wild] * (not grade.chosen.advisable))
    return replace(
        feedback,
        cost=_cost(scene, grade) or feedback.cost,
        warnings=warnings,
        rule=table_rule(grade, playbook or PlaybookStrategy()),
        details=(*feedback.details, judge),
    )


def _cost(scene: Scene, grade: TableGrade) -> str:
    """For a play that is not marked wrong, though it gives up a good deal in the pool that grades."""
    best, margin = grade.question.best, grade.chosen.margin + grade.question.best.margin
    if grade.charged or grade.loss <= max(margin, 0.05 * scene.pot, grade.decision.hand.big_blind):
        return ""
    label, more = (
        choice_label(best.action, grade.decision.table, scene.unit),
        scene.unit.text(round(grade.loss)),
    )
    return f"Sound at some tables. At this one, “{label}” earns about {more} more."


def feedback_of(
    grade: TableGrade, pool: Pool, unit: Unit, playbook: PlaybookStrategy | None = None
) -> Feedback:
    hand = grade.decision.hand
    return feedback_in(
        scene_of(grade.question, pool, unit.at(hand.big_blind, hand.currency)), grade, playbook
    )


def player_title(decision: TableDecision, player: int) -> str:
    """By name only where the user knows them by it."""
    seat = decision.hand.seats[player]
    return f"{decision.hand.players[player].name} ({seat!s})" if player in decision.reads else str(seat)


def _equity(question: TableQuestion, prize: float) -> float | None:
    """Where a call ends the betting, its share of all the pots: a side pot is easier to win."""
    table = question.decision.table
    call = next((option for option in question.options if option.action == CALL), None)
    if call is None or not table.play(table.act(CALL)).over:
        return question.equity
    return min(max((call.ev + table.to_call(table.actor)) / prize, 0.0), 1.0)


def _replies(moment: Moment, action: Action, pool: Pool, beliefs: dict[int, Belief]) -> dict[int, Floats]:
    """Each opponent's chance of giving way, by a fold or a check, if those before them have."""
    street, passive, found = moment.table.round, FOLD if action.aggressive else CHECK, {}
    moment = moment.play(action)
    while moment.table.round is street and passive.move in moment.table.moves:
        actor = moment.table.actor
        found[actor] = PoolStrategy(pool, beliefs.get(actor)).mix(moment).chance_of(passive)
        moment = moment.play(passive)
    return found
