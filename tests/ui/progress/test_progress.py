import re

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from tests.study.progress.attempts import SPOT, attempt, right
from tests.study.progress.learner import fill
from tests.ui.conftest import PATIENCE_MS
from trainer.poker.actions import Move, Street
from trainer.poker.ranges import CELL_NAMES
from trainer.poker.seats import Seat
from trainer.store.preflop import UserCharts
from trainer.strategies.playbook.documents import shipped_playbook
from trainer.strategies.preflop.chart_keys import ChartKey, Facing, Style
from trainer.study.attempt import Attempt, AttemptKind, local_now
from trainer.ui.profile_session import ProfileSession
from trainer.ui.widgets.trip_sheet.drawing import HEIGHT, layout_of
from trainer.wording.playbook import rule_text


@pytest.fixture
def profile(context):
    return context.service(ProfileSession).profile


@pytest.fixture
def opened(window, settle):
    def open_page():
        page = window.show_page("progress")
        settle(window.context)
        return page

    window.context.navigator.navigated.disconnect(window.show_page)
    return open_page


def words_on(widget):
    QApplication.processEvents()
    return " ".join(each.text() for each in widget.findChildren(QLabel) if not each.isHidden())


def test_with_no_answers_it_says_where_to_begin_and_with_few_it_gives_no_verdict(opened, profile):
    assert opened().empty.isVisible()
    profile.record(attempt())
    page = opened()
    assert page.ready.rating.title.text() == "Not rated yet"
    page.tabs.setCurrentWidget(overview := page.overview)
    assert overview.lost.value.text() == "10.0%"
    assert overview.trend.waiting.isVisible() and "Not enough yet" in words_on(overview.leaks)


def test_the_trend_the_breakdowns_and_the_leak_of_a_learner(opened, profile, qtbot, settle):
    fill(profile, local_now().replace(hour=12), days=9, each_day=80)
    page = opened()
    (line,) = page.overview.trend.plot.listDataItems()
    assert len(line.yData) == 9 and line.yData.mean() == pytest.approx(page.report.total.percent.mean)
    with qtbot.waitSignal(page.context.navigator.navigated) as visit:
        page.overview.leaks.buttons[0].click()
    where, spec = visit.args
    assert (where, spec.name) == ("drill", "You call river bets too often with a pair below top pair")
    assert spec.filters.streets == (Street.RIVER,)
    page.tabs.setCurrentWidget(page.overview)
    page.period.buttons[7].click()
    settle(page.context)
    page.tabs.setCurrentWidget(page.breakdowns)
    counts = re.findall(r"\((\d+)\)", page.breakdowns.bars["street"].plot.accessibleDescription())
    assert len(counts) == 3 and sum(map(int, counts)) == 7 * 80
    qtbot.waitUntil(lambda: len(page.breakdowns.bars) == 6, timeout=PATIENCE_MS)
    assert page.minimumSizeHint().width() <= 1090 and page.minimumSizeHint().height() <= 640


def test_kinds_are_shown_apart(opened, profile, settle):
    profile.record(attempt())
    profile.record(Attempt(kind=AttemptKind.ARITHMETIC, grade="correct", chosen="25%", prompt="<b>Half pot?"))
    page = opened()
    assert page.overview.correct.value.text() == "0%"
    page.kind.choose(AttemptKind.ARITHMETIC)
    settle(page.context)
    assert (page.overview.correct.value.text(), page.overview.lost.value.text()) == ("100%", "–")
    page.tabs.setCurrentWidget(page.history)
    assert "<b>Half pot?" in words_on(page.history.view) and not page.history.view.explore.isVisible()


def test_the_oldest_attempt_can_be_reopened(opened, profile, qtbot):
    oldest = attempt()
    with profile.transaction():
        for each in (oldest, *(right() for _ in range(450))):
            profile.record(each)
    page = opened()
    page.tabs.setCurrentWidget(history := page.history)
    for _ in range(3):
        history.table.scrollToBottom()
        QApplication.processEvents()
    history.table.selectRow(450)
    assert history.view.attempt == oldest and "it lost $4" in words_on(history.view)
    history.mistakes.click()
    assert history.model.rowCount() == 1
    with qtbot.waitSignal(page.context.navigator.navigated) as visit:
        history.view.explore.click()
    assert (visit.args[0], visit.args[1].spot, visit.args[1].line) == ("explore", SPOT, oldest.line)


def test_the_trip_sheet_is_one_page_with_the_users_own_chart_and_leak(
    opened, profile, monkeypatch, tmp_path, qtbot
):
    key, cell = ChartKey(Style.LIVE, Facing.UNOPENED, Seat.UTG), CELL_NAMES.index("72o")
    charts = UserCharts(profile)
    charts.save(charts.book().chart(key).painted(cell, Move.RAISE))
    with profile.transaction():
        for _ in range(50):
            profile.record(attempt())
    opened().sheet.click()
    dialog = QApplication.activeModalWidget()
    sheet = dialog.preview.sheet
    (own, others), texts = (
        sheet.charts.rows[:2],
        [cell for block in sheet.blocks for cells in block.rows for cell in cells],
    )
    assert (
        (own[0], others[0]) == ("First in, UTG", "First in, UTG+1 to MP")
        and "72o" in own[1]
        and "72o" not in others[1]
    )
    assert any("call river bets too often" in text for text in texts)
    assert all(rule_text(rule, 2) in texts for rule in shipped_playbook().numbered.values())
    assert any("1/2 25%" in text for text in texts)  # by hand: 0.5 / 2
    size, places = layout_of(sheet)
    assert size >= 19 and max(place.bottom() for place in places) < HEIGHT  # about 7 points on paper
    blank = dialog.preview.grab().toImage()
    qtbot.waitUntil(lambda: dialog.preview.drawn, timeout=PATIENCE_MS)
    assert dialog.preview.grab().toImage() != blank
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "sheet.pdf"), ""))
    dialog.save.click()
    pdf = (tmp_path / "sheet.pdf").read_bytes()
    assert pdf.startswith(b"%PDF") and len(re.findall(rb"/Type /Page\b", pdf)) == 1
    dialog.reject()
