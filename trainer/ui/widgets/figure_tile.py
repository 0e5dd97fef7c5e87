"""A large figure over its caption."""

from trainer.ui.widgets.basics import Panel, column, label


class FigureTile(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.figure, self.caption = label(role="big"), label(role="muted")
        self.body.addLayout(column(self.figure, self.caption, spacing=0))

    def show_figure(self, figure: str, caption: str) -> None:
        self.figure.setText(figure)
        self.caption.setText(caption)
