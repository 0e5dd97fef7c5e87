"""The parts of the playbook's page."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trainer.strategies.playbook.price import PlaybookPrice
from trainer.strategies.preflop.charts import ChartBook
from trainer.ui.widgets.basics import column, describe, label
from trainer.wording.chart_rows import CHART_HEADINGS, NOTATION, chart_rows, live_charts
from trainer.wording.playbook import DROP, TIERS
from trainer.wording.playbook_page import Section, price_rows, worth_note, worth_text

_TOP = Qt.AlignmentFlag.AlignTop
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def section_layout(
    section: Section, price: PlaybookPrice | None, buttons: Callable[[int], Sequence[QWidget]] = lambda _: ()
) -> QLayout:
    grid = _grid(stretched=1)
    for at, rule in enumerate(section.rules):
        grid.addWidget(label(f"{rule.number}. {rule.name}", "strong"), at, 0)
        grid.addWidget(label(rule.text, wrap=True), at, 1)
        if price:
            worth = describe(
                label(worth_text(price, rule.number), "muted"), "Worth", f"This is {worth_note(price)}"
            )
            grid.addWidget(worth, at, 2, _RIGHT)
        for place, each in enumerate(buttons(rule.number), 3):
            grid.addWidget(each, at, place)
    notes = (label(note, "muted", wrap=True) for note in section.notes)
    return column(label(section.title, "heading"), grid, *notes)


def charts_layout(book: ChartBook) -> QLayout:
    grid = _grid(stretched=1)
    grid.setColumnStretch(2, 1)
    for down, cells in enumerate([CHART_HEADINGS, *chart_rows(live_charts(book))]):
        for across, cell in enumerate(cells):
            role = "heading" if not down else "body" if across else "strong"
            grid.addWidget(label(cell, role, wrap=bool(across)), down, across)
    return column(grid, label(NOTATION, "muted", wrap=True))


def tiers_layout() -> QLayout:
    grid = _grid(stretched=1)
    for at, (tier, text) in enumerate(TIERS.items()):
        grid.addWidget(label(str(tier).capitalize(), "strong"), at, 0, _TOP)
        grid.addWidget(label(text, wrap=True), at, 1)
    return column(label("Your hand, after the flop", "heading"), grid, label(DROP, "muted", wrap=True))


def price_layout(price: PlaybookPrice) -> QLayout:
    grid = _grid(stretched=0)
    for down, cells in enumerate(price_rows(price)):
        for across, cell in enumerate(cells):
            text = label(cell, ("muted", "strong", "body")[min(down, 2)])
            grid.addWidget(text, down, across, _RIGHT if across else _TOP)
    return grid


def _grid(stretched: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(6)
    grid.setColumnStretch(stretched, 1)
    return grid
