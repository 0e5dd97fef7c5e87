"""What reading a history finds: hands, and the reasons for which others are passed over."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.poker.errors import InputError
from trainer.poker.played.hand import Breach, Forced, PlayedHand, Post, Round
from trainer.poker.played.table import TableState

MOST_LINES = 2000  # in one hand
TOO_LONG = f"a hand has more than {MOST_LINES:,} lines"
CUT_OFF = "the hand is cut off before its end"
TWO_BOARDS = "the hand was run with two boards"
PREFLOP_ALL_IN = "all-in before the flop"
_SIGNS = {"USD": "$", "CAD": "$", "AUD": "$", "EUR": "€", "GBP": "£", "CNY": "¥", "JPY": "¥", "INR": "₹"}
_QUIRKS = frozenset({Breach.FREE_FOLD, Breach.MISNAMED, Breach.UNANSWERABLE, Breach.NOT_REOPENED})
_TWO_BLINDS = [Forced.SMALL_BLIND, Forced.BIG_BLIND]


class Skipped(NamedTuple):
    title: str  # the hand, or the file
    reason: str


Found = PlayedHand | Skipped


def currency_sign(code: object) -> str:
    """Empty for chips, and for money that has no sign here."""
    text = str(code).strip().upper()
    return text if text in _SIGNS.values() else _SIGNS.get(text, "")


def site_quirks(posts: Sequence[Post]) -> frozenset[Breach]:
    """What sites allow and a dealer would not. Beside a straddle or an extra blind, their order varies."""
    usual = [post.kind for post in posts if post.kind is not Forced.ANTE] == _TWO_BLINDS
    return _QUIRKS if usual else _QUIRKS | {Breach.OUT_OF_TURN}


def check_ending(hand: PlayedHand, end: TableState, boards: int = 1, *, whole: bool = True) -> None:
    """Refuses two boards, and if `whole`, a hand that is unfinished or leaves nothing to review."""
    if whole and (not end.over or len(hand.board) < end.round):
        raise InputError(CUT_OFF)
    if whole and end.round is Round.PREFLOP and len(end.left) > 1:
        raise InputError(PREFLOP_ALL_IN)
    if boards > 1:
        raise InputError(TWO_BOARDS)
