"""The modes that play solved decisions: one, a street, a whole hand, or a whole range at once."""

from dataclasses import replace

from trainer.poker.actions import Street
from trainer.poker.betting import Phase
from trainer.poker.cards import Combo, blocked_by, combo_cards
from trainer.poker.hand_groups import describe_hand
from trainer.poker.situation import Situation
from trainer.poker.strength import card_bits, strength
from trainer.study.drill.chance import drawn, one_of
from trainer.study.drill.orders import Pick
from trainer.study.drill.painting import canvas_of
from trainer.study.drill.stage import Stage
from trainer.study.drill.steps import Answered, Ending, Paint, Script
from trainer.study.drill.table_picture import TablePicture, table_of
from trainer.study.grading import Question
from trainer.wording.units import Unit


def one_decision(stage: Stage) -> Script[None]:
    pick = yield from stage.pick()
    yield stage.ask(pick)


def one_street(stage: Stage) -> Script[None]:
    yield from _play(stage, to_the_end=False)


def full_hand(stage: Stage) -> Script[None]:
    yield from _play(stage, to_the_end=True)


def paint_range(stage: Stage) -> Script[None]:
    question = (yield from stage.pick()).question
    table = stage.table(question, with_hand=False)
    yield Paint(canvas=canvas_of(question.decision), table=table, scenario=stage.scenario_of(question))


def _play(stage: Stage, *, to_the_end: bool) -> Script[None]:
    """The opponent holds one real hand from the range that arrives, and plays it by the equilibrium mix."""
    first = (yield from stage.pick()).question
    opposing = first.decision.reach[first.player.other]
    if not (opposing * ~blocked_by(combo_cards(first.hand))).any():
        opposing = first.decision.held[first.player.other] * 1.0
    theirs = drawn(opposing * ~blocked_by(combo_cards(first.hand)), stage.dice)
    situation, answers = first.situation, []
    while situation.phase is Phase.ACT or (situation.phase is Phase.DEAL and to_the_end):
        if situation.phase is Phase.DEAL:
            gone = {*situation.board, *combo_cards(first.hand), *combo_cards(theirs)}
            situation = situation.play(one_of([card for card in range(52) if card not in gone], stage.dice))
        elif len(situation.actions) == 1:
            situation = situation.play(situation.actions[0])
        else:
            solving, table = f"Solving the {situation.street!s}", _table(stage, first, situation)
            decision = yield from stage.decide(situation.spot, situation.line, solving, table)
            if decision.player is first.player:
                answered: Answered = yield stage.ask(Pick(replace(first, decision=decision)))
                answers.append(answered)
                situation = situation.play(answered.grade.action)
            else:
                situation = situation.play(decision.actions[drawn(decision.strategy[:, theirs], stage.dice)])
    yield _ending(stage, first, situation, theirs, tuple(answers))


def _table(stage: Stage, first: Question, situation: Situation, shown: Combo | None = None) -> TablePicture:
    unit = stage.sources.unit().at(situation.spot.big_blind)
    return table_of(situation, first.player, first.hand, unit, stage.scenario_of(first), shown=shown)


def _ending(
    stage: Stage, first: Question, end: Situation, theirs: Combo, answers: tuple[Answered, ...]
) -> Ending:
    unit = stage.sources.unit().at(end.spot.big_blind)
    mine, other = (describe_hand(end.board, hand) for hand in (first.hand, theirs))
    return Ending(
        table=_table(stage, first, end, theirs),
        headline=_headline(first, end, theirs, unit),
        detail=f"You both had {mine}." if mine == other else f"You had {mine}; they had {other}.",
        answers=answers,
    )


def _headline(first: Question, end: Situation, theirs: Combo, unit: Unit) -> str:
    if end.phase is Phase.DEAL:
        return f"On to the {Street(end.street + 1)!s}, with {unit.text(end.pot)} in the pot"
    matched = end.pot - abs(end.betting.bets[0] - end.betting.bets[1])
    prize = unit.text(matched - end.spot.rake.of(matched))
    if end.phase is Phase.FOLDED:
        return "You fold" if end.player is first.player else f"They fold: you take a pot of {prize}"
    mine, other = (strength(card_bits((*end.board, *combo_cards(hand)))) for hand in (first.hand, theirs))
    if mine == other:
        return f"You split a pot of {prize}"
    return f"{'You' if mine > other else 'They'} win a pot of {prize}"
