"""From a graded three-way answer to the attempt that is stored."""

from trainer.formats.multiway_file import format_multiway
from trainer.poker.actions import line_text
from trainer.poker.cards import cards_text
from trainer.poker.hand_classes import hand_class
from trainer.poker.hand_groups import hand_group
from trainer.poker.texture import texture
from trainer.study.attempt import Attempt, AttemptKind, Facets, Source
from trainer.study.multiway.grading import MultiwayGrade
from trainer.wording.multiway import multiway_story
from trainer.wording.units import DOLLARS

DETAILS_VERSION = 1


def multiway_attempt(grade: MultiwayGrade, source: Source, explanation: str = "") -> Attempt:
    """An attempt's `spot` is heads-up, so this one is told in its prompt, and kept whole in its details."""
    question, situation = grade.question, grade.question.situation
    spot, board = situation.spot, situation.board
    story = multiway_story(situation, situation.player, DOLLARS.at(spot.big_blind))
    players = f"You are {situation.name} in a pot of {len(spot.players)} players, on {cards_text(board)}."
    return Attempt(
        kind=AttemptKind.EQUILIBRIUM,
        grade=str(grade.verdict),
        chosen=str(grade.action),
        actions=tuple(map(str, question.actions)),
        frequencies=tuple(question.strategy.tolist()),
        evs=tuple(question.evs.tolist()),
        loss=grade.loss,
        pot=situation.pot,
        big_blind=spot.big_blind,
        hand=question.hand,
        prompt=" ".join(
            [players, *(f"{str(street).capitalize()}: {told}" for street, told in story.items())]
        ),
        explanation=explanation,
        facets=Facets(
            scenario=question.scenario,
            seat=situation.name if question.scenario else "",
            street=str(situation.street),
            texture=tuple(map(str, texture(board[:3]).tags)),
            hand_class=hand_class(board, question.hand).name,
            hand_group=hand_group(board, question.hand).name,
        ),
        source=source,
        details={
            "players": len(situation.betting.left),
            "right": [at for at, right in enumerate(question.correct) if right],
            "multiway": {
                "version": DETAILS_VERSION,
                "spot": format_multiway(spot),
                "line": line_text(situation.line),
            },
        },
    )
