"""partypoker and 888, which share one layout. A raise gives the chips added, and most hands no total pot."""

from dataclasses import replace

from trainer.formats.histories.dialect import ALL_IN, MOVES, Dialect
from trainer.formats.histories.headings import MONEY
from trainer.formats.histories.sites.stars import BUTTON, DEALT
from trainer.poker.played.hand import Forced

_GAME = r"hand history for game (?P<id>[0-9a-z]+)"

PARTY = Dialect(
    "partypoker",
    rf"\*+ ?{_GAME}",
    lines=(
        ("act", rf"<who> (?P<verb>raises) {MONEY} to <total>"),
        ("act", r"<who> (?P<verb>folds|checks)\.?"),
        ("act", r"<who> <verb>(?: of)? ?[\[(] ?(?:<dead> \+ )?<added> ?[\])]\.?"),
        ("seat", r"seat <seat> ?: <who> \( ?<stack> ?\)(?P<note>.*)"),
        ("street", r"\*+ ?dealing <street> ?\*+ ?:?(?P<board>.*)"),
        DEALT,
        ("shown", r"<who> (?:shows|mucks|doesn't show) \[<cards>\].*"),
        ("shown", r"<who> balance [^\[]*\[<cards>\].*"),
        ("wins", r"<who> wins <amount>(?: from .*)?\.?"),
        ("wins", r"<who> collected \[ ?<amount> ?\]"),
        BUTTON,
        ("total", rf"main pot: <amount>(?P<sides>(?: side pot ?[0-9]*: {MONEY})*).*"),
    ),
    verbs=MOVES
    | {
        "is all-in": ALL_IN,
        "posts ante": Forced.ANTE,
        "posts small blind": Forced.SMALL_BLIND,
        "posts big blind": Forced.BIG_BLIND,
        "posts big blind + dead": Forced.BIG_BLIND,
        "posts dead blind": Forced.BIG_BLIND,
        "posts straddle": Forced.STRADDLE,
    },
    game_line=1,
    won_uncalled=True,
    missed_is_live=True,
)
EIGHTS = replace(PARTY, name="888", header=rf"\*+ ?[^*]+ {_GAME}", won_uncalled=False, missed_is_live=False)
