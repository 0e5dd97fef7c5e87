"""The frame of every dialog, and their small questions. None of them blocks the event loop."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QMessageBox, QPushButton, QWidget

from trainer.poker.errors import InputError
from trainer.ui.notices import error_text
from trainer.ui.widgets.basics import button, column, describe, label, row
from trainer.ui.widgets.message import Message
from trainer.ui.widgets.task_bar import TaskBar


@contextmanager
def told_in(message: Message | TaskBar) -> Iterator[None]:
    """Shows what goes wrong inside the block, and otherwise clears the message."""
    message.tell("")
    try:
        yield
    except (InputError, OSError) as error:
        message.tell(error_text(error))


class Dialog(QDialog):
    """Deleted when closed. Enter presses only the button that was made the default."""

    def __init__(self, title: str, parent: QWidget | None = None) -> None:
        super().__init__(parent or QApplication.activeWindow())
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.message = Message()

    def showEvent(self, event: QShowEvent) -> None:
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)
        super().showEvent(event)

    def event(self, event: QEvent) -> bool:
        """Qt does not make a window taller for text that wraps, so a long message would be cut off."""
        if event.type() == QEvent.Type.LayoutRequest and self.message.isVisible() and (own := self.layout()):
            self.resize(self.width(), max(self.height(), own.totalMinimumHeightForWidth(self.width())))
        return super().event(event)


class NameDialog(Dialog):
    """Stays open, with what was typed, until `take` accepts the name."""

    def __init__(
        self, title: str, name: str, take: Callable[[str], object], parent: QWidget, about: str = ""
    ) -> None:
        super().__init__(title, parent)
        self._take = take
        self.box = describe(QLineEdit(name), "Name", "What it is listed as")
        self.box.selectAll()
        self.save_button = button("Save", self._save, role="primary", tip="Use this name")
        self.save_button.setDefault(True)
        self.buttons = row(None, button("Cancel", self.reject, tip="Change nothing"), self.save_button)
        words = [label(title, "strong"), *([label(about, "muted")] if about else [])]
        self.setLayout(column(*words, self.box, self.message, self.buttons, margin=18))
        self.setMinimumWidth(440)

    def _save(self) -> None:
        with told_in(self.message):
            self._take(self.box.text())
            self.accept()


def confirm(parent: QWidget, question: str, verb: str, act: Callable[[], object]) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(verb)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.addButton(verb, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(lambda: act())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.finished.connect(box.deleteLater)
    box.open()
    return box


def choose_file(
    parent: QWidget, title: str, kinds: str, use: Callable[[Path], object], save_as: str = "", start: str = ""
) -> None:
    dialog = _file_dialog(parent, title, start, QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilter(kinds)
    if save_as:
        dialog.setFileMode(QFileDialog.FileMode.AnyFile)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    dialog.open()


def choose_paths(
    parent: QWidget, title: str, use: Callable[[list[Path]], object], folder: bool, start: str = ""
) -> None:
    """Any number of files, or one folder."""
    mode = QFileDialog.FileMode.Directory if folder else QFileDialog.FileMode.ExistingFiles
    dialog = _file_dialog(parent, title, start, mode)
    dialog.filesSelected.connect(lambda names: use(list(map(Path, names))))
    dialog.open()


def _file_dialog(parent: QWidget, title: str, start: str, mode: QFileDialog.FileMode) -> QFileDialog:
    dialog = QFileDialog(parent, title, start or str(Path.home()), fileMode=mode)
    dialog.finished.connect(dialog.deleteLater)
    return dialog
