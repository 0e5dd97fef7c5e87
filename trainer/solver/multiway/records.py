"""The arrays that the kernels work on. Does not load numba.

All three players share one list of hands: those in any of their ranges. A row has a number for each of
them, padded to whole vectors, and arrays of rows are flat.
"""

from typing import Any, NamedTuple

from numpy.typing import NDArray

Numbers = NDArray[Any]

WIDE = 16  # floats in a vector
BUCKETS, RIVERS = 16, 48
BUCKET_ROW = BUCKETS * RIVERS  # a bucketed street plays all the rivers of a turn side by side
TOGETHER = 4  # of my hands, which share the loads of the opponent's
HOLDERS = 52  # room for the hands that hold one card

# The columns of a node. Its children lie together, after it. Its three reach rows follow REACH_ROWS.
ACTOR, FIRST_CHILD, CHILDREN, SLOT, FOLDS, REACH_ROWS = range(6)
NODE_COLUMNS = 8
# A street's root is followed by two nodes that are never visited, so that it has three reach rows.
ROOT_ROWS = 3

# What a player's value at a node is made of: the deals in which the player takes the chips whatever the
# cards, or must beat the next player, or the one after, or both.
ANY_CARDS, BEAT_NEXT, BEAT_PREVIOUS, BEAT_BOTH = range(4)

# How a player's own choices are made.
LEARN, FOLLOW, RESPOND = range(3)


class Forest(NamedTuple):
    """Every betting line that one street has on one board, from all the ways to reach it."""

    nodes: Numbers  # [node, column]
    cost: Numbers  # [node]: the chips that the action leading here puts in
    pace: Numbers  # [node]: how fast that action gathers regret
    stake: Numbers  # [node]: its pot, in starting pots
    pay: Numbers  # [node, player, kind]: chips. At a player's own choice, ANY_CARDS is 1, to price the costs
    roots: Numbers  # [root + 1]: where each root's nodes start
    sources: Numbers  # [root]: the node of the street before that leads to it


class Rows(NamedTuple):
    """One thread's room for one street."""

    reach: Numbers  # [node, hand]: the actor's, after the action that leads to the node
    mass: Numbers  # [node]: the sum of that row
    weight: Numbers  # [node]: 0 if the node is skipped, and above 1 if it stands for skipped visits
    value: Numbers  # [plane, node, hand]; a measurement has a plane for FOLLOW and one for RESPOND
    mix: Numbers  # a vector for each action


class Regrets(NamedTuple):
    """One board's tables, each [slot, hand], with a slot for each action."""

    regret: Numbers
    average: Numbers


class Visit(NamedTuple):
    """One player's walk of the tree."""

    me: int
    learning: bool
    averaged: bool  # whether strategies are read from the average, or from the regrets
    positive: float  # the share of themselves that regrets keep
    negative: float
    weight: float  # of this iteration in the average
    faint: float  # how much of the current strategy is mixed into the average
    light: float  # lines that weigh less are visited only by lot
    seed: int
    board: int


class HandList(NamedTuple):
    cards: Numbers  # [hand, 2]
    place: Numbers  # [card, card]: the hand's index, or the padded number of hands
    held: Numbers  # [player, hand]
    holders: Numbers  # [card, HOLDERS + 1]: the hands that hold it, padded like `place`; then their number


class Rankings(NamedTuple):
    """For each of some boards, the hands that it leaves, from the weakest up."""

    order: Numbers  # [board, place]
    tie_end: Numbers  # [board, place]: the place after the last hand of equal strength
    live: Numbers  # [board]: how many there are


class Classes(NamedTuple):
    """A turn's hands, in classes that are equally strong on every river. One more holds the blocked."""

    board: Numbers
    rivers: Numbers  # [river]: its card
    held_rivers: Numbers  # [hand, 2]
    of_hand: Numbers  # [hand + 1]
    numbers: Numbers  # 0, 1, 2...
    equity: Numbers  # [class + TOGETHER, class + TOGETHER]: the mean over their hands that can meet
    ranks: Rankings  # of the classes
    buckets: Numbers  # [class + 1, river]: a place in a bucketed row


class Lanes(NamedTuple):
    """One thread's room for valuing sixteen nodes side by side. Every number here is a vector of them."""

    first: Numbers  # [hand + 1]: an opponent's reach
    second: Numbers
    result: Numbers  # [hand + 1]
    added: Numbers  # [hand + 1, 2]: as much of both reaches as a sweep has counted
    by_card: Numbers  # [card, 2]: the sums of that
    around: Numbers  # [card]
    links: Numbers  # integers, [card, 52, 2]: the counted hands that hold the card, and their other cards
    counts: Numbers  # integers, [2, card]: how many those are; and when `around` was worked out
    offsets: Numbers  # integers, [4, lane]: the rows of both reaches, of the value, and of a staged batch
    factor: Numbers  # [lane]
    sums: Numbers  # each kernel lays it out for itself
