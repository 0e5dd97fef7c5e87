"""What the page's parts say alike."""

from trainer.poker.played.hand import PlayedHand
from trainer.ui.context import Context
from trainer.wording.actions import Money


def money_of(context: Context, hand: PlayedHand) -> Money:
    """Amounts in the user's unit, and the hand's own currency."""
    return lambda amount: context.money(amount, hand.big_blind).replace("$", hand.currency)


def when(hand: PlayedHand) -> str:
    return f"{hand.played.day} {hand.played:%b %Y, %H:%M}" if hand.played else ""
