"""Boxes that change one part of a playbook. Each stays open, with the reason, until its part is accepted."""

from collections.abc import Callable
from dataclasses import asdict

from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFormLayout, QLineEdit, QWidget

from trainer.formats.range_text import format_range, parse_range
from trainer.poker.actions import Move
from trainer.poker.errors import InputError
from trainer.strategies.playbook.documents import CHART_MOVES
from trainer.strategies.playbook.rules import AXES, FACING_AXES, ChartRule, Play, RaiseSizes, Rule
from trainer.strategies.preflop.cases import Occasion
from trainer.strategies.preflop.chart_keys import Facing
from trainer.ui.widgets.basics import button, column, describe, label, row
from trainer.ui.widgets.dialogs import Dialog, told_in
from trainer.ui.widgets.value_box import ValueBox
from trainer.wording.playbook import BET_SIZES, DANGEROUS

_ACROSS = 4


class _Editor(Dialog):
    def __init__(self, title: str, help_text: str, save: Callable[[], object], parent: QWidget) -> None:
        super().__init__(title, parent)
        self.form, self._keep = QFormLayout(), save
        self.form.setSpacing(10)
        self.save_button = button("Save", self._save, role="primary")
        self.save_button.setDefault(True)
        buttons = row(None, button("Cancel", self.reject), self.save_button)
        heading, note = label(title, "heading"), label(help_text, "caption", wrap=True)
        self.setLayout(column(heading, self.form, note, self.message, buttons, spacing=12, margin=18))
        self.setMinimumWidth(520)

    def _save(self) -> None:
        with told_in(self.message):
            self._keep()
            self.accept()


class RuleEditor(_Editor):
    def __init__(self, rule: Rule, take: Callable[[Rule], object], parent: QWidget) -> None:
        note = f"The rule fits where every row has a tick that holds. {BET_SIZES} {DANGEROUS}"
        super().__init__("A rule for after the flop", note, lambda: take(self.rule()), parent)
        self.play: ValueBox[Play] = ValueBox("Play", "What to do")
        self.play.offer({play: play.capitalize() for play in Play}, rule.play)
        self.form.addRow(label("Play", "muted"), self.play)
        self.ticks: dict[str, list[QCheckBox]] = {}
        for (key, axis), own in zip(AXES.items(), rule.when, strict=True):
            name = key.replace("_", " ").capitalize()
            boxes = [describe(QCheckBox(value.capitalize()), f"{name}: {value}") for value in axis.values]
            for at, box in enumerate(boxes):
                box.setChecked(at in own)
            lines = (row(*boxes[at : at + _ACROSS], None, spacing=14) for at in range(0, len(boxes), _ACROSS))
            self.form.addRow(label(name, "muted"), column(*lines))
            self.ticks[key] = boxes
        self.play.activated.connect(self._fit)
        self._fit()

    def rule(self) -> Rule:
        ticked = {
            key: tuple(at for at, box in enumerate(boxes) if box.isChecked())
            for key, boxes in self.ticks.items()
            if boxes[0].isEnabled()
        }
        return Rule.of(self.play.value, ticked)

    def _fit(self) -> None:
        for box in (box for key in FACING_AXES for box in self.ticks[key]):
            box.setEnabled(self.play.value.answers_a_bet)


class ExceptionEditor(_Editor):
    def __init__(self, rule: ChartRule, take: Callable[[ChartRule], object], parent: QWidget) -> None:
        note = "Write the hands as a range, such as 22+, A2s+."
        super().__init__("An exception to the charts", note, lambda: take(self.rule()), parent)
        self.facing: ValueBox[Facing] = ValueBox("Situation", "What has happened when your turn comes")
        self.when: ValueBox[Occasion] = ValueBox("Occasion", "What sets it apart")
        self.instead_of: ValueBox[Move] = ValueBox("The chart says", "The move that is replaced")
        self.play: ValueBox[Move] = ValueBox("Instead", "What to do")
        self.hands = describe(QLineEdit(format_range(rule.hands)), "Hands")
        self.facing.offer({facing: facing.label for facing in Facing}, rule.facing)
        self.when.offer({occasion: occasion.capitalize() for occasion in Occasion}, rule.when)
        for box, move in ((self.instead_of, rule.instead_of), (self.play, rule.move)):
            box.offer({each: word.capitalize() for word, each in CHART_MOVES.items()}, move)
        for control in (self.facing, self.when, self.hands, self.instead_of, self.play):
            self.form.addRow(label(control.accessibleName(), "muted"), control)

    def rule(self) -> ChartRule:
        hands = parse_range(self.hands.text())
        if not hands or self.instead_of.value is self.play.value:
            raise InputError("it changes nothing: name some hands, and another move than the chart's")
        return ChartRule(
            facing=self.facing.value,
            when=self.when.value,
            hands=hands,
            instead_of=self.instead_of.value,
            move=self.play.value,
        )


class SizesEditor(_Editor):
    def __init__(self, sizes: RaiseSizes, take: Callable[[RaiseSizes], object], parent: QWidget) -> None:
        note = "Real hands say little about an open of over six big blinds, so its price is a guess."
        super().__init__("Raises before the flop", note, lambda: take(self.sizes()), parent)
        self.boxes = {}
        for key, size in asdict(sizes).items():
            name = key.replace("_bet", "-bet").replace("_", " ").capitalize()
            suffix = " times" if "bet" in key else " big blinds"
            self.boxes[key] = describe(
                QDoubleSpinBox(maximum=10, singleStep=0.5, decimals=1, suffix=suffix, value=size), name
            )
            self.form.addRow(label(name, "muted"), self.boxes[key])

    def sizes(self) -> RaiseSizes:
        return RaiseSizes(**{key: box.value() for key, box in self.boxes.items()})
