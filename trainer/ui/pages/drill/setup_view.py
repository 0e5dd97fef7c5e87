"""Where a drill is chosen and started."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QPushButton, QWidget

from trainer.poker.actions import line_text
from trainer.poker.cards import cards_text
from trainer.poker.errors import InputError
from trainer.store.library import Library
from trainer.store.preflop import UserGames
from trainer.strategies.rule_tables.documents import TableKind, shipped
from trainer.study.attempt import local_now
from trainer.study.drill.labels import MODE_WORDS
from trainer.study.drill.spec import DrillSpec, Mode
from trainer.ui.notices import Notices
from trainer.ui.pages.drill.forms import WITHOUT_SOLVES, FilterForm, OptionForm
from trainer.ui.pages.drill.runner import journal_of
from trainer.ui.pages.drill.saved import SavedDrills
from trainer.ui.profile_session import ProfileSession
from trainer.ui.widgets.basics import Panel, button, column, describe, label, page_layout, row, scrolling

MODES_IN_A_ROW = 5
LIBRARY_TEXT = (
    "With no filter, the drill mixes new questions with your weak areas and the mistakes that are due."
)


class SetupView(QWidget):
    started = Signal(object)  # a DrillSpec

    def __init__(self, library: Library, notices: Notices, session: ProfileSession) -> None:
        super().__init__()
        self._library, self._notices, self._session = library, notices, session
        self._source = DrillSpec()  # only its spot, line and accuracy count
        self.modes = {mode: _mode_tile(*words) for mode, words in MODE_WORDS.items()}
        self._group = QButtonGroup(self)
        self.filters, self.options = FilterForm(), OptionForm()
        self.saved = SavedDrills(notices, session, lambda: self.spec)
        self.start_button = button("Start drill", lambda: self.started.emit(self.spec), role="primary")
        self.review_button = button("", self._review, tip="Only the mistakes that are due to come back")
        self.library_button = button(
            "Use the library", self._use_library, role="quiet", tip="Leave this spot"
        )
        self._about = label(role="muted", wrap=True)
        self._lay_out()
        self._group.buttonToggled.connect(self._fit)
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
        if self.mode in WITHOUT_SOLVES:
            return self.options.applied_to(DrillSpec(mode=self.mode))
        return self.options.applied_to(replace(self._source, mode=self.mode, filters=self.filters.filters))

    def show_spec(self, spec: DrillSpec) -> None:
        self.modes[spec.mode].setChecked(True)
        self.filters.show_filters(spec.filters)
        self.options.show_spec(spec)
        self.use_source(spec)

    def use_source(self, spec: DrillSpec) -> None:
        self._source = DrillSpec(spot=spec.spot, line=spec.line, accuracy=spec.accuracy)
        self._fit()

    def refresh(self) -> None:
        due = 0
        with suppress(InputError):  # the saved drills report a damaged profile
            due = journal_of(self._session).due_count(local_now())
            self.options.offer_games(UserGames(self._session.profile).games())
        self.review_button.setText(f"Review {due} mistake{'s' * (due != 1)}")
        self.review_button.setVisible(due > 0)
        self.filters.offer(self._library.scenarios)
        opponents = shipped(TableKind.TYPES)
        with self._notices.reporting():
            opponents = self._session.rule_tables(TableKind.TYPES).all()
        self.options.offer(opponents)
        self.saved.refresh()

    def _lay_out(self) -> None:
        tiles, foot = QGridLayout(), Panel()
        for at, tile in enumerate(self.modes.values()):
            self._group.addButton(tile)
            tiles.addWidget(tile, *divmod(at, MODES_IN_A_ROW))
        tiles.setSpacing(8)
        self.start_button.setMinimumSize(170, 42)
        self.review_button.setMinimumHeight(42)
        foot.body.addLayout(
            row((self._about, 1), self.library_button, self.review_button, self.start_button, spacing=12)
        )
        layout = page_layout(self, "Drill", "Make a decision, see what it was worth, and learn why.")
        layout.addLayout(tiles)
        forms = QWidget()
        forms.setLayout(row((self.filters, 9), (self.options, 7), (self.saved, 6), spacing=12))
        layout.addWidget(scrolling(forms), 1)
        layout.addWidget(foot)

    def _fit(self) -> None:
        spot, line, solved = self._source.spot, self._source.line, self.mode not in WITHOUT_SOLVES
        self.filters.use_library(spot is None)
        self.filters.setEnabled(solved)
        self.options.fit(self.mode)
        self.library_button.setVisible(solved and spot is not None)
        if solved and spot:
            where = "" if line is None else f", after {line_text(line)}" if line else ", first decision only"
            self._about.setText(f"Your spot: {cards_text(spot.board)}{where}.")
        else:
            self._about.setText(
                LIBRARY_TEXT if self.mode is Mode.DECISION else f"{MODE_WORDS[self.mode][1]}."
            )

    def _use_library(self) -> None:
        self.use_source(DrillSpec())

    def _review(self) -> None:
        self.started.emit(DrillSpec(reviews_only=True, length=self.spec.length, clock=self.spec.clock))


def _mode_tile(name: str, about: str) -> QPushButton:
    tile = describe(button(""), name, about)
    tile.setCheckable(True)
    tile.setMinimumHeight(72)
    words = label(name, "heading"), label(about, "muted", wrap=True)
    for each in words:
        each.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    tile.setLayout(column(*words, None, spacing=1))
    tile.setContentsMargins(14, 8, 6, 0)
    return tile
