import csv

import pytest
from PySide6.QtCore import Qt

from tests.play.night.nights import new_night
from tests.study.table.hands import played
from tests.ui.app.manners import faults, scrolls
from tests.ui.conftest import PATIENCE_MS
from trainer.play.night.plain_folds import is_plain_fold
from trainer.play.night.records import NightHand
from trainer.poker.verdict import Verdict
from trainer.store.db.errors import StoreError
from trainer.store.hands import Hands
from trainer.store.nights import Nights
from trainer.store.table_cards import TableCards
from trainer.study.attempt import AttemptKind, Source, local_now
from trainer.study.table.night_review import own_acts
from trainer.ui.context import Context
from trainer.ui.pages.table.options import Coaching

pytestmark = pytest.mark.usefixtures("few_deals")
ENTER, SPACE = Qt.Key.Key_Return, Qt.Key.Key_Space


@pytest.fixture(autouse=True)
def no_waits(monkeypatch):
    monkeypatch.setattr("trainer.ui.pages.table.hand_runner.DEAL_MS", 0)
    monkeypatch.setattr("trainer.ui.pages.table.night_runner.RESULT_MS", 0)


@pytest.fixture
def press(qtbot):
    def press(page, *keys):
        for key in keys:
            (qtbot.keyClicks if isinstance(key, str) else qtbot.keyClick)(page.window().focusWidget(), key)

    return press


@pytest.fixture
def sit(qtbot):
    def sit(window, night=None):
        window.context.settings.set("table.pace", "Instant")
        page = window.show_page("table")
        if night:
            page.open(night)
        qtbot.waitUntil(lambda: page.runner is not None and page.play.bar.asking, timeout=PATIENCE_MS)
        return page

    return sit


def to_next_turn(qtbot, page, press):
    qtbot.waitUntil(
        lambda: not page.runner or page.play.bar.asking or bool(page.runner.settlement), timeout=30_000
    )
    if page.runner and not page.play.bar.asking:
        press(page, SPACE)
        qtbot.waitUntil(lambda: not (page.runner and page.runner.settlement), timeout=30_000)
        to_next_turn(qtbot, page, press)


def is_tidy(window):
    return not scrolls(window) and faults(window) == []


def test_a_night_from_the_lobby_to_the_guesses(window, qtbot, press, settle):
    window.context.settings.set("table.pace", "Instant")
    page = window.show_page("table")
    page.lobby.buy_in.setText("20")
    press(page, ENTER)
    assert "from $80 to $500" in page.lobby.message.text()
    page.lobby.buy_in.setText("$300")
    page.lobby.seats.buttons[6].click()
    press(page, ENTER)
    qtbot.waitUntil(lambda: page.runner is not None and page.play.bar.asking, timeout=PATIENCE_MS)
    assert (len(page.play.stage.felt.table.places), page.night.bought) == (6, 300) and is_tidy(window)
    presses = 0
    while page.runner:
        playing = page.runner.hand.playing
        assert not is_plain_fold(playing.hand, playing.table)
        assert not any(card for place in page.play.stage.felt.table.places[1:] for card in place.cards)
        press(page, "c")
        presses += 1
        if presses == 4:
            page.play.end_button.click()
        to_next_turn(qtbot, page, press)
    settle(window.context)
    profile, review = window.context.profiles.profile, page.review
    assert page.view is review and profile.count(AttemptKind.TABLE) == presses and is_tidy(window)
    assert review.sound.value.text().endswith(f"of {presses}")
    assert review.review.lost == sum(attempt.charged for attempt in profile.attempts())
    review.tab.buttons[1].click()
    name, row = next(iter(review.guesses.rows.items()))
    guest = next(each for each in page.night.opponents if each.name == name)
    assert not row.truth.isVisible() and is_tidy(window)
    row.buttons[guest.style].click()
    assert row.truth.text().startswith("Right") and Nights(profile).newest()[0] == [page.night]


def test_an_illegal_amount_is_refused_and_the_hand_goes_on(window, sit, press):
    page = sit(window, new_night())
    before, bar = page.runner.hand.playing, page.play.bar
    least, most = before.table.raise_range
    press(page, "1", ENTER)
    assert f"between ${least:g} and ${most:g}" in bar.hint.text() and page.runner.hand.playing == before
    press(page, "a")
    assert bar.bet.text() == f"All-in ${most:g}"
    press(page, "37", Qt.Key.Key_Up, ENTER)
    assert page.night.playing.hand.acts[len(before.hand.acts)].amount == 39


def test_a_game_goes_on_after_a_close_and_what_was_not_graded_is(open_window, sit, press, settle, qtbot):
    page = sit(first := open_window(Context()), new_night())
    page.runner.decided.disconnect()  # as if the window were killed before the coach was done
    press(page, "c")
    to_next_turn(qtbot, page, press)
    playing = page.runner.hand.playing
    first.close()
    page = sit(again := open_window(Context()))
    assert page.runner.hand.playing == playing
    settle(again.context)
    assert again.context.profiles.profile.count(AttemptKind.TABLE) == 1


def test_an_action_that_cannot_be_saved_is_not_played(window, sit, press, monkeypatch):
    def refuse(*_):
        raise StoreError("the disk is full")

    page, told = sit(window, new_night()), []
    before = page.night
    window.context.notices.notified.connect(lambda text, _: told.append(text))
    with monkeypatch.context() as patch:
        patch.setattr(Nights, "save", refuse)
        press(page, "c")
    assert told == ["The disk is full"] and page.night == before and page.play.bar.asking
    press(page, "c")
    assert page.night != before


def test_a_blunder_is_told_replayed_tried_again_and_opened_in_the_solver(window, sit, press, settle, qtbot):
    actions = "f, f, f, raise 10, f, c, x, bet 10, c, x, bet 20, c, x, bet 40, f"
    cards = dict(enumerate(("2c 3d", "4s 4c", "7c 2d", "9c 3h", "Tc 5d", "As Ks")))
    hand = played(actions, "Kd 8s 4h 4d Jc", cards, hero=1)
    kept = NightHand(
        number=1, hand=hand, shown=(), won=-40, total=-40, beliefs={}, reads={5: "Played 9 of 14."}
    )
    profile = window.context.profiles.profile
    Nights(profile).save(night := new_night(), kept)
    window.context.settings.set("table.coach", Coaching.AT_THE_END.name)
    page = sit(window, night)
    settle(window.context)
    coach = page.play.coach
    assert coach.hand is None and profile.count() == len(own_acts(hand))
    coach.when.choose(Coaching.BLUNDERS)
    assert coach.hand.worst is Verdict.BLUNDER and "river: “Fold” cost" in coach.line.text()
    assert TableCards(profile).count_due(local_now().replace(year=2100))
    press(page, "w")
    settle(window.context)
    replay = page.replay
    assert replay.decision == 14 and replay.feedback.feedback.verdict is Verdict.BLUNDER and is_tidy(window)
    narrowed = len(replay.ranges.steps.rows)
    press(page, Qt.Key.Key_Left)
    assert replay.ranges.isVisible() and len(replay.ranges.steps.rows) == narrowed - 1 and is_tidy(window)
    replay.slider.setValue(replay.slider.maximum())
    assert {card for place in replay.stage.felt.table.places for card in place.cards} == {None}
    press(page, "t", "c")
    settle(window.context)
    qtbot.waitUntil(lambda: page.retry.settlement is not None)
    assert profile.attempts(limit=1)[0].source is Source.REVIEW and page.retry.feedback.isVisible()
    assert page.retry.settlement.net[1] > 0 and is_tidy(window)
    press(page, Qt.Key.Key_Escape)
    opened = []
    window.navigator.navigated.disconnect()
    window.navigator.navigated.connect(lambda name, place: opened.append((name, place)))
    replay.solver_button.click()
    settle(window.context)
    ((name, place),) = opened
    assert (name, place.spot.pot, str(place.line[-1]), place.hand) == ("explore", 21, "bet 40", hand.combo(1))


def test_the_trip_log(window, tmp_path):
    hand = played("f, f, f, f, f", cards={0: "As Kd"}, hero=0)
    Hands(window.context.profiles.profile).add([hand])
    page = window.show_page("trip")
    dialog = page.add()
    dialog.fields.set_texts({"room": "<b>Orleans", "hours": "soon", "bought": "200 + 100", "cashed": "455"})
    dialog.save_button.click()
    assert "3.5 or 3:30" in dialog.fields.message.text() and faults(dialog) == [] and not page.visits
    dialog.fields.controls["hours"].setText("2:30")
    dialog.hands.item(0).setCheckState(Qt.CheckState.Checked)
    dialog.save_button.click()
    assert page.won.value.text() == "+$155" and page.hourly.value.text().startswith("+$62 ±")
    dialog = page.edit()
    dialog.fields.controls["cashed"].setText("0")
    dialog.save_button.click()
    page.export(tmp_path / "trip.csv")
    (row,) = csv.DictReader((tmp_path / "trip.csv").read_text("utf-8-sig").splitlines())
    assert (row["room"], row["won"], row["hands"]) == ("<b>Orleans", "-300.0", hand.id) and is_tidy(window)
