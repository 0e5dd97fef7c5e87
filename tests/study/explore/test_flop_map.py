import pytest

from trainer.analysis.advantage.patterns import Advantage, BettingSummary, RuleCheck
from trainer.poker.actions import Player
from trainer.poker.cards import parse_cards
from trainer.study.explore.flop_map import EACH_FLOP, FlopPoint, MappedFlop, agreement, agreement_text, report


def point(board, weight, equity, nuts, solved=None):
    cards, edge = parse_cards(board), Advantage(Player.IP, equity, nuts, nuts)
    found = solved and MappedFlop(cards, solved[0], edge, RuleCheck(edge, BettingSummary(*solved[1:])))
    return FlopPoint(cards, weight, edge, found)


POINTS = [
    point("As Qh 3d", 0.1, 0.60, 0.8, solved=(0.25, 0.8, 0.35)),  # the rule says large, the solver small
    point("As 7h 2d", 0.3, 0.56, 0.6),
    point("6s 5s 4h", 0.6, 0.48, 0.3, solved=(0.75, 0.2, 0.45)),  # both say check
]


def test_the_report_weights_advantages_by_deal_and_betting_by_solved_flop():
    # Source: by hand. The mean size is weighted by how often each flop is bet: 0.2 and 0.15 of all.
    aces, low, everything = report(POINTS, "High card").rows
    assert aces == pytest.approx(("Ace-high", 0.4, 0.57, 0.65, 0.65, 1, 0.8, 0.35))
    assert low[0] == "Seven-high or lower"
    assert everything == pytest.approx(("All flops", 1, 0.516, 0.44, 0.44, 2, 0.35, 0.1375 / 0.35))


def test_an_unsolved_flop_has_blanks():
    assert report(POINTS, EACH_FLOP).as_csv().splitlines()[2] == "As 7h 2d,30,56,60,60,0,,"


def test_agreement_is_weighted():
    found = agreement(each.solved for each in POINTS if each.solved)
    assert (found.flops, found.pattern, found.frequency, found.size) == pytest.approx((2, 0.75, 1, 0.75))
    assert "75% of the time" in agreement_text(POINTS)
    assert "cannot be checked" in agreement_text(POINTS[1:2])
