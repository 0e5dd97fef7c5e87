"""What a range grid is filled with, and the key beside it."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QBoxLayout

from trainer.poker.cards import Board, Floats
from trainer.poker.ranges import CELL_NAMES
from trainer.ui.pages.drill.answer_bar import AnswerButton
from trainer.ui.widgets.bars import MixBar
from trainer.ui.widgets.basics import label, row
from trainer.ui.widgets.hand_grid import Cell, strategy_cells
from trainer.wording.actions import percent


def option_colors(options: Sequence[AnswerButton]) -> list[QColor]:
    return [option.color or QColor() for option in options]


def range_cells(
    strategy: Floats, reach: Floats, options: Sequence[AnswerButton], board: Board = ()
) -> list[Cell]:
    """Each cell is as full as its hands are present, beside the fullest, and its tip gives its mix."""
    cells = strategy_cells(strategy, reach / (reach.max() or 1), option_colors(options), board)
    return [
        replace(cell, tip=f"{name}\n{mix_text(options, [share for _, share in cell.parts])}")
        if cell.parts
        else cell
        for name, cell in zip(CELL_NAMES, cells, strict=True)
    ]


def mix_text(options: Sequence[AnswerButton], shares: Sequence[float]) -> str:
    return "\n".join(
        f"{option.text}: {percent(share)}" for option, share in zip(options, shares, strict=True)
    )


def fill_legend(
    layout: QBoxLayout, title: str, options: Sequence[AnswerButton], shares: Sequence[float]
) -> None:
    layout.addWidget(label(title, "caption"))
    for option, color, share in zip(options, option_colors(options), shares, strict=True):
        swatch = MixBar(10)
        swatch.setFixedWidth(10)
        swatch.show_parts([(color, 1.0)])
        layout.addLayout(
            row(swatch, (label(short_name(option, options)), 1), label(f"{share:.0%}", "strong"), spacing=6)
        )


def short_name(option: AnswerButton, options: Sequence[AnswerButton]) -> str:
    """Without its amount, unless that is all that tells it from another."""
    unique = [other.name for other in options].count(option.name) == 1
    return option.name if unique and option.name else option.text
