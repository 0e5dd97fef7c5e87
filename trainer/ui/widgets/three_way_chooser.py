"""Chooses a three-way scenario, and one of its solved flops."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.poker.cards import Board, cards_text
from trainer.store.multiway.library import ThreeWayLibrary
from trainer.strategies.preflop.three_way import ThreeWayScenario
from trainer.ui.widgets.basics import row
from trainer.ui.widgets.value_box import ValueBox


class ThreeWayChooser(QWidget):
    scenario_chosen = Signal()
    flop_chosen = Signal()

    def __init__(self, library: ThreeWayLibrary) -> None:
        super().__init__()
        self._library = library
        self.scenarios: ValueBox[ThreeWayScenario] = ValueBox(
            "Three-way scenario", "The play before the flop"
        )
        self.flops: ValueBox[Board] = ValueBox("Solved flop", "These need no solve")
        self.setLayout(row(self.scenarios, self.flops))
        self.scenarios.activated.connect(self._change_scenario)
        self.flops.activated.connect(self.flop_chosen)
        self.refresh()

    @property
    def scenario(self) -> ThreeWayScenario:
        return self.scenarios.value

    @property
    def flop(self) -> Board:
        """Empty if none is solved."""
        return self.flops.value if self.flops.values else ()

    def refresh(self, scenario: ThreeWayScenario | None = None, flop: Board | None = None) -> None:
        self.scenarios.offer({each: each.title for each in self._library.scenarios}, scenario)
        self.flops.offer({board: cards_text(board) for board in self._library.solved(self.scenario)}, flop)

    def _change_scenario(self) -> None:
        self.refresh()
        self.scenario_chosen.emit()
