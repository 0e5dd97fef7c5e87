"""The records that kernels work on. A pass finds the values of `me` against the opponent's reach.

A *row* holds one float for each hand of a board. A *block* holds sixteen rows transposed, so that
each hand is one vector and each row is one *lane* of it.
"""

from dataclasses import dataclass, field, fields
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Singles = Annotated[Array, "float32"]
Numbers = Annotated[Array, "int64"]
Places = Annotated[Array, "uint16"]
Shorts = Annotated[Array, "int16"]
Stored = Annotated[Array, "float32", "uint16"]  # uint16 holds IEEE half floats

TRAIN, AVERAGE, BEST, ADOPT = range(4)  # modes of a pass; ADOPT keeps the best response as the strategy
OPEN, SHARE, CLOSE = range(3)  # the stages of a pass
LANES = 16
TOTAL = 52 * LANES  # where a block over cards keeps the sum over all hands
RING = 32  # rows that the roots of a river take in turn
CHUNK_ENDS, CHUNK_ROWS = 48, 144  # river subtrees are walked together until they have this many of either
DITHERS = 55  # the ways of rounding that training takes in turn
MOST_TIES = 160  # different strengths on a river: 91 pairs of ranks, and at most 56 flushes

# The columns of Program.roots, .subtrees, .choices and .ends. The last name of each is their number.
SUBTREE, FIRST_CHOICE, FIRST_DEAL, FIRST_SLOT, _, ROOT_COLUMNS = range(6)  # FIRST_SLOT + player
THEIRS, MINE, ENDS, PAST_ENDS, PAST_MINE, REACH_ROWS, VALUE_ROWS, SUBTREE_COLUMNS = range(8)
REACH, TARGET, NUMBER, CHILDREN, COUNT, SLOT, FACED, PACES, CHOICE_COLUMNS = range(9)
UNBLOCKED, OWNER, END_COLUMNS = 3, 4, 5  # an end has these after REACH, TARGET and NUMBER
# A hand's links: its cards, the same two among the opponent's hands, and itself on the board before.
HIGH, LOW, TWIN, PARENT, LINKS = range(5)


@dataclass(frozen=True, eq=False)
class Record:
    """Reaches a kernel as one address, and its arrays as flat pointers, which keeps calls cheap."""

    words: Array = field(init=False, repr=False)  # each field's number or address
    address: int = field(init=False, repr=False)

    def __post_init__(self) -> None:
        words = np.array([_word(getattr(self, name), kind) for name, kind in members(type(self))], np.int64)
        object.__setattr__(self, "words", words)
        object.__setattr__(self, "address", words.ctypes.data)


def members(record: type[Record]) -> list[tuple[str, Any]]:
    return [(member.name, member.type) for member in fields(record) if member.init]


def _word(value: Any, kind: Any) -> int:
    if not isinstance(value, np.ndarray):
        return value.address if isinstance(value, Record) else int(value)
    if value.dtype not in kind.__metadata__ or not value.flags.c_contiguous:
        raise TypeError(f"a kernel needs a contiguous array of {kind.__metadata__[0]}, not {value.dtype}")
    return value.ctypes.data


@dataclass(frozen=True, eq=False)
class Program(Record):
    """One street's betting, flattened. Rows are numbered within a subtree, whose root has row 0."""

    roots: Numbers  # [root]: one for each deal of the street before, and one more to end the last
    subtrees: Numbers  # [subtree, me]: where its choices and ends lie, and how many rows it needs
    choices: Numbers
    choice_pay: Singles  # [choice]: what my fold and my raise are worth for each unit of unblocked reach
    paces: Singles  # from a choice's PACES on: what each action's regrets are multiplied by
    ends: Numbers  # the calls, and the checks that end the street
    end_pay: Singles  # [end]: the worth of what follows, of the same hand, and of unblocked reach


@dataclass(frozen=True, eq=False)
class Boards(Record):
    """One street's boards. Each has its own list of live hands, sorted by strength on the river."""

    stride: int  # the length of a row; its last place is no hand, and stays zero
    hands: Numbers  # [board, player]
    links: Places  # [board, player, hand, link]: places in a block, so LANES times a card or a hand
    paid_links: Places  # those by which a hand is valued: the links of the first of its mirrors
    ties: Places  # [board, tie, player]: where each run of equal strength ends
    tie_count: Numbers
    chance: Singles
    source: Numbers  # [board]: the one whose regrets it takes over, when a step says so
    children: Numbers  # [board]: its first board on the next street
    mirror_count: Numbers
    most_mirrors: int
    mirrors: Places  # [board, player, symmetry, hand]: the hand that a change of suits makes of it


@dataclass(frozen=True, eq=False)
class Tables(Record):
    """For each player, board, choice and action in turn: a number for each hand, padded to eight."""

    half: int  # whether the numbers are half floats
    start: Numbers  # [board, player]
    slots: Numbers  # [player]: the rows on each board
    regret: Stored
    average: Stored  # the weighted sum of reach
    choices: int  # on each board; 0 where nothing is fixed
    fixed_at: Numbers  # [board, choice]: its place in `fixed`, or -1
    fixed: Stored  # a row for each action: its probability, or below zero where it is free
    vantages: Singles  # [board, player, hand]: the vantage that trains it. Empty where there is only one


@dataclass(frozen=True, eq=False)
class Street(Record):
    program: Program
    boards: Boards
    tables: Tables


class Step(NamedTuple):
    """What one pass does."""

    me: int
    mode: int
    keep_positive: float  # the discounts on regret
    keep_negative: float
    weight: float  # of the opponent's reach in the average; 0 leaves the average alone
    faint: float  # an average with less than this in all is made up to it with the current strategy
    negligible: float  # a line with no more reach than this in all is skipped
    vantage: int = 0  # only my hands of this vantage are changed; 0 is all of them
    dither: int = 0  # where in Rough.offsets to start
    roots: int = 0  # a pace is times the action's average chance under so many square roots; 0 leaves it
    rarest: float = 0.0  # the least that this chance counts as
    sharing: int = 0  # in a head start, which leaves the average of half-precision rivers empty
    inherit: int = 0  # whether each river first takes over from its source


@dataclass(frozen=True, eq=False)
class Deals(Record):
    """What a street hands to the next: the roots that the opponent reaches, a lane each."""

    used: Numbers  # one number: how many lanes
    roots: Numbers
    mass: Singles  # the sum of each lane's reach
    reach: Singles  # blocks


@dataclass(frozen=True, eq=False)
class Lanes(Record):
    """The ends that wait to be valued. The first three say where their rows start."""

    reach: Numbers
    target: Numbers
    unblocked: Numbers
    number: Numbers
    follows: Singles  # the three parts of Program.end_pay
    same: Singles
    each: Singles
    mass: Singles
    middle: int  # they fill from here, both ways


@dataclass(frozen=True, eq=False)
class Rough(Record):
    """Room for sixteen showdowns in integers."""

    reach: Shorts  # these three are blocks, as in Scratch
    by_card: Shorts
    block: Shorts
    square: Shorts  # the values of eight hands, and their unblocked reach
    pairs: Singles  # sixteen rows, each for two lanes
    fractions: Shorts
    units: Singles
    offsets: Singles  # spread evenly from 0 to 1


@dataclass(frozen=True, eq=False)
class Scratch(Record):
    """One thread's room for one street."""

    reach: Singles  # rows
    mass: Singles  # [reach row]: at least its sum, or 0 if it holds too little to be played
    value: Singles  # rows
    unwanted: int  # the value row that takes what nobody needs
    first_rows: Numbers  # [root, 2]: where its reach and value rows begin
    lanes: Lanes
    cursor: Numbers  # the next reach row and value row, the first lane, and the lane past the last
    by_card: Singles  # a block over cards; after the last card, the total
    block: Singles  # the values of what follows, for sixteen ends
    deals: Deals
    sums: Singles  # blocks: the next street's values
    rough: Rough


@dataclass(frozen=True, eq=False)
class Tasks(Record):
    """The boards that follow one board, in spans that threads take one at a time."""

    count: int
    spans: Numbers  # [task]: its first board, and the one past its last
    taken: Numbers  # one number: how many have been taken
    at_once: int  # a thread comes up for air after this many
    parts: Singles  # [task]: blocks of its values
    part_length: int


@dataclass(frozen=True, eq=False)
class Share(Record):
    """One thread's part in playing the deals of one board."""

    tasks: Tasks
    above: Deals
    street: Street  # of the tasks' boards
    work: Scratch
    river: Street
    river_work: Scratch
    is_river: int  # whether the last two are the two before
