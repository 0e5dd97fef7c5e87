"""What every lab has: its options from the lesson's text, a place for slow work, and a redraw."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QLayout

from trainer.ui import theme
from trainer.ui.context import Context
from trainer.ui.pages.learn.decision_bar import DecisionBar
from trainer.ui.widgets.basics import Panel


class Lab(Panel):
    """Subclasses give `build`, and `redraw` or `refresh` or both."""

    def __init__(self, context: Context, options: Mapping[str, Any]) -> None:
        super().__init__()
        self.context, self.options = context, options
        self.waiting = DecisionBar(context)
        self.setAccessibleName("Lab")
        self.body.addLayout(self.build())
        self.body.addWidget(self.waiting)
        theme.events().changed.connect(self.redraw)
        self.refresh()

    def build(self) -> QLayout:
        """Makes the widgets, and connects the controls to `refresh`."""
        raise NotImplementedError

    def refresh(self) -> None:
        """The controls have changed. Slow work goes through `waiting`, and ends in `redraw`."""
        self.redraw()

    def redraw(self) -> None:
        """Shows the present state in the present theme."""
