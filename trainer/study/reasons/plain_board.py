"""What anybody at the table can see on the board, without knowing a range."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from trainer.poker.cards import COMBOS
from trainer.poker.hand_classes import HandClass, hand_classes
from trainer.study.reasons.figures import HandFigures
from trainer.study.reasons.next_cards import RANK_WORDS, SUIT_WORDS


def one_card_wins(figures: HandFigures) -> str:
    """Where a single card, or any pair, makes a big hand that beats this one."""
    board, ranks = figures.board, Counter(card >> 2 for card in figures.board)
    (suit, suited), (rank, most) = figures.main_suit, ranks.most_common(1)[0]
    if suited == 4 and figures.made > HandClass.FLUSH:
        return f"Four {SUIT_WORDS[suit]}s are out and you hold none, so any {SUIT_WORDS[suit]} beats you."
    if most == 3 and len(ranks) == len(board) - 2 and figures.made > HandClass.FULL_HOUSE:
        return f"With three {_plural(rank)} on the board, any pair makes a full house."
    if straights := _winning_ranks(figures, HandClass.STRAIGHT, lambda rank: rank not in ranks):
        return f"With four to a straight on the board, any {straights} beats you."
    if list(ranks.values()).count(2) == 2 and (
        houses := _winning_ranks(figures, HandClass.FULL_HOUSE, lambda rank: ranks[rank] == 2)
    ):
        return f"With two pairs on the board, any {houses} beats you with a full house."
    if (
        most == 2
        and figures.made is HandClass.TWO_PAIR
        and (pairs := _winning_ranks(figures, HandClass.SECOND_PAIR, lambda rank: ranks[rank] == 1))
    ):
        return f"The pair on the board is everybody's, so any {pairs} makes a better two pair than yours."
    return ""


def flush_is_possible(figures: HandFigures) -> str:
    suit, suited = figures.main_suit
    if suited != 3 or figures.made <= HandClass.FLUSH:
        return ""
    words, held = SUIT_WORDS[suit], suit in COMBOS[figures.scene.hand] & 3
    fourth = ", and a fourth would give a flush to anyone with one" * (not figures.on_river and not held)
    return f"Three {words}s are out, so two {words}s beat you{fourth}."


def _winning_ranks(figures: HandFigures, least: HandClass, counts: Callable[[int], bool]) -> str:
    """The ranks with which every hand is so good, and beats this one."""
    wins = figures.beating & (hand_classes(figures.board) <= least)
    holding = {
        rank: figures.live & np.equal(COMBOS >> 2, rank).any(axis=1)
        for rank in range(12, -1, -1)
        if counts(rank)
    }
    return " or ".join(
        RANK_WORDS[rank] for rank, hands in holding.items() if hands.any() and wins[hands].all()
    )


def _plural(rank: int) -> str:
    return RANK_WORDS[rank] + ("es" if RANK_WORDS[rank] == "six" else "s")
