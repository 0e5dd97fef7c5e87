from dataclasses import replace
from datetime import datetime

import pytest

from tests.formats.histories.examples import GG, PHH, STARS
from tests.play.live import RIVER_RANGES, live_hand
from trainer.engine.hand_import import BATCH, ImportReport, import_hands
from trainer.formats.histories.reading import parse_hands
from trainer.poker.actions import Move
from trainer.poker.errors import InputError
from trainer.poker.spot import Rake
from trainer.solver.watch import Cancelled, Watch
from trainer.store.hands import Hands
from trainer.store.profiles import Profiles
from trainer.study.grading import Verdict
from trainer.study.hands.findings import Finding, KeptHand, ReviewedOption


@pytest.fixture
def profile():
    with Profiles().open() as opened:
        yield opened


def test_hands_come_back_as_they_went_in(profile):
    rough = live_hand("btn ~200 AKs, hj ~10, me c, ., K84 two", rake=Rake(rate=0.1, cap=6))
    finding = Finding(
        at=7, verdict=Verdict.BLUNDER, loss=3.5, options=(ReviewedOption("Fold", Move.FOLD, 0.1, 0.0),)
    )
    kept = [KeptHand(next(parse_hands(text))) for text in (STARS, GG, PHH)]
    for each in [*kept, KeptHand(rough, RIVER_RANGES, (finding,))]:
        Hands(profile).save(each)
        assert Hands(profile).get(each.hand.id) == each


def test_importing_twice_adds_nothing_and_keeps_the_review(profile):
    store, found = Hands(profile), [(each, 0.0) for each in parse_hands(STARS + GG + GG + STARS[:300])]
    first, second = ImportReport(), ImportReport()
    import_hands(store, found, first, Watch())
    store.save(replace(store.get("GGPoker #RC55"), solved=()))
    import_hands(store, found, second, Watch())
    assert first.text == "2 hands added, 1 already there, 1 skipped"
    assert (second.added, len(store), store.get("GGPoker #RC55").solved) == (0, 2, ())


def test_a_cancelled_import_stops_at_once_and_keeps_what_it_read(profile):
    hand, watch, report = next(parse_hands(GG)), Watch(), ImportReport()
    watch.cancel()
    with pytest.raises(Cancelled):
        import_hands(Hands(profile), ((replace(hand, id=str(n)), 0.0) for n in range(10**9)), report, watch)
    assert len(Hands(profile)) == report.added == BATCH


def test_hands_are_listed_by_big_blinds_lost_then_by_date(profile):
    store, hand = Hands(profile), live_hand("btn 200 AA")
    for day, (id, big_blind, loss) in enumerate(
        [("a", 2, 4), ("b", 10, 10), ("c", 2, None), ("d", 2, None)], 1
    ):
        dated = replace(hand, id=id, big_blind=big_blind, played=datetime(2025, 1, day))
        store.save(KeptHand(dated, {}, loss and (Finding(at=0, loss=loss),)))
    assert [kept.hand.id for kept in store.costliest(9)] == ["a", "b", "d", "c"]
    assert [kept.hand.id for kept in store.newest(3)] == ["d", "c", "b"]
    assert [kept.hand.id for kept in store.all() if kept.loss is None] == ["d", "c"]
    store.delete("a")
    assert [kept.hand.id for kept in store.costliest(1)] == ["b"]


@pytest.mark.parametrize(
    ("document", "message"),
    [({"version": 3}, "^a saved hand has version 3, from a newer"), ({"version": 1}, "cannot be read")],
)
def test_a_newer_or_damaged_hand_is_refused_untouched(profile, document, message):
    profile.documents("hands").put("x", document)
    with pytest.raises(InputError, match=message):
        Hands(profile).get("x")
    assert profile.documents("hands").get("x") == document
