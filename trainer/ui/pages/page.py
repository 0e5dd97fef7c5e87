"""What the window expects of a page."""

from PySide6.QtWidgets import QWidget

from trainer.ui.context import Context


class Page(QWidget):
    """Built the first time that it is shown, and kept until the window closes."""

    grows = False  # whether its text grows in a large window

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context, self.navigator = context, context.navigator

    def receive(self, payload: object) -> None:
        """Takes what another page sent with `navigator.go`, before `entered` is called."""

    def entered(self) -> None:
        """The page has been brought to the front."""

    def left(self) -> None:
        """Another page has taken its place."""

    def shut_down(self) -> None:
        """The window is closing. Running tasks are cancelled next."""
