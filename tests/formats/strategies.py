"""Random ranges and spots, for property tests."""

import numpy as np
from hypothesis import strategies as st

from trainer.poker.actions import Player
from trainer.poker.ranges import CELL_OF_COMBO, Range
from trainer.poker.sizes import parse_size
from trainer.poker.spot import Rake, Spot, StreetRules

EVERY_HAND = Range(np.ones(1326))


@st.composite
def ranges(draw):
    """Runs of equal cells, single suits, and weights down to the smallest floats."""
    dice = np.random.default_rng(draw(st.integers(0, 2**32)))
    palette = [0.0, 1.0, *draw(st.lists(st.floats(0, 1), max_size=3))]
    weights = dice.choice(palette, 169)[CELL_OF_COMBO]
    odd = dice.choice(1326, draw(st.sampled_from([0, 3, 200])))
    weights[odd] = dice.choice([*palette, dice.random()], len(odd))
    return Range(weights)


_BETS = ["10%", "33%", "66.7%", "150%", "5c", "0.4c", "e", "2e", "3e<=75%", "allin", "allin<=250%"]


def _sizes(words):
    return st.none() | st.lists(st.sampled_from(words).map(parse_size), max_size=3).map(tuple)


_bets, _raises, _limit = _sizes(_BETS), _sizes([*_BETS, "2x", "3.5x", "3r"]), st.none() | st.integers(0, 3)
_cents = st.integers(1, 100_000).map(lambda cents: cents / 100)
_player = st.none() | st.sampled_from(Player)
_rules = st.just(StreetRules(max_raises=2)) | st.builds(
    StreetRules,
    oop=_bets,
    ip=_bets,
    donk=_bets,
    raises=_raises,
    oop_raises=_raises,
    ip_raises=_raises,
    max_raises=_limit,
    oop_max_raises=_limit,
    ip_max_raises=_limit,
    ip_3bet=st.booleans(),
)
spots = st.builds(
    Spot,
    board=st.lists(st.integers(0, 51), min_size=3, max_size=5, unique=True).map(tuple),
    pot=_cents,
    stack=_cents,
    oop=st.just(EVERY_HAND),
    ip=ranges().filter(lambda hands: hands.size > 100),
    chip=st.sampled_from([0.01, 0.05, 1, 5]),
    halves=st.sampled_from(["up", "even"]),
    big_blind=st.none() | st.sampled_from([0.1, 2]),
    rake=st.just(Rake()) | st.builds(Rake, rate=st.floats(0, 0.5), cap=_cents | st.just(float("inf"))),
    force_allin=st.sampled_from([0.0, 0.07, 0.2]),
    allin_behind=st.just(0.0) | _cents,
    donk=st.booleans(),
    lookahead=st.sampled_from(["lean", "rich", "full"]),
    flop=_rules,
    turn=_rules,
    river=_rules,
    aggressor=_player,
    raiser=_player,
)
