"""BetOnline and the other rooms of its network. Each side pot has its own total, net of the rake."""

from trainer.formats.histories.dialect import Dialect
from trainer.formats.histories.sites.stars import (
    AMOUNTS,
    BOARD,
    BUTTON,
    DEALT,
    SHOWED,
    STARS,
    STREET,
    SUMMARY,
)
from trainer.poker.played.hand import Forced

BETONLINE = Dialect(
    "BetOnline",
    r"(?:betonline|sportsbetting|tiger ?gaming|paynorake|actionpoker|gear)(?:\.[a-z]+)?(?: poker)?"
    r" game ?# ?(?P<id>[0-9]+) ?:",
    lines=(
        ("act", rf"<who>: <verb>{AMOUNTS}\.?"),
        ("seat", r"seat <seat> ?: <who> \(<stack> in chips\)(?P<note>.*)"),
        STREET,
        DEALT,
        SHOWED,
        ("leaves", r"<who> has left the table"),
        BUTTON,
        ("pot", r"total pot <amount>.*"),
        BOARD,
        SUMMARY,
    ),
    verbs={
        **STARS.verbs,
        "ante processed": Forced.ANTE,
        "post now": Forced.BIG_BLIND,
        "post dead": Forced.BIG_BLIND,
    },
    limit_is_said=False,  # in tournaments
)
