"""Look through a spot's tree, change the sizes at any decision, and see what the change gains."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.engine.engine import Engine
from trainer.engine.tree_comparison import COMPARING_ACCURACY, TreeComparison, compare_trees
from trainer.formats.spot_file import parse_sizes
from trainer.formats.typed_sizes import with_units
from trainer.poker import betting
from trainer.poker.actions import Action, Line, Player, line_text, without_cards
from trainer.poker.errors import InputError
from trainer.poker.spot import Spot
from trainer.poker.tree_edits import Edited, with_sizes, without_action, without_broken_locks
from trainer.poker.tree_place import TreePlace
from trainer.solver.memory import bytes_text, estimate_memory
from trainer.solver.watch import Watch
from trainer.ui.notices import error_text
from trainer.ui.tasks import Latest, Tasks
from trainer.ui.widgets.basics import Panel, button, clear_layout, column, describe, label, row, scrolling
from trainer.ui.widgets.dialogs import Dialog, told_in
from trainer.ui.widgets.message import Message
from trainer.ui.widgets.task_bar import TaskBar
from trainer.ui.widgets.tree.outline import TreeOutline
from trainer.wording.tree import step_label, tree_size
from trainer.wording.units import Unit

_ADD_TIP = "Such as 50, 75%, 3x, 20c, 2e or a for all-in. A bare number is a percentage of the pot"


def _measured(spot: Spot, accuracy: float, _: Watch) -> str:
    return f"{tree_size(spot)}. Needs {bytes_text(estimate_memory(spot, accuracy))} of memory."


class TreeDialog(Dialog):
    """Nothing changes outside until the tree is taken."""

    taken = Signal(object)  # the Spot

    def __init__(
        self,
        spot: Spot,
        line: Line,
        accuracy: float,
        unit: Unit,
        engine: Engine,
        tasks: Tasks,
        parent: QWidget,
    ) -> None:
        super().__init__("The betting tree", parent)
        self.spot, self._first, self._accuracy, self._unit, self._engine = spot, spot, accuracy, unit, engine
        self._measuring = Latest(tasks, self)
        self.outline, self.job = TreeOutline(), TaskBar(tasks, stacked=True)
        self.title, self.where = label(role="heading"), label(role="muted", wrap=True)
        self.size_text, self.gain, self.broken = label(role="muted", wrap=True), label(wrap=True), Message()
        self.box = describe(QLineEdit(placeholderText="50, 3x, a"), "A size to add", _ADD_TIP)
        self.add_button = button("Add", self._add, tip="Offer this size here too")
        self.add_button.setDefault(True)
        self.reset_button = button("Use the street’s sizes", self._reset, role="quiet", tip="Undo this edit")
        self.compare_button = button(
            "What does it gain?", self._compare, tip="Solve the tree as it was and as it is now"
        )
        self.take_button = button("Use this tree", self._take, role="primary", tip="Keep the changes")
        self._sizes = column(spacing=0)
        self._lay_out()
        self.outline.moved.connect(self._show_place)
        self._show(spot, without_cards(line))

    def _lay_out(self) -> None:
        side, adding = Panel(), row((self.box, 1), self.add_button)
        sizes = column(self._sizes, adding, self.message, row(self.reset_button, None), None)
        parts = self.title, self.where, (scrolling(sizes), 1), self.broken, self.gain, self.job
        side.body.addLayout(column(*parts, self.compare_button))
        close = button("Cancel", self.reject, tip="Leave the tree as it was")
        foot = row((self.size_text, 1), close, self.take_button)
        self.setLayout(
            column((row((self.outline, 2), (side, 1), spacing=12), 1), foot, spacing=12, margin=16)
        )
        parent = self.parentWidget()
        assert parent
        self.resize(parent.window().size() * 0.86)

    def _show(self, spot: Spot, line: tuple[Action, ...]) -> None:
        """Every change starts from the first locks, so putting a size back mends a lock that it broke."""
        edited = without_broken_locks(replace(spot, locks=self._first.locks))
        self.spot, changed = edited.spot, edited.spot != self._first
        self.broken.tell(edited.note and f"{edited.note} It goes if you use this tree.", "warn")
        self.job.cancel()
        self.gain.clear()
        self.compare_button.setEnabled(changed)
        self.take_button.setEnabled(changed)
        self.outline.show_spot(self.spot, line)
        self._measuring.run(
            partial(_measured, self.spot, self._accuracy),
            self.size_text.setText,
            on_error=lambda error: self.size_text.setText(error_text(error)),
            light=True,
        )

    def _show_place(self) -> None:
        place = self.outline.place
        at, may_add = place.betting, betting.may_add_chips(place.spot, place.betting)
        self.title.setText(f"{at.player.name} on the {at.street!s}" if place.actions else "The hand is over")
        every_card = ", whatever is dealt" if place.actions and at.street > place.spot.street else ""
        self.where.setText(f"After {line_text(place.line)}{every_card}" if place.line else "At the start")
        self.message.tell("")
        self.box.setVisible(may_add)
        self.add_button.setVisible(may_add)
        self.reset_button.setVisible(place.edited is not None)
        clear_layout(self._sizes)
        self.remove_buttons = []
        for action in place.actions:
            name = step_label(place, action)
            text = label(name.capitalize(), "strong" if action.aggressive else "muted")
            text.setMinimumHeight(30)
            self._sizes.addLayout(parts := row((text, 1)))
            if action.aggressive:
                change = partial(self._change, partial(without_action, place, action))
                remove = describe(button("Remove", change, role="quiet"), f"Remove {name}", "Only here")
                remove.setAutoDefault(False)
                self.remove_buttons.append(remove)
                parts.addWidget(remove)

    def _add(self) -> None:
        place = self.outline.place

        def added() -> Edited:
            if not (sizes := parse_sizes(with_units(self.box.text()))):
                raise InputError("type a size first, such as 50% or a for all-in")
            edited = with_sizes(self.spot, place.line, (*place.sizes, *sizes))
            if replace(place, spot=edited.spot).actions == place.actions:
                raise InputError("that comes to an amount which is offered already")
            self.box.clear()
            return edited

        self._change(added)

    def _reset(self) -> None:
        self._change(partial(with_sizes, self.spot, self.outline.place.line, None))

    def _change(self, change: Callable[[], Edited]) -> None:
        with told_in(self.message):
            self._show(change().spot, self.outline.place.line)

    def _compare(self) -> None:
        accuracy = min(self._accuracy, COMPARING_ACCURACY)
        self.job.run(partial(compare_trees, self._engine, self._first, self.spot, accuracy), self._show_gain)

    def _show_gain(self, found: TreeComparison) -> None:
        """For the player whose sizes have changed, or for both."""
        changed = set(self._first.edits) ^ set(self.spot.edits)
        top = [
            edit.line for edit in changed if not any(_leads_to(other.line, edit.line) for other in changed)
        ]
        players = {TreePlace.after(self.spot, line).betting.player for line in top} or set(Player)
        lines = [found.sentence(player, player.name, self._unit) for player in sorted(players)]
        full = ["Both trees were solved in full."] * (found.first.spot.lookahead != self.spot.lookahead)
        self.gain.setText("\n\n".join(lines + full))

    def _take(self) -> None:
        self.taken.emit(self.spot)
        self.accept()


def _leads_to(line: Line, longer: Line) -> bool:
    return len(line) < len(longer) and longer[: len(line)] == line
