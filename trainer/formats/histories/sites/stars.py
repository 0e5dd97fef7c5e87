"""PokerStars and GGPoker, which share one layout, and what trackers and converters write in it."""

from dataclasses import replace

from trainer.formats.histories.dialect import MOVES, Dialect, Event
from trainer.formats.histories.headings import MONEY
from trainer.poker.actions import Move
from trainer.poker.played.hand import Forced

# Other sites have copied these.
STREET: tuple[Event, str] = (
    "street",
    r"\*+ ?(?:first |(?P<again>second |third ))?<street> ?\*+:?(?P<board>.*)",
)
BUTTON: tuple[Event, str] = ("button", r"(?:.* )?seat #? ?<seat> is the button.*")
DEALT: tuple[Event, str] = ("dealt", r"dealt to <who> \[<cards>\]")
SHOWED: tuple[Event, str] = ("shown", r"seat <seat> ?: (?P<named>.*) (?:mucked|showed) \[<cards>\].*")
BOARD: tuple[Event, str] = ("board", r"board:? \[<cards>\]")
SUMMARY: tuple[Event, str] = ("summary", r"[*-]+ ?summary ?[*-]+")
AMOUNTS = r"(?: (?:of )?<added>)?(?: to <total>)?(?P<all_in> and is all[- ]in)?"

_NUMBER = r"(?:#|n[°or.]{1,3}) ?(?P<id>[a-z0-9-]+)"

STARS = Dialect(
    "PokerStars",
    r"(?:(?:main|partie|mano|mão|partida|partita) (?:zoom )?)?poker ?stars(?:\.[a-z]+)?"
    rf"(?: [a-z]+){{0,3}} {_NUMBER} ?:",
    lines=(
        ("act", rf"<who>: <verb>{AMOUNTS}(?: and has reached .* cap)?(?: \[[^\[\]]*\])?"),
        ("seat", rf"seat <seat> ?: <who> \( ?<stack>(?: in chips[^()]*|, {MONEY} bounty)?\)(?P<note>.*)"),
        STREET,
        DEALT,
        ("shown", r"<who>: shows \[<cards>\].*"),
        SHOWED,
        BUTTON,
        ("drop", r"cash drop to pot ?: ?(?:total )?<amount>"),
        ("total", r"total pot ?:? <amount>.*"),
        SUMMARY,
    ),
    verbs=MOVES
    | {
        "bet & muck": Move.BET,
        "posts the ante": Forced.ANTE,
        "posts ante": Forced.ANTE,
        "posts an ante": Forced.ANTE,
        "posts missed blind": Forced.ANTE,
        "posts small blind": Forced.SMALL_BLIND,
        "posts the small blind": Forced.SMALL_BLIND,
        "posts big blind": Forced.BIG_BLIND,
        "posts the big blind": Forced.BIG_BLIND,
        "posts small & big blinds": Forced.BIG_BLIND,
        "posts straddle": Forced.STRADDLE,
        "posts a straddle": Forced.STRADDLE,
        "straddle": Forced.STRADDLE,
        "straddles": Forced.STRADDLE,
    },
)
GG = replace(STARS, name="GGPoker", header=rf"poker(?: [a-z]+){{0,2}} (?:hand|game) ?{_NUMBER} ?:")
