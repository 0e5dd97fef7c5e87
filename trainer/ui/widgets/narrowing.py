"""A player's range narrowing: a bar for each of their actions, and the grid of the one that is chosen."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.analysis.narrowing import Narrowings, RangeStep
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.table import replay
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO
from trainer.ui import theme
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.ui.widgets.basics import column, label
from trainer.ui.widgets.hand_grid import HandGrid, by_cell, mix_text, strategy_cells
from trainer.ui.widgets.legend import Legend
from trainer.ui.widgets.value_box import ValueBox
from trainer.wording.actions import capitalised
from trainer.wording.played_hand import act_words, name_of
from trainer.wording.units import Unit

_ROW, _HEAD, _MOST_ROWS = 22, 35, 7  # pixels, pixels, and rows before it scrolls
_FAINT = 0.03  # of the likeliest square
_HEADINGS = (
    Heading("After"),
    Heading(
        "Hands", 54, "Of all the hands that such a player is dealt, the share played just so, sizes included"
    ),
    Heading("They hold", 104, "The chance of each kind of hand, in the colours of the key"),
)


def group_colors() -> list[QColor]:
    """For the four groups of hands, strongest first."""
    palette = theme.colors()
    return [QColor(each) for each in (palette.good, palette.accent, palette.warn, palette.muted)]


class NarrowingView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("What they hold")
        self._hand: PlayedHand | None = None
        self._found: Narrowings = {}
        self._unit, self._acts = Unit(), 0
        self.player: ValueBox[int] = ValueBox("Opponent", "Whose range is shown")
        self.steps, self.grid = BarTable("Their actions", _ROW), HandGrid("Their likely hands")
        self.legend, self.note = Legend(2, "caption"), label(role="caption", wrap=True)
        self.setLayout(
            column(self.player, self.steps, (self.grid, 1), column(self.legend, self.note, spacing=4))
        )
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.player.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.grid.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.grid.setMinimumHeight(self.grid.minimumSizeHint().height())
        self.player.activated.connect(lambda _: self._draw())
        self.steps.chosen.connect(self._draw)

    def show_ranges(self, hand: PlayedHand, found: Narrowings, unit: Unit) -> None:
        """The chosen opponent stays while it is the same hand."""
        same = self._hand is not None and self._hand.id == hand.id
        self._hand, self._found, self._unit, self._acts = hand, found, unit, len(hand.acts)
        self.player.offer(
            {each: _title(hand, each) for each in found}, None if same else next(iter(found), None)
        )
        self._draw()

    def show_at(self, acts: int) -> None:
        """Shows only what the hand's first `acts` actions had told."""
        self._acts = acts
        self._draw()

    def _draw(self, chosen: int = -1) -> None:
        for part in (self.player, self.steps, self.grid):
            part.setVisible(bool(self._found))
        if self._hand is None or not self._found:
            self.legend.show_shares((), (), ())
            self.note.setText("No opponent has entered the pot.")
            return
        hand, player = self._hand, self.player.value
        steps = [step for step in self._found[player] if step.at is None or step.at < self._acts]
        self.steps.show_rows(_HEADINGS, self._rows(hand, steps), chosen % len(steps))
        height = _HEAD + _ROW * min(len(self._found[player]), _MOST_ROWS)
        self.steps.setFixedHeight(round(self.steps.zoom * height))
        if chosen < 0:
            self.steps.scrollToBottom()
        self._draw_grid(steps[chosen])
        combo = hand.combo(player) if self._acts >= len(hand.acts) else None
        self.grid.set_selected(None if combo is None else int(CELL_OF_COMBO[combo]))
        shown = "" if combo is None else " The frame marks what they really had."
        self.note.setText(f"By the model. A fuller square is likelier.{shown}")

    def _rows(self, hand: PlayedHand, steps: list[RangeStep]) -> list[BarRow]:
        tables, rows = replay(hand), []
        for number, step in enumerate(steps):
            words = "The deal"
            if step.at is not None:
                act = hand.acts[step.at]
                did = act_words(hand, act, tables[step.at], self._unit).split(" ", 1)[1]
                words = f"{capitalised(str(act.round))}: {did}"
            shares = step.shares.tolist()
            bar = BarCell(bar=list(zip(group_colors(), shares, strict=True)))
            kept = f"{step.kept:.0%}" if step.kept >= 0.095 else f"{step.kept:.1%}".replace("0.0", "<0.1")
            rows.append(
                BarRow(
                    number,
                    [BarCell(words), BarCell(kept), bar],
                    f"{words}\n{mix_text(step.group_names, shares)}",
                )
            )
        return rows

    def _draw_grid(self, step: RangeStep) -> None:
        cells = strategy_cells(step.groups, step.chances, group_colors(), step.board)
        tallest, shown = max(cell.height for cell in cells if cell.parts), []
        for cell, name, chance in zip(cells, CELL_NAMES, by_cell(step.chances), strict=True):
            height = cell.height / tallest * bool(cell.parts)
            shown.append(replace(cell, height=height, tip=f"{name}: {chance:.1%}", dim=height < _FAINT))
        self.grid.set_cells(shown)
        self.legend.show_shares(group_colors(), step.group_names, step.shares)


def _title(hand: PlayedHand, player: int) -> str:
    seat, name = capitalised(name_of(hand, player)), hand.players[player].name
    return f"What {seat} holds" if name in ("", seat) else f"What {name} ({seat}) holds"
