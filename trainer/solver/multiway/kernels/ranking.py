"""Who beats whom."""

from trainer.kernel_cache.jit import kernel
from trainer.poker.strength import strength
from trainer.solver.multiway.kernels.choices import entry
from trainer.solver.multiway.records import Numbers

_strength = kernel(strength)


@entry
def rate_hands(hand_bits: Numbers, board_bits: Numbers, strengths: Numbers) -> None:
    """[board, hand], with -1 for a hand that the board blocks."""
    for board in range(len(board_bits)):
        for hand in range(len(hand_bits)):
            mine, shared = hand_bits[hand], board_bits[board]
            strengths[board, hand] = -1 if mine & shared else _strength(mine | shared)


@entry
def add_wins(strengths: Numbers, wins: Numbers) -> None:
    """[hand, other hand]: the boards that it wins, and half of those that it ties."""
    for hand in range(strengths.shape[1]):
        row = wins[hand]
        for board in range(len(strengths)):
            mine, theirs = strengths[board, hand], strengths[board]
            for other in range(len(theirs)):
                row[other] += 0.5 * (theirs[other] >= 0) * ((mine > theirs[other]) + (mine >= theirs[other]))
