import numpy as np
import pytest

from trainer.analysis.advantage.blocking import blockers
from trainer.analysis.advantage.figures import equity_curve
from trainer.analysis.advantage.matchup import TOP_TENTH, TOP_TWO, Matchup, exact_matchup, narrow_matchup
from trainer.analysis.advantage.patterns import Advantage, BettingSummary, Pattern, advantage
from trainer.analysis.advantage.shape import range_shape
from trainer.formats.range_text import parse_range
from trainer.poker.actions import Player
from trainer.poker.cards import COMBOS, blocked_by, parse_cards, parse_combo
from trainer.wording.advantage import blocker_sentence, headline, verdict_sentences

OOP, IP = Player


def matchup(board, oop, ip):
    return exact_matchup(parse_cards(board), np.array([parse_range(oop).weights, parse_range(ip).weights]))


def naive_nut_share(reach, equity, top):
    """Fills the top part level by level, from pairs of hands that are checked one by one."""
    hands = [[(combo, set(COMBOS[combo])) for combo in np.flatnonzero(weights)] for weights in reach]
    pairs = [
        (a, b, reach[0, a] * reach[1, b])
        for a, mine in hands[0]
        for b, theirs in hands[1]
        if not mine & theirs
    ]
    total, levels = sum(weight for *_, weight in pairs), {}
    for *combos, weight in pairs:
        for player, combo in enumerate(combos):
            levels.setdefault(equity[player, combo], [0, 0])[player] += weight / total / 2
    room, oop = top, 0
    for _, shares in sorted(levels.items(), reverse=True):
        taken = min(room, sum(shares))
        room, oop = room - taken, oop + taken * shares[0] / sum(shares)
    return oop / top


@pytest.mark.parametrize("top", [TOP_TENTH, TOP_TWO])
@pytest.mark.parametrize("levels", [3, 12, 10_000])
def test_nut_share_matches_the_naive_twin_however_many_hands_tie(levels, top):
    dice, board = np.random.default_rng(levels), parse_cards("Kd 8s 4h")
    reach = dice.random((2, 1326)) * (dice.random((2, 1326)) < 0.08) * ~blocked_by(board)
    equity = dice.integers(0, levels, (2, 1326)) / levels
    found = Matchup(board, reach, equity)
    assert found.nut_share(OOP, top) == pytest.approx(naive_nut_share(reach, equity, top), abs=1e-9)
    assert found.nut_share(OOP, top) + found.nut_share(IP, top) == pytest.approx(1)


def test_dealing_out_only_the_ranges_gives_the_same_equity():
    whole = matchup("Kd 8d 4h", "99-77,KQs:0.5,AdQd,AsAh", "AA,AKo:0.25,76s")
    narrow = narrow_matchup(whole.board, whole.reach)
    np.testing.assert_allclose(narrow.equity, whole.equity * (whole.reach > 0), atol=1e-12)
    assert not narrow_matchup(whole.board, whole.reach * [[1], [0]]).met


def test_equal_ranges_split_everything_evenly():
    equal = matchup("Qd Jd Td 2c", "22+,A2s+,KTo+", "22+,A2s+,KTo+")
    edge = advantage(equal, OOP)
    assert (edge.equity, edge.nut_share, edge.top_share) == pytest.approx((0.5, 0.5, 0.5))
    assert edge.range_leader is None and edge.nut_leader is None
    assert headline(edge) == "The ranges are close"


def test_the_polar_toy_game_has_even_equity_and_all_the_nuts_on_one_side():
    # Source: by hand. AA always wins, QQ always loses, and KK beats half of them.
    toy = matchup("2s 2h 2d 3s 3h", "KK", "AA,QQ")
    edge = advantage(toy, IP)
    assert (edge.equity, edge.nut_share, edge.top_share) == pytest.approx((0.5, 1, 1))
    assert edge.pattern is Pattern.LARGE_SELDOM
    assert [range_shape(toy, player).label for player in Player] == ["condensed, capped", "polar"]
    np.testing.assert_allclose([toy.buckets(OOP), toy.buckets(IP)], [[0, 1, 0, 0], [0.5, 0, 0, 0.5]])
    curve = equity_curve(toy, IP)
    assert [curve.equity[curve.place_at(share)] for share in (-1, 0.49, 0.51, 2)] == [0, 0, 1, 1]


def test_a_wide_range_is_neither_polar_nor_condensed():
    wide = matchup("Kd 8s 4h 2c 9d", "22+,A2+,K2+,Q2+,J2+", "22+,A2+,K2+,Q2+,J2+")
    assert range_shape(wide, OOP).label == "spread"


def test_ranges_that_never_meet_give_no_nan():
    apart = matchup("Kd 8s 4h 2c 9d", "AsAh", "AsKs")
    assert not apart.met
    assert advantage(apart, OOP) == Advantage(OOP, 0.5, 0.5, 0.5)
    assert range_shape(apart, OOP).label == "spread"


def test_blockers_count_the_combos_that_share_a_card():
    # Source: by hand. IP's value is three combos of KK, and its bluffs are four of 65s.
    river = matchup("Kd 8s 4h 2c 9d", "KsQs,6h6d", "KK,65s")
    king, sixes = (blockers(river, OOP, parse_combo(hand)) for hand in ("KsQs", "6h6d"))
    assert (king.value.share, king.bluffs.share) == pytest.approx((2 / 3, 0))
    assert (sixes.value.share, sixes.bluffs.share) == pytest.approx((0, 1 / 2))
    assert set(king.value.combos) == {parse_combo("KsKh"), parse_combo("KsKc")}
    assert king.value.usual == pytest.approx(1 / 3)  # each of OOP's hands meets five of IP's
    # KsQs leaves one KK and four 65s; 6h6d leaves three KK and two 65s.
    assert blocker_sentence(parse_combo("KsQs"), king, "IP") == (
        "Against KsQs, IP has a strong hand 20% of the time; it is 40% against the whole range."
    )
    assert "IP has a value bet 60% of the time" in blocker_sentence(parse_combo("6h6d"), sixes, "IP", True)


@pytest.mark.parametrize(
    ("equity", "tenth", "top", "pattern"),
    [
        (0.56, 0.70, 0.80, Pattern.LARGE_OFTEN),
        (0.56, 0.70, 0.30, Pattern.SMALL_OFTEN),  # the top tenth alone would mislead
        (0.48, 0.65, 0.80, Pattern.LARGE_SELDOM),
        (0.49, 0.50, 0.20, Pattern.MOSTLY_CHECK),
    ],
)
def test_the_rule_of_thumb_has_four_patterns(equity, tenth, top, pattern):
    edge = Advantage(IP, equity, tenth, top)
    assert edge.pattern is pattern
    assert edge.seen_by(OOP).nut_leader is edge.nut_leader


def test_the_verdict_says_where_the_solver_differs():
    edge, names = Advantage(IP, 0.56, 0.7, 0.8), ("the big blind", "the button")
    *leads, rule, solver = verdict_sentences(edge, BettingSummary(0.7, 0.36), names)
    assert leads[0] == "The button has the range advantage, with 56.0% equity."
    assert rule.endswith("the button should bet large and often.")
    assert (
        solver == "The solver differs: it bets 70% of the time, 36% of the pot on average, which is smaller."
    )
    assert verdict_sentences(edge, BettingSummary(0.7, 0.6))[-1].startswith("The solver agrees")
    assert BettingSummary(0.03, 1.5).pattern is Pattern.MOSTLY_CHECK
