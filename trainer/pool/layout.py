"""The sizes and records that Python and the kernels share. Does not load numba.

A decision is a ladder of yes-or-no gates: fold? if not, bet or raise? if so, more than the smallest size?
more than the next? A stored pool depends on these numbers, and on the features that the kernels compute.
"""

from enum import IntEnum

import numpy as np

from trainer.kernel_cache.groups import KernelGroup

KERNELS = KernelGroup(
    "pool", ("pool/layout.py", "pool/kernels/*.py", "poker/strength.py", "poker/cards.py", "poker/tiers.py")
)

SEATS, STREETS, RIVER = 10, 4, 3  # streets count from 0, before the flop
UNIT = 1_000_000  # the kernels count in millionths of a chip

STYLES = 5
SITUATION = 64  # features of the situation; the first `STYLES` say who is acting
BEYOND = STYLES + 39  # the feature that says how far a size lies outside those of real hands
HIDDEN = 32
# Hidden units from 1 on copy these features: `BEYOND`, a raise, a second, an all-in call, the size faced,
# and the two blinds or the turn and the river.
COPIED = np.array([BEYOND, *(STYLES + at for at in (2, 3, 8, 17, 21, 22))])
LEARNED = 1 + len(COPIED)  # the first of the other units
HAND = 40  # features of the hand; the first is 1
# Before and after the flop: features from 1 up to here only make a fold rarer, and a fold ignores the rest.
MERITS = np.array([40, 31])

RUNGS = 8  # sizes of a bet or raise, as shares of the pot after calling; the last is all-in
RUNG_SHARES = np.array([[0.4, 0.6, 0.8, 1.0, 1.25, 1.6, 2.4], [0.2, 0.33, 0.5, 0.7, 1.0, 1.4, 2.2]])
RUNG_TOPS = np.array([[0.5, 0.7, 0.9, 1.12, 1.42, 1.95, 3.3], [0.27, 0.41, 0.59, 0.85, 1.15, 1.75, 3.0]])
FOLD_GATE, RAISE_GATE, SIZE_GATE, GATES = 0, 1, 2, 1 + RUNGS
FOLDS, STAYS, RAISES = 0, 1, 2  # a choice; from `RAISES` on, it counts the rungs
LARGEST_LOGIT = 12.0
SOFTNESS = 0.1  # of the bend that keeps the weight of a merit below zero

FOLDED = -1  # in place of the total that a player makes it; any total up to the bet faced checks or calls

_COUNTS = "players began street actor raises callers limpers preflop_raises"
_AMOUNTS = "pot level last_level step big_blind stake chip"  # the stake is what it costs to limp
_PLAYERS = "small big leader last_leader opener"  # -1 for nobody
_SETS = "left waiting acted limped raised called last_called"  # one bit for each player
TABLE = np.dtype(
    [(name, np.int64) for name in f"{_COUNTS} {_AMOUNTS} {_PLAYERS} {_SETS}".split()]
    + [(name, np.int64, SEATS) for name in ("behind", "bets", "put", "barrels")]
    # The last bet or raise as a share of the pot after calling, in this round and the last; and that pot.
    + [(name, np.float64) for name in ("faced", "last_faced", "faced_pot")],
    align=True,
)

# A hand before any card is dealt. `first` acts first, or else the next player who can.
START = np.dtype(
    [
        (name, np.int64)
        for name in ("players", "first", "small", "big", "big_blind", "chip", "dead", "bomb_pot")
    ]
    + [(name, np.int64, SEATS) for name in ("stacks", "antes", "blinds")],
    align=True,
)

MOST_CLASSES = 352  # of hands that a board tells apart by strength
TEXTURE = 12
# The cards of one hand, with room for what is worked out from them when it is first needed.
DEAL = np.dtype(
    [
        ("key", np.uint64),  # seeds every choice
        ("combos", np.int64, SEATS),
        ("styles", np.int64, SEATS),
        ("worths", np.int64, SEATS),
        ("board", np.int64, 5),
        ("studied", np.int64),  # the last street whose board has been studied
        ("featured", np.int64, SEATS),  # one bit for each street whose features are known
        ("bits", np.int64, STREETS),
        ("classes", np.int64, STREETS),
        ("marks", np.int64, (STREETS, 6)),
        ("strengths", np.int32, (STREETS, MOST_CLASSES)),
        ("counts", np.int32, (STREETS, MOST_CLASSES)),
        ("texture", np.float32, (STREETS, TEXTURE)),
        ("hands", np.float32, (SEATS, STREETS, HAND)),
        ("situation", np.float32, SITUATION),
        ("hidden", np.float32, HIDDEN),
        ("facts", np.float32, 32),
        ("kinds", np.int64, (2, 26)),
        ("best", np.int64, (2, 64)),
    ],
    align=True,
)

# One decision as the policy sees it. `lowest` and `highest` are rungs, and -1 where no raise is allowed.
STEP = np.dtype(
    [(name, np.int8) for name in ("player", "street", "owes", "lowest", "highest", "choice")]
    + [("situation", np.float32, SITUATION)],
    align=True,
)

POLICY = np.dtype(
    [
        ("first", np.float32, (2, HIDDEN, SITUATION)),
        ("second", np.float32, (2, GATES, HAND, HIDDEN)),
        ("open_scale", np.float64),
        ("rake_rate", np.float64),
        ("rake_cap", np.float64),
    ],
    align=True,
)

MOST_RAISES = 8  # in one round, by the pool or a plan
MOST_ACTS = STREETS * (MOST_RAISES + 1) * SEATS
# `faced` makes a check a call, and a bet a raise.
ACT = np.dtype(
    [*((name, np.int8) for name in ("street", "player", "choice", "faced")), ("total", np.int64)], True
)
# A whole simulated hand. `won` is each player's stack afterwards, less what they began with.
PLAYED = np.dtype(
    [
        ("combos", np.int64, SEATS),
        ("board", np.int64, 5),
        ("won", np.float64, SEATS),
        ("rake", np.float64),
        ("acts", np.int64),
        ("dealt", np.int64),  # how many of the board's cards
    ],
    align=True,
)


# In limps. For the charts, a larger raise counts as a three-bet, and a larger three-bet as a four-bet.
LARGEST_RAISE, LARGEST_THREE_BET = 10, 30


class Fact(IntEnum):
    """What a plan may ask about a decision: all of it can be seen from the player's seat."""

    STREET = 0  # 0 before the flop, to 3
    FACING = 1  # before the flop: the place of the charts' `Facing` in their list
    CHART_SEAT = 2  # the `Seat` whose charts the player uses: a straddler's are the big blind's
    RAISER = 3  # the `Seat` that bet or raised last in this round, or -1
    OPPONENTS = 4  # who have not folded
    RAISES = 5  # bets and raises in this round; the blinds are none
    CALLERS = 6  # since the last of them, or limpers
    LIMPERS = 7  # before the flop
    FACED = 8  # the last bet or raise, as a share of the pot
    LEVEL = 9  # the bet to match, in limps: big blinds, or straddles where there is one
    STRADDLED = 10  # 1 or 0
    DEPTH = 11  # the most that the player can bet in this round against the last raiser, or anyone, in limps
    PRICE = 12  # the call, as a share of the pot after it
    TO_CALL = 13  # in big blinds
    STACK = 14  # what can still be bet, in big blinds
    SPR = 15  # what can still be bet after calling, in pots
    SEAT = 16  # seats before the button; -1 for the small blind and -2 for the big
    LAST = 17  # 1 if the player acts last after the flop
    AFTER_RAISER = 18  # 1 if the player acts after the last raiser, after the flop
    INITIATIVE = 19  # who bet last in the round before: 1 the player, -1 another, 0 nobody
    BARRELS = 20  # the earlier rounds after the flop in which the bettor bet
    INVESTED = 21  # in this round: 0 nothing by choice, 1 a call, 2 a bet or raise
    DANGER = 22  # 0 none, 1 a pair on the board, 2 three of a suit, 3 four to a flush or a straight
    TIER = 23  # a `Tier`; from here on, the facts depend on the player's cards
    STANDING = 24  # the share of all hands that this one beats on the board
    MADE = 25  # a `Made`
    DRAW = 26  # 0 none, 1 a gutshot, 2 an open-ended draw, 3 a flush draw, 4 a flush draw and a straight draw


class Made(IntEnum):
    """What the player's cards add to the board."""

    NOTHING = 0
    ACE_HIGH = 1
    WEAK_PAIR = 2
    SECOND_PAIR = 3  # or a pocket pair above it
    TOP_PAIR = 4
    TOP_PAIR_GOOD_KICKER = 5
    OVERPAIR = 6
    TWO_PAIR = 7
    TRIPS = 8
    STRAIGHT = 9
    FLUSH = 10
    FULL_HOUSE = 11  # or better


FACTS = len(Fact)
RULE = np.dtype(
    [
        ("least", np.float32, FACTS),
        ("most", np.float32, FACTS),
        ("combos", np.uint8, 1326),
        ("choice", np.int64),
        ("pots", np.float64),
        ("times", np.float64),
        ("per_caller", np.float64),
    ],
    align=True,
)

# Looking ahead tries these in place of the plan, in each kind of later decision: a fold, a check or call,
# and bets or raises of so many pots.
TRIED_SHARES = np.array([0.0, 0.0, 0.4, 0.75, 1.2])
OPTIONS, CELLS, AS_PLANNED = len(TRIED_SHARES), STREETS * 11 * 2 * 3 * 2 * 8 * 2, -1
