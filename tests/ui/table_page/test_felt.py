from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from tests.study.table.hands import played
from trainer.play.night.hand_in_play import settle
from trainer.poker.played.table import replay
from trainer.study.drill.hand_picture import hand_picture
from trainer.ui.widgets.felt import Felt
from trainer.ui.widgets.felt_layout import HEIGHT, WIDEST, felt_layout, narrowest
from trainer.wording.units import Unit

CARDS = {0: "As Ah", 1: "Ks Kh", 2: "Qs Qh"}


@pytest.mark.parametrize("players", range(2, 11))
def test_nothing_on_the_table_overlaps_or_leaves_it(players):
    for width in range(int(narrowest(players)), int(WIDEST) + 1, 20):
        layout = felt_layout(width, players)
        boxes = [layout.pot, layout.board, layout.pots, *(box for seat in layout.seats for box in seat)]
        assert len(layout.seats) == players
        assert [box for box in boxes if not QRectF(0, 0, width, HEIGHT).contains(box)] == []
        assert [pair for pair in combinations(boxes, 2) if QRectF.intersects(*pair)] == []


def test_bets_stay_until_the_next_cards_and_side_pots_are_named(qtbot):
    # Source: by hand. 50 from each of three, then 70 more from two; the deepest gets 80 back.
    actions, stacks = "raise 200, c, c", (50, 120, 200)
    before = hand_picture(played(actions, cards=CARDS, stacks=stacks, hero=1), Unit())
    assert [(each.said, each.bet) for each in before.places] == [
        ("All-in", "$120"),
        ("Raise", "$120"),
        ("All-in", "$50"),
    ]
    hand = played(actions, "2c 7d 9c 3d 4s", CARDS, stacks, hero=1)
    after = hand_picture(hand, Unit(), settlement=settle(hand, replay(hand)[-1], 1))
    assert after.pots.split() == ["Main", "$150", "·", "Side", "$140"]
    assert [(each.bet, each.stack) for each in after.places] == [
        ("$140", "$140"),
        ("", "$80"),
        ("$150", "$150"),
    ]
    qtbot.addWidget(felt := Felt())
    felt.show_table(before)
    felt.show_table(after, moving=True)
    assert not felt.grab().isNull() and "Wins $150" in felt.accessibleDescription()
