"""One spot: the line across the top, the grid, and the panels beside it."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabWidget, QWidget

from trainer.poker.betting import Phase
from trainer.study.explore.tables import NumberTable
from trainer.ui.pages.explore.advantage_panel import AdvantagePanel
from trainer.ui.pages.explore.bets_panel import BetsPanel
from trainer.ui.pages.explore.blockers_panel import BlockersPanel
from trainer.ui.pages.explore.exploit.locks_panel import LocksPanel
from trainer.ui.pages.explore.exploit.price_panel import PricePanel
from trainer.ui.pages.explore.exploit.types_panel import TypesPanel
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.pages.explore.hands_panel import HandsPanel
from trainer.ui.pages.explore.line_bar import LineBar
from trainer.ui.pages.explore.next_card_panel import NextCardPanel
from trainer.ui.pages.explore.panel import NodePanel
from trainer.ui.pages.explore.range_grid import RangeGrid
from trainer.ui.widgets.basics import EmptyState, button, column, holding, row, stacked
from trainer.ui.widgets.task_bar import TaskBar

PANELS: list[type[NodePanel]] = [
    HandsPanel,
    AdvantagePanel,
    BetsPanel,
    BlockersPanel,
    NextCardPanel,
    LocksPanel,
    TypesPanel,
    PricePanel,
]
PATIENCE_MS = 150  # a wait shorter than this shows no progress bar, which would only flash


class Panels(dict[str, NodePanel]):
    """The panels by title. Each is made when it is first asked for, and takes the place of a blank tab."""

    def __init__(self, explorer: Explorer, tabs: QTabWidget) -> None:
        super().__init__()
        self._explorer, self._tabs = explorer, tabs
        for kind in PANELS:
            tabs.setTabToolTip(tabs.addTab(QWidget(), kind.title), kind.about)

    def __missing__(self, title: str) -> NodePanel:
        tabs, at = self._tabs, [kind.title for kind in PANELS].index(title)
        self[title] = panel = PANELS[at](self._explorer)
        panel.setContentsMargins(0, 8, 0, 0)
        current, blank = tabs.currentIndex(), tabs.widget(at)
        with QSignalBlocker(tabs):
            tabs.setTabToolTip(tabs.insertTab(at, panel, title), panel.about)
            if current == at:
                tabs.setCurrentIndex(at)
            tabs.removeTab(at + 1)
        if blank:
            blank.deleteLater()
        return panel


class TreeView(QWidget):
    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        self._explorer = explorer
        self._turned_to_cards = False
        self.line_bar, self.range = LineBar(explorer), RangeGrid(explorer)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Panels")
        self.panels = Panels(explorer, self.tabs)
        self.retry = button("Solve", partial(explorer.step, 0), role="primary")
        self.waiting, self.task_bar = EmptyState("", "", self.retry), TaskBar()
        self._solved = holding(row((self.range, 42), (self.tabs, 58), spacing=16))
        wait = holding(column(None, self.waiting, row(None, (self.task_bar, 2), None), None, None))
        self._stack = stacked(wait, self._solved)
        self._patience = QTimer(self, interval=PATIENCE_MS, singleShot=True)
        self._patience.timeout.connect(self._show_wait)
        self.setLayout(column(self.line_bar, (self._stack, 1), spacing=6))
        explorer.moved.connect(self._moved)
        explorer.waiting.connect(self.task_bar.follow)
        self.tabs.currentChanged.connect(self._show_panel)
        self._show_panel()
        self._add_keys()

    @property
    def panel(self) -> NodePanel:
        return self.panels[PANELS[self.tabs.currentIndex()].title]

    def show_panel(self, title: str) -> None:
        if title in (kind.title for kind in PANELS):
            self.tabs.setCurrentWidget(self.panels[title])

    def tables(self) -> dict[str, NumberTable]:
        return self.panels[HandsPanel.title].tables() | self.panel.tables() if self._explorer.node else {}

    def pictures(self) -> dict[str, QWidget]:
        grid: dict[str, QWidget] = {} if self.panel.wide else {"grid": self.range.grid}
        return grid | {f"{self.panel.title.lower()} panel": self.panel} if self._explorer.node else {}

    def _show_panel(self) -> None:
        self.range.setVisible(not self.panel.wide)

    def _add_keys(self) -> None:
        keys = {"Alt+Left": partial(self._explorer.step, -1), "Alt+Right": partial(self._explorer.step, 1)}
        keys |= {str(at + 1): partial(self._choose, at) for at in range(9)}
        for key, act in keys.items():
            QShortcut(QKeySequence(key), self, act, Qt.ShortcutContext.WindowShortcut)

    def _choose(self, at: int) -> None:
        if at < len(self.line_bar.choices):
            self.line_bar.choices[at].click()

    def _moved(self) -> None:
        node = self._explorer.node
        self._solved.setEnabled(node is not None)
        if node:
            self._patience.stop()
            self._follow_phase(node.situation.phase)
            self._stack.setCurrentWidget(self._solved)
        elif self._stack.currentIndex() == 0:
            self._show_wait()
        else:
            self._patience.start()

    def _follow_phase(self, phase: Phase) -> None:
        """Where a card comes next, the map of cards takes the place of the empty Hands panel."""
        cards, hands = PANELS.index(NextCardPanel), PANELS.index(HandsPanel)
        if phase is Phase.DEAL and self.tabs.currentIndex() == hands:
            self._turned_to_cards = True
            self.tabs.setCurrentIndex(cards)
        elif phase is not Phase.DEAL and self._turned_to_cards:
            if self.tabs.currentIndex() == cards:
                self.tabs.setCurrentIndex(hands)
            self._turned_to_cards = False

    def _show_wait(self) -> None:
        explorer = self._explorer
        if explorer.walk and explorer.problem:
            self.waiting.set_text("This street is not solved", explorer.problem)
        elif explorer.walk:
            street = explorer.walk.situation.street
            self.waiting.set_text(f"Solving the {street!s}", "It is kept, so it will open at once next time.")
        self.retry.setVisible(bool(explorer.problem))
        self._stack.setCurrentIndex(0)
