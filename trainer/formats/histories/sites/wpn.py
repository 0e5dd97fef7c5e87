"""The Winning Poker Network (Americas Cardroom and others). Its pots are net of the rake and fees."""

from trainer.formats.histories.dialect import ALL_IN, CAPS, MOVES, Dialect
from trainer.formats.histories.sites.stars import AMOUNTS, BUTTON, DEALT, SHOWED, STREET, SUMMARY
from trainer.poker.played.hand import Forced

WPN = Dialect(
    "WPN",
    r"(?:game )?hand # ?(?P<id>[0-9]+) - (?=.*limit\))",
    lines=(
        ("act", rf"<who> <verb>{AMOUNTS}"),
        ("seat", r"seat <seat> ?: <who> \(<stack>\)(?P<note>.*)"),
        STREET,
        ("street", r"\*+ ?<street> (?:1|(?P<again>[2-9])) ?\*+(?P<board>.*)"),
        DEALT,
        ("shown", r"<who> shows \[<cards>\].*"),
        SHOWED,
        BUTTON,
        ("total", r"total pot <amount>.*"),
        SUMMARY,
    ),
    verbs=MOVES
    | {
        "caps": CAPS,
        "posts ante": Forced.ANTE,
        "posts the small blind": Forced.SMALL_BLIND,
        "posts the big blind": Forced.BIG_BLIND,
        "posts": Forced.BIG_BLIND,
        "posts dead": Forced.BIG_BLIND,
        "straddles": Forced.STRADDLE,
        "posts straddle": Forced.STRADDLE,
        "posts the straddle": Forced.STRADDLE,
    },
)

# Before 2019. The number is on the second line, and the pot hides a jackpot fee, so players' bets are summed.
OLD_WPN = Dialect(
    "WPN",
    r"game started at: [^\n]*(?:\ngame id: (?P<id>[0-9]+))?",
    lines=(
        ("act", r"player <who> <verb>(?: \(<added>\))?"),
        ("act", r"player <who> posts \(<added>\) (?P<verb>as a dead bet)"),
        ("dealt", r"player <who> received card: \[<cards>\]"),
        ("seat", r"seat <seat> ?: <who> \(<stack>\)\.?"),
        STREET,
        ("paid", r"\*?player <who> shows:.*\[<cards>\]\. ?bets: <amount>.*"),
        ("paid", r"\*?player .*\. ?bets: <amount>.*"),
        BUTTON,
        ("rake", r"pot: .*"),
        SUMMARY,
    ),
    verbs=MOVES
    | {
        "as a dead bet": Forced.ANTE,
        "allin": ALL_IN,
        "caps": CAPS,
        "ante": Forced.ANTE,
        "posts ante": Forced.ANTE,
        "has small blind": Forced.SMALL_BLIND,
        "has big blind": Forced.BIG_BLIND,
        "posts": Forced.BIG_BLIND,
        "straddles": Forced.STRADDLE,
        "straddle": Forced.STRADDLE,
    },
    game_line=1,
    limit_is_said=False,
)
