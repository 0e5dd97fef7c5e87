"""Labs that look at a few solved decisions, one at a time."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtWidgets import QLayout

from trainer.analysis.advantage.breakdown import breakdown
from trainer.poker.hand_classes import HandClass
from trainer.poker.ranges import CELL_NAMES
from trainer.poker.situation import Situation
from trainer.solver.solution import Decision
from trainer.study.course.places import LessonPlace, place
from trainer.ui import theme
from trainer.ui.pages.learn.labs.controls import MixBars, SplitBar
from trainer.ui.pages.learn.labs.lab import Lab
from trainer.ui.widgets.basics import Segmented, button, column, label, row
from trainer.ui.widgets.cards import CardRow
from trainer.ui.widgets.hand_grid import HandGrid, strategy_cells
from trainer.wording.actions import action_label

GRID_SIZE = (494, 364)
MOST_CLASSES = 9
DUST = 0.005  # a re-solve keeps a trace of every hand, which would hide how the range has narrowed


def action_mix(name: str, situation: Situation, shares: Iterable[float]) -> SplitBar:
    sized = len(situation.actions) <= 3  # a long menu has room only for the amounts
    words = [action_label(situation, action, sized=sized) for action in situation.actions]
    return SplitBar(name, list(zip(words, theme.action_colors(situation), shares, strict=True)))


def strategy_grid(name: str) -> HandGrid:
    grid = HandGrid(name)
    grid.setFixedSize(*GRID_SIZE)
    return grid


def show_strategy(grid: HandGrid, decision: Decision) -> None:
    situation = decision.situation
    colors, reach = theme.action_colors(situation), decision.reach[decision.player]
    cells = strategy_cells(decision.strategy, reach * (reach > DUST * reach.max()), colors, situation.board)
    for at, cell in enumerate(cells):
        if cell.parts:
            mix = action_mix(CELL_NAMES[at], situation, (share for _, share in cell.parts))
            cells[at] = replace(cell, tip=str(mix))
    grid.set_cells(cells)


class ViewsLab(Lab):
    """Option: each `[[view]]` has a `label`, a `spot` and a `line`.

    Subclasses give `body_layout` and `draw`.
    """

    def build(self) -> QLayout:
        self.decision: Decision | None = None
        views = self.options["view"]
        self.views = Segmented({at: view["label"] for at, view in enumerate(views)}, "What to look at")
        self.views.chosen.connect(self.refresh)
        self._board = CardRow(height=38)
        explore = button("Open in Explore", self._explore, role="quiet", tip="See the whole solution")
        top = row(self.views, None, self._board, explore, spacing=12)
        return column(top, self.body_layout(), spacing=10)

    def body_layout(self) -> QLayout:
        raise NotImplementedError

    def draw(self, decision: Decision) -> None:
        raise NotImplementedError

    @property
    def view(self) -> dict[str, str]:
        return self.options["view"][self.views.value]

    def place(self) -> LessonPlace:
        return place(self.view["spot"], self.view.get("line", ""))

    def refresh(self) -> None:
        wanted = self.place()
        self.waiting.read(lambda decide: decide(wanted), self._take)

    def redraw(self) -> None:
        if self.decision:
            self._board.set_cards(self.decision.situation.board)
            self.draw(self.decision)

    def _take(self, decision: Decision) -> None:
        self.decision = decision
        self.redraw()

    def _explore(self) -> None:
        wanted = self.place()
        self.context.navigator.explore(wanted.spot, wanted.line, accuracy=wanted.accuracy)


class StrategyLab(ViewsLab):
    """A range and what it does. Each view also says `who` is to act."""

    def body_layout(self) -> QLayout:
        self.grid, self.who = strategy_grid("The range, and what each hand does"), label(role="strong")
        self.whole, self.classes = MixBars("The whole range", 1, keyed=True), MixBars("By kind of hand")
        self.pointed = label(role="muted", wrap=True)
        self.grid.hovered.connect(self._point)
        words = column(self.who, self.whole, self.classes, self.pointed, None)
        return row(self.grid, (words, 1), spacing=20)

    def draw(self, decision: Decision) -> None:
        situation = decision.situation
        show_strategy(self.grid, decision)
        self.who.setText(self.view["who"])
        self.whole.set_mixes([action_mix("All hands", situation, decision.frequency)])
        parts = breakdown(decision, decision.player, HandClass)
        largest = sorted(parts, key=lambda part: -part.share)[:MOST_CLASSES]
        self.classes.set_mixes(
            [
                action_mix(f"{part.kind.label} ({part.share:.0%})", situation, part.strategy)
                for part in parts
                if part in largest
            ]
        )
        self._point(-1)

    def _point(self, cell: int) -> None:
        if cell < 0:
            self.pointed.setText(
                "In brackets: how much of the range that is. Point at a square for one hand."
            )
        else:
            self.pointed.setText(self.grid.cells[cell].tip or f"{CELL_NAMES[cell]} is not in this range.")
