"""One of three ranges: its grid, its equity and its nut share."""

from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QSizePolicy

from trainer.analysis.grid_measures import GridMeasure
from trainer.poker.betting import Phase
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO
from trainer.study.explore.hand_filter import combos_text
from trainer.ui import theme
from trainer.ui.pages.explore.multiway.walker import ThreeWayStop, Walker
from trainer.ui.widgets.bars import MixBar
from trainer.ui.widgets.basics import ElidedLabel, Panel, column, describe, label, row
from trainer.ui.widgets.hand_grid import Cell, HandGrid, by_cell, strategy_cells, weight_cells
from trainer.ui.widgets.legend import Key
from trainer.ui.widgets.standings import HEADINGS, seat_color, standing_figures
from trainer.wording.actions import action_label


class SeatPanel(Panel):
    def __init__(self, walker: Walker, player: int) -> None:
        super().__init__()
        self._walker, self._player = walker, player
        self.name, self.about = Key(), ElidedLabel(role="caption")
        self.about.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.grid = HandGrid(f"The range of player {player + 1}")
        self.figures = [describe(label(role="caption"), "", heading.tip) for heading in HEADINGS]
        self._bars = [MixBar(5) for _ in HEADINGS]
        figures = (column(*pair, spacing=2) for pair in zip(self.figures, self._bars, strict=True))
        self.body.setContentsMargins(10, 8, 10, 10)
        self.body.setSpacing(5)
        self.body.addLayout(row(self.name, (self.about, 1)))
        self.body.addLayout(row(*((each, 1) for each in figures)))
        self.body.addWidget(self.grid, 1)

    def show_stop(self, stop: ThreeWayStop, measure: GridMeasure) -> None:
        at, player, unit = self._walker.at, self._player, self._walker.unit
        present, color = player in at.betting.left, seat_color(player)
        self.name.set_key(color, at.spot.names[player])
        behind = f"{unit.text(at.behind(player))} behind" if at.behind(player) else "all-in"
        turn = " · to act" * (at.phase is Phase.ACT and at.player == player)
        count = combos_text(float(stop.reach[player].sum()))
        self.about.setText(f"{behind} · {count}{turn}" if present else "Folded")
        own = standing_figures(stop.standings)[player]
        for text, bar, heading, share in zip(self.figures, self._bars, HEADINGS, own, strict=True):
            text.setText(f"{heading.name} {share:.1%}" if present else f"{heading.name} –")
            bar.show_parts([(color, share)])
        cells = self._cells(stop, measure)
        self.grid.set_cells(cells if present else [replace(cell, dim=True) for cell in cells])

    def _cells(self, stop: ThreeWayStop, measure: GridMeasure) -> list[Cell]:
        at, player, unit = self._walker.at, self._player, self._walker.unit
        reach, decision = stop.reach[player], stop.decision
        if decision and decision.player == player:
            names = [action_label(at, action, unit) for action in at.actions]
            cells = strategy_cells(decision.strategy, reach, theme.action_colors(at), at.board, names)
        else:
            cells = weight_cells(reach, seat_color(player), at.board)
        if player not in at.betting.left:
            return cells
        equity = by_cell(reach * stop.standings.equity[player]) / np.maximum(by_cell(reach), 1e-30)
        for index in np.unique(CELL_OF_COMBO[reach > 0]).tolist():
            tip = f"{cells[index].tip or CELL_NAMES[index]}\nEquity: {equity[index]:.0%}"
            cells[index] = replace(cells[index], tip=tip)
            if measure is GridMeasure.EQUITY:
                cells[index] = Cell(
                    ((theme.heat(equity[index]), 1.0),), note=f"{100 * equity[index]:.0f}", tip=tip
                )
        return cells
