"""The Build page: set up a spot, solve it, and go on to Drill or Explore."""

import json
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox, QPushButton, QSizePolicy, QWidget

from trainer.formats.multiway_file import format_multiway
from trainer.formats.range_text import format_range, parse_range
from trainer.formats.spot_file import format_spot
from trainer.poker.actions import Player
from trainer.poker.errors import InputError
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.multiway.spot import TOO_MANY_PLAYERS, MultiwaySpot
from trainer.poker.ranges import Range
from trainer.poker.spot import Spot
from trainer.store.files import write_atomically
from trainer.store.named_texts import RANGES, TREES
from trainer.strategies.preflop.scenarios import Scenario
from trainer.strategies.preflop.three_way import ThreeWayScenario
from trainer.ui.context import Context
from trainer.ui.navigation import SpotLine, ThreeWayLine
from trainer.ui.pages.build.editor import SEATS, FormEditor
from trainer.ui.pages.build.form import (
    BLANK,
    TREE_FIELDS,
    Form,
    FormReading,
    dump_form,
    example_form,
    form_of,
    load_form,
)
from trainer.ui.pages.build.live_advantage import LiveAdvantage
from trainer.ui.pages.build.named_menu import NamedMenu, Texts
from trainer.ui.pages.build.presets import shipped_presets
from trainer.ui.pages.build.saved_spots import SavedSpotsBar
from trainer.ui.pages.build.scenario_picker import ScenarioPicker
from trainer.ui.pages.build.solve_panel import SolvePanel
from trainer.ui.pages.build.third_player import LiveStandings, ThreeWayPicker
from trainer.ui.pages.build.three_form import read_form, three_way_form, with_three_way_scenario
from trainer.ui.pages.page import Page
from trainer.ui.widgets.basics import (
    ElidedLabel,
    Panel,
    Segmented,
    button,
    column,
    describe,
    page_layout,
    row,
    scrolling,
)
from trainer.ui.widgets.dialogs import choose_file
from trainer.wording.actions import capitalised
from trainer.wording.tree import solved_sizes

TYPING_PAUSE_MS = 200
_DRAFT, _FOLDER = "build.draft", "build.folder"
_LONGEST_DRAFT = 200_000  # characters; the settings file has a limit of its own


def _panel(*parts: QWidget) -> Panel:
    panel = Panel()
    panel.body.setContentsMargins(12, 8, 12, 10)
    for part in parts:
        panel.body.addWidget(part)
    return panel


def _menu_button(text: str, tip: str, menu: NamedMenu) -> QPushButton:
    opener = button(f"{text}  ", role="quiet", tip=tip)
    opener.setMenu(menu)
    return opener


class BuildPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._before: Form | None = None
        self.editor, self.solver = FormEditor(self), SolvePanel(context)
        self.advantage = LiveAdvantage(context.compiler, context.tasks)
        self.scenarios, self.saved = (
            ScenarioPicker(context),
            SavedSpotsBar(context.display, context.notices, context.profiles, self.spot),
        )
        self.scenarios.chosen.connect(self._use_scenario)
        self.players = Segmented({"2": "Two players", "3": "Three"}, "Players in the pot")
        describe(self.players.buttons["3"], "", f"{capitalised(TOO_MANY_PLAYERS)}.")
        self.players.chosen.connect(lambda count: self._use_texts({"players": count}))
        self.standings, self._picker_row = LiveStandings(context), column()
        self.saved.opened.connect(self._open)
        self.title = ElidedLabel(role="muted")
        self.editor.add_group(self.solver)
        self.editor.tabs.addTab(self.solver.curve, "Progress")
        self.undo_button = button(
            "Undo", self._undo, role="quiet", tip="Bring back what the form held before"
        )
        self.example_button = button("Example", self._show_example, role="quiet", tip="Load a quick example")
        self.new_button = button("New", self._clear, role="quiet", tip="Start from an empty form")
        self.save_button = button(
            "Save as a file…", self._ask_where, role="quiet", tip="For the command line, or to share (Ctrl+S)"
        )
        self.tree_button = button(
            "Tree…", self.show_tree, role="quiet", tip="See every line, and change the sizes at one decision"
        )
        self.solved_sizes = ElidedLabel(role="caption")
        self.solved_sizes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.presets = NamedMenu(context, TREES, "tree", self._tree_texts, self, shipped_presets())
        self.presets.chosen.connect(self._use_preset)
        self.named_ranges = {player: self._range_menu(str(player)) for player in Player}
        self._range_menu("middle")
        self.save_button.setShortcut("Ctrl+S")
        self._lay_out()
        self.undo_button.hide()
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.check)
        self.editor.edited.connect(self._pause.start)
        for editor in self.editor.boxes.values():
            editor.changed.connect(self._drop_story)
        self.solver.solve_asked.connect(self.solve)
        self.solver.leaving.connect(self.check)
        self.editor.set_form(load_form(context.settings.get(_DRAFT, {})))
        self.check()

    @cached_property
    def three_way_scenarios(self) -> ThreeWayPicker:
        self._picker_row.addWidget(picker := ThreeWayPicker(self.context))
        picker.chosen.connect(self._use_three_way_scenario)
        return picker

    def receive(self, payload: object) -> None:
        if isinstance(payload, SpotLine):
            self._open(payload.spot, payload.title)
        elif isinstance(payload, ThreeWayLine):
            self.show_form(three_way_form(payload.spot, payload.title))
        elif isinstance(payload, Range):
            self._ask_whose(payload)

    def left(self) -> None:
        draft = dump_form(self.editor.form)
        if len(json.dumps(draft)) <= _LONGEST_DRAFT:
            self.context.settings.set(_DRAFT, draft)

    def shut_down(self) -> None:
        self._pause.stop()
        self.left()

    def show_form(self, form: Form, *, own_accuracy: bool = True) -> None:
        """Replaces the form, in a way that Undo takes back. The accuracy is the user's, and stays."""
        before = self.editor.form
        form = form.with_texts({"accuracy": before.texts["accuracy"]} if own_accuracy else {})
        if form != before:
            self._drop_story()
            self._before = before
            self.undo_button.show()
            self.editor.set_form(form)
        self.check()

    def check(self) -> FormReading:
        """Reads the form, marks its faults, and brings the estimate up to date."""
        self._pause.stop()
        form = self.editor.form
        reading = read_form(form)
        self._show_players(form.three)
        self.title.setText(form.title)
        self.editor.show_errors(reading.errors)
        notes = [f"{editor.note}." for editor in self.editor.ranges.values() if editor.note]
        self.solver.show_reading(reading, [*notes, *reading.notes])
        self.solved_sizes.setText(solved_sizes(reading.spot) if reading.spot else "")
        oop, ip = (editor.painter.range for editor in self.editor.ranges.values())
        self.advantage.show_ranges(() if form.three else form.board, oop, ip)
        self.standings.show_spot(reading.three_way)
        return reading

    def any_spot(self) -> Spot | MultiwaySpot:
        """Raises the form's first fault, with the cursor put in its field."""
        reading = self.check()
        if reading.any_spot is None:
            name, error = next(iter(reading.errors.items()))
            self.editor.reveal(name)
            raise error
        return reading.any_spot

    def spot(self) -> Spot:
        if not isinstance(spot := self.any_spot(), Spot):
            raise InputError("My spots and the tree editor are for two players: use Save as a file for three")
        return spot

    def solve(self) -> None:
        reading, title = self.check(), self.editor.form.title
        if (spot := reading.any_spot) is None:
            self.editor.reveal(next(iter(reading.errors)))
            return
        self.left()
        self.editor.tabs.setCurrentWidget(self.solver.curve)
        if isinstance(spot, Spot):
            self.solver.start(SpotLine(spot, title=title, accuracy=reading.accuracy))
        else:
            self.solver.start(ThreeWayLine(MultiwaySituation.after(spot), title, reading.accuracy))

    def show_tree(self) -> None:
        from trainer.ui.widgets.tree.dialog import TreeDialog  # late, so that the page opens sooner

        context = self.context
        with context.notices.reporting():
            spot, accuracy = self.spot(), self.check().accuracy
            unit = context.display.unit.at(spot.big_blind)
            dialog = TreeDialog(spot, (), accuracy, unit, context.engine, context.tasks, self)
            dialog.taken.connect(lambda edited: self.show_form(self.editor.form.with_tree_of(edited)))
            dialog.open()

    def save(self, path: Path) -> None:
        try:
            spot = self.any_spot()
            write_atomically(
                path, (format_spot(spot) if isinstance(spot, Spot) else format_multiway(spot)).encode()
            )
        except OSError as error:
            self.context.notices.notify(f"{path} was not saved: {error.strerror}", "bad")
        except InputError as error:
            self.context.notices.show_error(error)
        else:
            self.context.settings.set(_FOLDER, str(path.parent))
            self.context.notices.notify(f"Saved {path}", "good")

    def _lay_out(self) -> None:
        editor = self.editor
        header = self.undo_button, self.new_button, self.example_button, self.saved, self.save_button
        layout = page_layout(self, "Build", self.title, self.players, *header)
        layout.setSpacing(8)
        self._picker_row.addWidget(self.scenarios)
        layout.addLayout(self._picker_row)
        left = scrolling(
            column(
                _panel(editor.board, editor.money), (_panel(self.advantage, self.standings), 1), spacing=10
            )
        )
        left.setMinimumWidth(320)
        solve = _panel(self.solver)
        solve.setMinimumWidth(256)
        self._seats = {place: _panel(editor.seats[place], box) for place, box in editor.boxes.items()}
        ranges = row(*((each, 1) for each in self._seats.values()), spacing=10)
        tabs = _panel(editor.tabs)
        presets = _menu_button("Presets", "Sets of sizes, and your own", self.presets)
        tabs.body.addLayout(row((self.solved_sizes, 1), presets, self.tree_button, spacing=0))
        tabs.body.setSpacing(0)
        tabs.body.setContentsMargins(12, 4, 12, 4)
        right = column((ranges, 1), row((tabs, 2), (solve, 1), spacing=10), spacing=10)
        layout.addLayout(row((left, 3), (right, 7), spacing=10), 1)

    def _show_players(self, three: bool) -> None:
        self.players.set_value("3" if three else "2")
        if three or "three_way_scenarios" in vars(self):
            self.three_way_scenarios.setVisible(three)
        for part in (self.scenarios, self.advantage, self.tree_button):
            part.setVisible(not three)
        for each in (self.standings, self._seats["middle"]):
            each.setVisible(three)

    def _use_three_way_scenario(self, scenario: ThreeWayScenario, board: str) -> None:
        form = self.editor.form.with_texts({"board": board} if board else {})
        self.show_form(with_three_way_scenario(form, scenario), own_accuracy=False)

    def _range_menu(self, place: str) -> NamedMenu:
        """It takes the place of the editor's own Copy button."""
        editor = self.editor.boxes[place]

        def current() -> Texts:
            if not (hands := parse_range(editor.text)):
                raise InputError("this range is empty")
            return {"range": format_range(hands)}

        menu = NamedMenu(self.context, RANGES, "range", current, self, more=editor.copy_menu.actions())
        menu.chosen.connect(lambda texts: self._use_texts({place: texts.get("range", "")}))
        editor.copy_button.hide()
        editor.header.addWidget(_menu_button("Ranges", "Your named ranges, and copying this one", menu))
        return menu

    def _tree_texts(self) -> Texts:
        return {name: self.editor.form.texts[name] for name in TREE_FIELDS}

    def _use_preset(self, texts: Texts) -> None:
        self._use_texts({name: text for name, text in texts.items() if name in TREE_FIELDS})

    def _use_texts(self, texts: Texts) -> None:
        self.show_form(self.editor.form.with_texts(texts))

    def _clear(self) -> None:
        self.show_form(Form(texts=BLANK))

    def _open(self, spot: Spot, title: str) -> None:
        self.show_form(form_of(spot, title))

    def _use_scenario(self, scenario: Scenario) -> None:
        self.show_form(self.editor.form.with_scenario(scenario))

    def _drop_story(self) -> None:
        """It tells where the ranges came from, which an edit makes untrue."""
        self.scenarios.message.tell("")

    def _show_example(self) -> None:
        self.show_form(example_form())

    def _undo(self) -> None:
        if self._before:
            self.show_form(self._before)

    def _ask_where(self) -> None:
        with self.context.notices.reporting():
            self.any_spot()
            folder = self.context.settings.get(_FOLDER, "")
            choose_file(self, "Save the spot", "Spot files (*.toml)", self.save, "spot.toml", folder)

    def _ask_whose(self, hands: Range) -> None:
        box = QMessageBox(self)
        box.setWindowTitle("Use the range")
        box.setText(f"Whose range is this? It has {round(hands.size, 1):g} combos.")
        for player in Player:
            choice = box.addButton(SEATS[player][0], QMessageBox.ButtonRole.AcceptRole)
            choice.clicked.connect(partial(self._use_range, player, hands))
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.finished.connect(box.deleteLater)
        box.open()

    def _use_range(self, player: Player, hands: Range, *_: object) -> None:
        self._use_texts({str(player): format_range(hands)})
