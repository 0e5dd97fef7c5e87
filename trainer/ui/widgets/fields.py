"""The controls of a form. Each holds text under a name, by which its faults find it."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QVBoxLayout, QWidget

from trainer.poker.errors import InputError
from trainer.ui import theme
from trainer.ui.notices import error_text
from trainer.ui.widgets.basics import column, describe, label
from trainer.ui.widgets.message import Message

Control = QLineEdit | QComboBox | QCheckBox


def titled(control: QWidget) -> QVBoxLayout:
    """The control under its name."""
    title = label(control.accessibleName(), "caption")
    title.setBuddy(control)
    title.setToolTip(control.toolTip())
    return column(title, control, spacing=2)


class Fields(QWidget):
    """A group of controls with one message under them, for their faults."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.controls: dict[str, Control] = {}
        self.message = Message()

    def add_text(self, name: str, title: str, tip: str, placeholder: str = "") -> QLineEdit:
        self.controls[name] = box = describe(QLineEdit(placeholderText=placeholder), title, tip)
        box.setMinimumWidth(44)
        box.textChanged.connect(self.edited)
        return box

    def add_choice(self, name: str, title: str, tip: str, choices: Mapping[str, str]) -> QComboBox:
        self.controls[name] = box = describe(QComboBox(), title, tip)
        for value, text in choices.items():
            box.addItem(text, value)
        box.currentIndexChanged.connect(self.edited)
        return box

    def add_switch(self, name: str, title: str, tip: str) -> QCheckBox:
        self.controls[name] = box = describe(QCheckBox(title), title, tip)
        box.toggled.connect(self.edited)
        return box

    def texts(self) -> dict[str, str]:
        return {name: _text_of(control) for name, control in self.controls.items()}

    def set_texts(self, texts: Mapping[str, str]) -> None:
        for name, control in self.controls.items():
            if isinstance(control, QLineEdit):
                control.setText(texts[name])
                control.setCursorPosition(0)
            elif isinstance(control, QComboBox):
                control.setCurrentIndex(max(0, control.findData(texts[name])))
            else:
                control.setChecked(texts[name] == "true")

    def show_errors(self, errors: Mapping[str, InputError]) -> None:
        for name, control in self.controls.items():
            theme.set_flag(control, "invalid", name in errors)
        self.message.tell("\n".join(error_text(errors[name]) for name in self.controls if name in errors))


def _text_of(control: Control) -> str:
    if isinstance(control, QLineEdit):
        return control.text()
    return control.currentData() if isinstance(control, QComboBox) else str(control.isChecked()).lower()
