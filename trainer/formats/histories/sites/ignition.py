"""Ignition, Bovada and Bodog. Players are named by position, and everyone's cards are shown.

In a tournament a seat's number is its player's, and only the order of the list gives their places.
"""

from trainer.formats.histories.dialect import ALL_IN, MOVES, Dialect
from trainer.formats.histories.headings import MONEY
from trainer.formats.histories.sites.stars import BOARD, STREET, SUMMARY
from trainer.poker.actions import Move
from trainer.poker.played.hand import Forced

_WHO = r"(?P<who>[^:\[]+?) ?(?P<me>\[me\])?"
_WHY = r"(?: chip info)?(?: ?\([a-z -]+\))?"  # such as a timeout

IGNITION = Dialect(
    "Ignition",
    r"(?:ignition|bovada|bodog(?:\.[a-z]+| [a-z]+)?) hand ?# ?(?P<id>[0-9a-z-]+)",
    lines=(
        ("act", rf"{_WHO} ?: (?P<verb>raises){_WHY} (?:{MONEY} to )?<total>"),
        ("act", rf"{_WHO} ?: (?P<verb>all-in)\(raise[a-z -]*\) {MONEY}(?: to <total>)?"),
        ("act", rf"{_WHO} ?: <verb>{_WHY}(?: <added>| & shows .*)?"),
        ("dealt", rf"{_WHO} ?: card dealt to a spot \[<cards>\]"),
        ("seat", rf"seat [0-9]+ ?: {_WHO} \(<stack> in chips\)"),
        STREET,
        ("street", r"card (?:dealt to|to the) table (?P<board>.*)"),
        ("button", rf"{_WHO} ?: set dealer.*"),
        ("wins", rf"{_WHO} ?: hand result(?:-side pot)? <amount>"),
        ("total", r"total pot ?\(<amount>\)"),
        BOARD,
        SUMMARY,
    ),
    verbs=MOVES
    | {
        "call": Move.CALL,
        "fold": Move.FOLD,
        "all-in": ALL_IN,
        "ante chip": Forced.ANTE,
        "small blind": Forced.SMALL_BLIND,
        "ante/small blind": Forced.SMALL_BLIND,
        "big blind": Forced.BIG_BLIND,
        "big blind/bring in": Forced.BIG_BLIND,
        "posts chip": Forced.BIG_BLIND,
        "posts dead chip": Forced.BIG_BLIND,
    },
    deals_to_all=True,
    limit_is_said=False,  # in tournaments
)
