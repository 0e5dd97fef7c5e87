from dataclasses import replace

import pytest
from PySide6.QtWidgets import QPushButton

from tests.play.live import live_hand
from tests.solver.multiway.spots import menu, spot, text
from trainer.formats.multiway_file import parse_multiway
from trainer.poker.actions import line_text
from trainer.poker.ranges import CELL_NAMES
from trainer.solver.memory import OVERRIDE
from trainer.store.hands import Hands
from trainer.ui.app.file_opening import open_text
from trainer.ui.pages.build.three_form import read_form, three_way_form

SETTINGS = {"stacks": (100, 30, 100), "menus": menu("river", ["50%"], ["allin"])}
RIVER = spot("Qd Jh 6c 6s 2h", **SETTINGS)


@pytest.fixture
def build(window, settle):
    open_text(window.context, text("Qd Jh 6c 6s 2h", **SETTINGS))
    settle(window.context)
    return window.current


@pytest.mark.parametrize("who", [None, 0, 1, 2])
def test_a_spot_comes_back_from_the_form_as_it_went_in(who):
    given = replace(RIVER, raiser=who, aggressor=who, donk=False, allin_behind=3)
    assert read_form(three_way_form(given)).three_way == given


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("middle", "", "empty"),
        ("middle", "AX", "AX"),
        ("stack.ip", "lots", "BTN"),
        ("name.middle", "bb", "name"),
    ],
)
def test_a_fault_of_a_player_marks_its_field(field, typed, cause):
    reading = read_form(three_way_form(RIVER).with_texts({field: typed}))
    assert reading.any_spot is None and cause in str(reading.errors[field])


def test_a_file_is_built_solved_explored_and_drilled(window, build, settle, tmp_path):
    context = window.context
    assert [row.entries[0].text for row in build.standings.table.rows] == ["BB", "CO", "BTN"]
    assert build.minimumSizeHint().width() <= window.area.width()
    build.save(tmp_path / "spot.toml")
    assert parse_multiway((tmp_path / "spot.toml").read_text()) == RIVER
    build.solve()
    settle(context)
    build.solver.explore_button.click()
    settle(context)
    view = window.current.three_way
    shares = [float(seat.figures[0].text().split()[1][:-1]) for seat in view.seats]
    assert sum(shares) == pytest.approx(100, abs=0.2)
    view.steps.choices[1].click()
    settle(context)
    view.seats[1].grid.pressed.emit(CELL_NAMES.index("AA"))
    settle(context)
    assert line_text(view.walker.at.line) == "bet 30" and "BTN is still to act" in view.choices.because.text()
    view.steps.choices[0].click()
    settle(context)
    assert view.seats[1].about.text() == "Folded"
    view.steps.chips[1].click()
    view.drill_button.click()
    settle(context)
    play = window.current.play
    assert play.session.step.options == ("Fold", "Call 30")
    play.stage.answers.buttons[0].click()
    settle(context)
    play.feedback.explore_button.click()
    assert window.current.three_way.walker.place.hand == play.session.outcomes[0].attempt.hand


def test_a_scenario_fills_the_form_with_a_solved_flop(window, settle):
    build = window.show_page("build")
    build.players.buttons["3"].click()
    build.three_way_scenarios.fill_button.click()
    build.solve()
    settle(window.context)
    assert "approximated" in build.solver.status.text() and not build.solver.curve.points
    build.players.buttons["2"].click()
    assert build.spot().pot == 31 and build.scenarios.isVisible()


def test_a_tree_that_seems_too_large_can_be_tried_anyway(build, settle, monkeypatch):
    monkeypatch.setenv(OVERRIDE, "0.1")
    build.check()
    settle(build.context)
    assert "of memory" in build.solver.estimate.text() and build.solver.anyway_button.isVisible()
    build.solver.anyway_button.click()
    settle(build.context)
    assert build.solver.solved and not build.solver.anyway_button.isVisible()


@pytest.mark.usefixtures("few_deals")
def test_hands_solves_a_three_way_street_as_a_second_opinion(window, settle):
    context = window.context
    hand = live_hand("co, 200, AQo, limp, f f f me c, c f x, Q96 two, x x x x, 8, 4 f c c, 2, x 14 c f")
    Hands(context.profiles.profile).add([hand])
    page = window.show_page("hands")
    settle(context)
    page.view.three_way_button.click()
    settle(context)
    kept = Hands(context.profiles.profile).get(hand.id)
    (finding,) = kept.three_way
    assert [option.label for option in finding.options if option.chosen] == ["Bet large $14"]
    assert all(each.pool for each in kept.counted) and not page.view.three_way_button.isVisible()
    next(each for each in page.view.timeline.findChildren(QPushButton) if each.text() == "Explore").click()
    assert window.current.three_way.walker.at.name == "CO"
