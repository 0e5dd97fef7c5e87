"""A large figure, with its name above and a note below."""

from trainer.ui.widgets.basics import Panel, column, describe, label


class FigureTile(Panel):
    def __init__(self, name: str, tip: str) -> None:
        super().__init__()
        self.value, self.note = label(role="big"), label(role="caption")
        self.body.addLayout(column(label(name, "muted"), self.value, self.note, spacing=0))
        describe(self, name, tip)

    def show_figure(self, value: str, note: str) -> None:
        self.value.setText(value)
        self.note.setText(note)
