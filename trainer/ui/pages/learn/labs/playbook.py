"""A door to the whole playbook."""

from PySide6.QtWidgets import QLayout

from trainer.ui.pages.learn.labs.lab import Lab
from trainer.ui.widgets.basics import button, label, row
from trainer.ui.widgets.playbook.dialog import PlaybookDialog


class PlaybookLab(Lab):
    def build(self) -> QLayout:
        about = label("All the rules are on one page. You can change a copy there, and price it.", wrap=True)
        return row(
            (about, 1), button("Open the playbook", self._open, tip="Every rule, and what it is worth")
        )

    def _open(self) -> None:
        PlaybookDialog(self.context.profiles, self.context.tasks, self.context.compiler, self).open()
