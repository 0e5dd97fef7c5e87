"""Where a drill is chosen and started."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from trainer.poker.actions import line_text
from trainer.poker.cards import cards_text
from trainer.poker.errors import InputError
from trainer.store.library import Library
from trainer.store.preflop import UserGames
from trainer.study.attempt import local_now
from trainer.study.drill.catalog import MODES, Door, Uses, modes_behind
from trainer.study.drill.spec import DrillSpec, Mode
from trainer.ui.notices import Notices
from trainer.ui.pages.drill.doors import Doors
from trainer.ui.pages.drill.forms import FilterForm, OptionForm, TableFilterForm
from trainer.ui.pages.drill.runner import journal_of
from trainer.ui.pages.drill.saved import SavedDrills
from trainer.ui.profile_session import ProfileSession
from trainer.ui.widgets.basics import Panel, button, column, holding, label, page_layout, row, scrolling

LIBRARY_TEXT = (
    "With no filter, the drill mixes new questions with your weak areas and the mistakes that are due."
)


class SetupView(QWidget):
    started = Signal(object)  # a DrillSpec

    def __init__(self, library: Library, notices: Notices, session: ProfileSession) -> None:
        super().__init__()
        self._library, self._notices, self._session = library, notices, session
        self._source = DrillSpec()  # only its spot, line, boards and accuracy count
        self.doors = Doors()
        self.modes = {mode: button(info.name, role="chip", tip=info.about) for mode, info in MODES.items()}
        self.options_button = button(
            "Options", self._fit, tip="Other kinds of question, filters and saved drills"
        )
        self.options_button.setCheckable(True)
        self._group = QButtonGroup(self)
        self.filters, self.table_filters, self.options = FilterForm(), TableFilterForm(), OptionForm()
        self.saved = SavedDrills(notices, session, lambda: self.spec)
        self.start_button = button("Start drill", lambda: self.started.emit(self.spec), role="primary")
        self.review_button = button("", self._review, tip="Only the mistakes that are due to come back")
        self.library_button = button(
            "Use the library", self._use_library, role="quiet", tip="Leave this spot"
        )
        self._about = label(role="muted", wrap=True)
        self._lay_out()
        self._group.buttonToggled.connect(self._fit)
        self.doors.chosen.connect(self._enter)
        self.doors.opened.connect(self.start_button.click)
        self.saved.picked.connect(self.show_spec)
        self.saved.started.connect(self.started)
        self.setFocusProxy(self.start_button)
        self.start_button.setAutoDefault(True)  # so that Enter presses it
        self.show_spec(DrillSpec())

    @property
    def mode(self) -> Mode:
        return next((mode for mode, tile in self.modes.items() if tile.isChecked()), Mode.DECISION)

    @property
    def spec(self) -> DrillSpec:
        if Uses.TABLE_FILTERS in MODES[self.mode].uses:
            return self.options.applied_to(DrillSpec(mode=self.mode, filters=self.table_filters.filters))
        if Uses.FILTERS not in MODES[self.mode].uses:
            return self.options.applied_to(DrillSpec(mode=self.mode))
        return self.options.applied_to(replace(self._source, mode=self.mode, filters=self.filters.filters))

    def show_spec(self, spec: DrillSpec) -> None:
        self.modes[spec.mode].setChecked(True)
        self.filters.show_filters(spec.filters)
        self.table_filters.show_filters(spec.filters)
        self.options.show_spec(spec)
        self.use_source(spec)

    def use_source(self, spec: DrillSpec) -> None:
        self._source = DrillSpec(spot=spec.spot, line=spec.line, boards=spec.boards, accuracy=spec.accuracy)
        self._fit()

    def refresh(self) -> None:
        due = 0
        with suppress(InputError):  # the saved drills report a damaged profile
            due = journal_of(self._session).due_count(local_now())
            self.options.offer_games(UserGames(self._session.profile).games())
        self.review_button.setText(f"Review {due} mistake{'s' * (due != 1)}")
        self.review_button.setVisible(due > 0)
        self.filters.offer(self._library.scenarios)
        with self._notices.reporting():
            self.options.offer(self._session.player_types())
        self.saved.refresh()

    def _lay_out(self) -> None:
        for chip in self.modes.values():
            chip.setCheckable(True)
            self._group.addButton(chip)
        self.start_button.setMinimumWidth(170)
        ways_on = self.library_button, self.review_button, self.options_button, self.start_button
        for each in ways_on:
            each.setMinimumHeight(42)
        foot = Panel()
        foot.body.addLayout(row((self._about, 1), *ways_on, spacing=12))
        which = (self.filters, 9), (self.table_filters, 9)
        forms = row(*which, (self.options, 7), (self.saved, 6), spacing=12)
        self._more = holding(column(row(*self.modes.values(), None), (scrolling(forms), 1), spacing=12))
        layout = page_layout(self, "Drill", "Make a decision, see what it was worth, and learn why.")
        layout.addWidget(self.doors, 1)
        layout.addWidget(self._more, 100)
        layout.addWidget(foot)

    def _fit(self) -> None:
        spot, line, solved = self._source.spot, self._source.line, Uses.FILTERS in MODES[self.mode].uses
        self.filters.use_library(spot is None)
        self.filters.setEnabled(solved)
        self.table_filters.setVisible(at_table := Uses.TABLE_FILTERS in MODES[self.mode].uses)
        self.filters.setVisible(not at_table)
        self.options.fit(self.mode)
        door, opened = MODES[self.mode].door, self.options_button.isChecked()
        self.doors.show_door(door, small=opened)
        self._more.setVisible(opened)
        for mode, chip in self.modes.items():
            chip.setVisible(MODES[mode].door is door)
        self.library_button.setVisible(solved and spot is not None)
        if solved and spot:
            where = "" if line is None else f", after {line_text(line)}" if line else ", first decision only"
            boards = f"{len(self._source.boards):,} boards" if self._source.boards else cards_text(spot.board)
            self._about.setText(f"Your spot: {boards}{where}.")
        else:
            about = f"{MODES[self.mode].name}. {MODES[self.mode].about}."
            self._about.setText(LIBRARY_TEXT if self.mode is Mode.DECISION else about)

    def _enter(self, door: Door) -> None:
        self.modes[modes_behind(door)[0]].setChecked(True)

    def _use_library(self) -> None:
        self.use_source(DrillSpec())

    def _review(self) -> None:
        self.started.emit(DrillSpec(reviews_only=True, length=self.spec.length, clock=self.spec.clock))
