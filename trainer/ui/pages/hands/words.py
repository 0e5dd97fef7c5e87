"""What the page's parts say alike."""

from trainer.poker.played.hand import PlayedHand


def when(hand: PlayedHand) -> str:
    return f"{hand.played.day} {hand.played:%b %Y, %H:%M}" if hand.played else ""
