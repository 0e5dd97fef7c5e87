"""Equity and nut share that follow the user's edits, with no solve."""

from functools import cached_property

import numpy as np
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from trainer.analysis.advantage.figures import lead_figures
from trainer.analysis.advantage.matchup import Matchup, exact_matchup
from trainer.analysis.advantage.patterns import advantage
from trainer.engine.worker import Priority
from trainer.poker.actions import Player, Street
from trainer.poker.cards import Board
from trainer.poker.ranges import Range
from trainer.solver.watch import Watch
from trainer.ui.compiling import EQUITY, Compiler
from trainer.ui.notices import error_text
from trainer.ui.tasks import Tasks
from trainer.ui.widgets.advantage.figures import FigureBars
from trainer.ui.widgets.advantage.plot import EquityPlot
from trainer.ui.widgets.basics import EmptyState, column, describe, holding, label
from trainer.wording.advantage import headline, verdict_sentences

Inputs = tuple[Board, Range, Range]


class LiveAdvantage(QWidget):
    """One computation runs at a time. Edits made meanwhile merge into the next, so none queue up."""

    def __init__(self, compiler: Compiler, tasks: Tasks) -> None:
        super().__init__()
        self.matchup: Matchup | None = None
        self._compiler, self._tasks = compiler, tasks
        self._wanted: Inputs | None = None
        self._running = False
        self.bars = FigureBars("Equity and nut share")
        self.headline = label(role="strong", wrap=True)
        self.hint = EmptyState("", "")
        self._parts = column(self.headline, self.bars, spacing=2)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.hint)
        self._stack.addWidget(holding(self._parts))
        self.setAccessibleName("Range and nut advantage")
        self.show_ranges((), None, None)

    @cached_property
    def plot(self) -> EquityPlot:
        """Made when first needed, so that the page opens sooner."""
        self._parts.insertWidget(1, plot := EquityPlot(titled=False), 1)
        plot.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        return plot

    def show_ranges(self, board: Board, oop: Range | None, ip: Range | None) -> None:
        if len(board) < Street.FLOP or not oop or not ip:
            self._wanted = None
            self._say(
                "Who is ahead?", "Choose a flop and two ranges to see equity and nut share, with no solve."
            )
        elif (board, oop, ip) != self._wanted:
            self._wanted = board, oop, ip
            if self.matchup is None:
                self._say("Dealing out every card", "The first time, this takes a few seconds.")
            self._start()

    def _start(self) -> None:
        if self._running or self._wanted is None:
            return
        self._running = True
        board, oop, ip = inputs = self._wanted

        def deal_out(watch: Watch) -> Matchup:
            self._compiler.wait(watch, EQUITY)
            return exact_matchup(board, np.array([oop.weights, ip.weights]))

        self._tasks.run(
            deal_out,
            lambda matchup: self._finish(inputs, matchup),
            on_error=lambda error: self._finish(inputs, error),
            owner=self,
            priority=Priority.AHEAD,
            light=True,
        )

    def _finish(self, inputs: Inputs, result: Matchup | Exception) -> None:
        self._running = False
        if self._wanted is None:
            return
        if inputs is not self._wanted:
            self._start()
        if isinstance(result, Exception):
            self._say("No equity to show", error_text(result))
        elif not result.met:
            self._say(
                "These ranges never meet", "Every pair of hands shares a card, or the board blocks them."
            )
        else:
            self._show(result)

    def _show(self, matchup: Matchup) -> None:
        self.matchup, edge = matchup, advantage(matchup, Player.OOP)
        self.plot.show_matchup(matchup)
        self.bars.show_figures(lead_figures(matchup))
        self.headline.setText(headline(edge))
        describe(self.headline, "", "\n".join(verdict_sentences(edge)))
        self._stack.setCurrentIndex(1)

    def _say(self, title: str, text: str) -> None:
        self.matchup = None
        self.hint.set_text(title, text)
        self._stack.setCurrentIndex(0)
