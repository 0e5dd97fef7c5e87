"""Lists the hands that could not be read, each with its reason."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from trainer.engine.hand_import import MOST_LISTED
from trainer.formats.histories.found import Skipped
from trainer.ui.widgets.basics import button, column, describe, label, row
from trainer.ui.widgets.dialogs import Dialog


def show_skipped(listed: Sequence[Skipped], count: int, parent: QWidget) -> Dialog:
    dialog = Dialog("Skipped hands", parent)
    lines = [f"{title}: {reason}" for title, reason in listed[:MOST_LISTED]]
    lines += [f"and {count - len(lines):,} more"] if count > len(lines) else []
    text = describe(QPlainTextEdit(readOnly=True, tabChangesFocus=True), "Skipped hands", "With the reasons")
    text.setPlainText("\n".join(lines))
    close = button("Close", dialog.accept, tip="Back to your hands")
    dialog.setLayout(column(label("Skipped hands", "heading"), (text, 1), row(None, close), margin=18))
    dialog.resize(680, 400)
    dialog.open()
    return dialog
