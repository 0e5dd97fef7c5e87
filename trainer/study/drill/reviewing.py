"""The question that brings a mistake back."""

from dataclasses import replace

from trainer.poker.actions import Move, map_line
from trainer.poker.cards import SUIT_MAPS, combo_map
from trainer.poker.hand_classes import HandClass, hand_class
from trainer.poker.hand_groups import hand_group
from trainer.poker.situation import decision_at
from trainer.study.drill import interest
from trainer.study.drill.chance import Dice, drawn, one_of
from trainer.study.drill.search import Decide, Wish
from trainer.study.drill.spec import Filters
from trainer.study.grading import Question
from trainer.study.spaced_review import ReviewCard, neighbours

NEAR_CLASSES = 2  # places in the order of hand classes


def same_idea(card: ReviewCard) -> Wish | None:
    """The same street, seat and right move, with a like hand. None for a spot of the user's own."""
    if not card.scenario:
        return None
    at = decision_at(card.spot, card.line)
    made = hand_class(at.board, card.hand)
    filters = Filters(
        seats=(at.player,),
        facing=bool(at.to_call),
        hand_classes=tuple(each.name for each in HandClass if abs(each - made) <= NEAR_CLASSES),
    )
    move = Move[card.key.rpartition("|")[2].upper()]
    return Wish(filters=filters, street=at.street, lenient=True, idea=(hand_group(at.board, card.hand), move))


def same_board(card: ReviewCard, dice: Dice, decide: Decide) -> Question:
    """The card's decision in other suits, with a neighbouring hand where there is one."""
    suits = one_of(SUIT_MAPS[1:], dice)
    decision = decide(card.spot.with_suits(suits), map_line(card.line, suits))
    leeway = interest.LEEWAY * (card.spot.big_blind or 0.0) * bool(card.scenario)
    original = Question(decision, int(combo_map(suits)[card.hand]), card.scenario, leeway=leeway)
    return replace(original, hand=drawn(neighbours(decision, original.hand), dice))
