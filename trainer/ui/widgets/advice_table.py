"""The verdict against the pool: what each action is worth, and in which pools it is sound."""

from PySide6.QtCore import Qt

from trainer.poker.actions import Action
from trainer.poker.played.table import Table
from trainer.pool.advice import Advice
from trainer.ui import theme
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.wording.played_hand import choice_label
from trainer.wording.pools import estimate_text, pool_title, sound_words
from trainer.wording.units import Unit

_ROW, _HEAD = 22, 35  # pixels


class AdviceTable(BarTable):
    """As high as its rows. A row's tooltip has its worth in every pool."""

    def __init__(self) -> None:
        super().__init__("Your choices", _ROW)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_advice(self, advice: Advice, table: Table, unit: Unit, chosen: Action | None = None) -> None:
        """`table` is the one at the decision."""
        worth = f"What it wins on average from here on against {pool_title(advice.pool)}, with its 95% margin"
        headings = (
            Heading("Action"),
            Heading("EV", 150, worth),
            Heading("Sound in", 104, "The pools in which it is best, or within the margin of the best"),
        )
        low, high, rows = min(advice.ev.min(), 0.0), advice.ev.max(), []
        for at, action in enumerate(advice.actions):
            name, ev = choice_label(action, table, unit) + "  (you)" * (action == chosen), advice.ev[at]
            size = (action.amount - table.level) / (table.pot + table.to_call(table.actor))
            bar = [(theme.move_color(action.move, size), float((ev - low) / (high - low or 1)))]
            lines = [f"{pool_title(pool)}: {unit.text(each.ev[at])}" for pool, each in advice.pools.items()]
            if not advice.supported[at]:
                lines.append("Real hands say little about so large a bet, so it is never advised.")
            worth = estimate_text(ev, advice.margin[at], unit)
            cells = BarCell(name), BarCell(worth, bar), BarCell(sound_words(advice, action))
            rows.append(BarRow(at, cells, "\n".join(lines), faint=not advice.supported[at]))
        self.show_rows(headings, rows)
        self.setFixedHeight(_HEAD + _ROW * len(rows))
