"""The first strategy's four groups of hands, in words."""

from trainer.poker.cards import Board, Combo
from trainer.poker.hand_groups import HandGroup, describe_hand, hand_group

PLANS = {
    HandGroup.STRONG: "Bet it for value.",
    HandGroup.MEDIUM: "Check now, and bet the turn if they check again.",
    HandGroup.STRONG_DRAW: "Bet it as a semi-bluff.",
    HandGroup.WEAK: "Check now. If they check the turn too, bet a gutshot or two overcards.",
}


def group_sentence(board: Board, hand: Combo) -> str:
    return f"You have {describe_hand(board, hand)}, which counts as {hand_group(board, hand).phrase}."
