"""A preflop chart as the cells of a hand grid."""

from dataclasses import replace

import numpy as np
from PySide6.QtGui import QColor

from trainer.poker.actions import Move
from trainer.poker.ranges import CELL_COMBOS, CELL_NAMES
from trainer.strategies.preflop.charts import ChartBook, ChartKey
from trainer.ui import theme
from trainer.ui.widgets.hand_grid import Cell, strategy_cells


def chart_colors(key: ChartKey) -> dict[Move, QColor]:
    """From the strongest move down, as a cell is drawn from left to right."""
    return {move: theme.move_color(move, 1.0) for move in reversed(key.moves)}


def chart_cells(book: ChartBook, key: ChartKey) -> list[Cell]:
    """A hand that never gets here is left blank."""
    chart, colors = book.chart(key), chart_colors(key)
    strategy = np.array([chart.of(move).weights for move in colors])
    cells = strategy_cells(strategy, book.arriving(key).weights, list(colors.values()))
    tips = []
    for name, combos, cell in zip(CELL_NAMES, CELL_COMBOS, cells, strict=True):
        shares = zip(colors, strategy[:, combos].mean(axis=1), strict=True)
        mix = ", ".join(f"{key.moves[move].lower()} {share:.0%}" for move, share in shares if share)
        tips.append(f"{name}: {'never gets here' if cell.dim else mix}")
    return [replace(cell, tip=tip) for cell, tip in zip(cells, tips, strict=True)]
