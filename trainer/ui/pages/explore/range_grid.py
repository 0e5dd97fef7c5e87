"""The 13x13 grid of one player's range, and the switches that choose what it shows."""

import math
from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QCheckBox, QComboBox, QSizePolicy

from trainer.analysis.grid_measures import GridMeasure, cell_values, measures_at, shades
from trainer.analysis.walk import Waypoint
from trainer.poker.actions import Player
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO
from trainer.study.explore.hand_filter import HandFilter, combos_text
from trainer.ui import theme
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.pages.explore.filter_menu import FilterMenu
from trainer.ui.pages.explore.panel import NodePanel
from trainer.ui.widgets.basics import Segmented, button, column, describe, label, row
from trainer.ui.widgets.hand_grid import Cell, HandGrid, strategy_cells, weight_cells

_MEANINGS = {
    GridMeasure.STRATEGY: "Colour is the action; height is how much is still in the range.",
    GridMeasure.EV: "What a hand takes from the pot with its best action, less what it adds.",
    GridMeasure.EQUITY: "The percent of the pot won if the cards are just dealt out.",
    GridMeasure.REALISATION: "EV as a share of the pot, over equity: 100 is a fair share.",
    GridMeasure.GAP: "How much more the first action earns than the second.",
}


class RangeGrid(NodePanel):
    title = "Range"

    def __init__(self, explorer: Explorer) -> None:
        super().__init__(explorer)
        self.players = Segmented({player: player.name for player in Player}, "Whose range")
        self.measures = Segmented({measure: measure for measure in GridMeasure}, "What the grid shows")
        for measure, meaning in _MEANINGS.items():
            describe(self.measures.buttons[measure], "", meaning)
        self.grid = HandGrid("The range, hand by hand")
        self.caption = label(role="caption", wrap=True)
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.caption.setMinimumHeight(2 * self.caption.fontMetrics().lineSpacing())
        self.gap = [
            describe(QComboBox(), name, _MEANINGS[GridMeasure.GAP])
            for name in ("The first action", "The second action")
        ]
        self._less = label("less", "muted")
        self.clear = button(
            "×", lambda: explorer.set_filter(HandFilter()), role="chip", tip="Show the whole range again"
        )
        self.clear.setAccessibleName("Clear the filter")
        self.filter_button = button(
            "Filter ", role="chip", tip="Only some hand classes, draws, suits or actions"
        )
        self.filters = FilterMenu(explorer, self)
        self.filter_button.setMenu(self.filters)
        self.fill = describe(
            QCheckBox("Fill"), "", "Draw every hand at full height, however little of it is left"
        )
        self.fill.toggled.connect(self.refresh)
        foot = row(
            self.gap[0], self._less, self.gap[1], (self.caption, 1), self.clear, self.filter_button, self.fill
        )
        self.set_body(
            column(row(self.players, None, self.measures, spacing=4), (self.grid, 1), foot, spacing=6)
        )
        self.players.chosen.connect(self._switch)
        self.measures.chosen.connect(self._switch)
        for box in self.gap:
            box.activated.connect(self._switch)
        self.grid.hovered.connect(explorer.pointed)
        self.grid.pressed.connect(explorer.choose_cell)
        explorer.pointed.connect(self._outline)

    def show_node(self, node: Waypoint) -> None:
        explorer, view = self.explorer, self.explorer.view
        for player in Player:
            self.players.buttons[player].setText(explorer.names.short[player])
            describe(self.players.buttons[player], "", explorer.names.explained(player))
        for measure in GridMeasure:
            self.measures.buttons[measure].setEnabled(measure in measures_at(node, view.player))
        self.players.set_value(view.player)
        self.measures.set_value(view.measure)
        self._show_foot(node)
        self.grid.set_cells(self._cells(node))
        self._outline(-1)

    def _show_foot(self, node: Waypoint) -> None:
        explorer, view = self.explorer, self.explorer.view
        for part in (*self.gap, self._less):
            part.setVisible(view.measure is GridMeasure.GAP)
        for box, chosen in zip(self.gap, view.gap, strict=True):
            box.clear()
            box.addItems([explorer.action_text(node.situation, action) for action in node.situation.actions])
            box.setCurrentIndex(chosen)
        self.caption.setText("" if view.measure is GridMeasure.GAP else self._caption(node))
        self.fill.setVisible(view.measure is GridMeasure.STRATEGY)
        self.clear.setVisible(bool(explorer.filter))

    def _caption(self, node: Waypoint) -> str:
        explorer, view, chosen = self.explorer, self.explorer.view, self.explorer.filter
        passing = chosen.weights(node, view.player)
        count = combos_text(float(node.matchup.reach[view.player] @ passing))
        if chosen:
            names = chosen.labels
            names += [explorer.action_text(node.situation, action) for action in sorted(chosen.actions)]
            listed = ", ".join(names[:2]).lower() + ("…" if names[2:] else "")
            return f"{count}, {node.matchup.share[view.player] @ passing:.0%} of the range: {listed}"
        if view.measure is GridMeasure.STRATEGY and not self._acting(node):
            return f"{count}. Height is how much of each hand is still in the range."
        return f"{count}. {_MEANINGS[view.measure]}"

    def _acting(self, node: Waypoint) -> bool:
        return node.decision is not None and node.decision.player is self.explorer.view.player

    def _cells(self, node: Waypoint) -> list[Cell]:
        view, chosen, board = self.explorer.view, self.explorer.filter, node.situation.board
        members = node.in_range(view.player) * chosen.weights(node, view.player)
        reach = node.matchup.reach[view.player] * members
        if self._acting(node):
            shown = [not chosen.actions or action in chosen.actions for action in node.source.actions]
            strategy = node.source.strategy * np.array(shown)[:, None]
            strategy /= np.maximum(strategy.sum(axis=0), 1e-30)
            cells = strategy_cells(strategy, reach, theme.action_colors(node.situation), board)
        else:
            cells = weight_cells(reach, theme.player_color(view.player), board)
        values = cell_values(node, view, members)
        heats = shades(values, view.measure, node.situation.pot)
        actions = node.situation.actions if self._acting(node) else ()
        names = [self.explorer.action_text(node.situation, action) for action in actions]
        for at in np.flatnonzero([not cell.dim for cell in cells]).tolist():
            height = 1.0 if self.fill.isChecked() else cells[at].height
            cells[at] = replace(cells[at], height=height, tip=self._tip(names, at, cells[at], values[at]))
            if view.measure is not GridMeasure.STRATEGY:
                parts = () if math.isnan(values[at]) else ((theme.heat(heats[at]), 1.0),)
                cells[at] = Cell(parts, note=self._note(values[at]), tip=cells[at].tip)
        return cells

    def _note(self, value: float) -> str:
        """Short enough for a cell: percent without its sign, and chips without their unit."""
        measure = self.explorer.view.measure
        if math.isnan(value):
            return "–"
        if measure in (GridMeasure.EQUITY, GridMeasure.REALISATION):
            return f"{100 * value:z.0f}"
        value = self.explorer.unit.number(value)
        if abs(value) >= 9999.5:
            return f"{value / 1e6:.1f}M" if abs(value) >= 1e6 else f"{value / 1000:.0f}k"
        return f"{value:z.{2 if abs(value) < 1 else 1 if abs(value) < 100 else 0}f}".replace("-0.", "-.")

    def _tip(self, actions: list[str], at: int, cell: Cell, value: float) -> str:
        explorer, measure = self.explorer, self.explorer.view.measure
        lines = [f"{CELL_NAMES[at]}: {cell.height:.0%} in the range"]
        if measure in (GridMeasure.EV, GridMeasure.GAP) and not math.isnan(value):
            lines.append(f"{measure}: {explorer.unit.text(value)}")
        elif not math.isnan(value):
            lines.append(
                f"{measure if measure is GridMeasure.REALISATION else GridMeasure.EQUITY}: {value:.1%}"
            )
        lines += [f"{action}: {share:.0%}" for action, (_, share) in zip(actions, cell.parts, strict=False)]
        return "\n".join(lines)

    def _outline(self, cell: int) -> None:
        """The cell that another panel points at, or else that of the chosen hand."""
        hand = self.explorer.hand
        chosen = None if hand is None else int(CELL_OF_COMBO[hand])
        selected = cell if cell >= 0 and not self.grid.underMouse() else chosen
        if selected != self.grid.selected:
            self.grid.set_selected(selected)

    def _switch(self) -> None:
        view = self.explorer.view
        gap = tuple(box.currentIndex() for box in self.gap) if view.measure is GridMeasure.GAP else view.gap
        player, measure = self.players.value, self.measures.value
        self.explorer.set_view(replace(view, player=player, measure=measure, gap=(gap[0], gap[1])))
