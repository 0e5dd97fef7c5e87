"""Two flops of one scenario, side by side."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from trainer.analysis.advantage.figures import lead_figures, value_figures
from trainer.analysis.advantage.matchup import Matchup, matchup_of, spot_matchup
from trainer.analysis.advantage.patterns import advantage, betting_of
from trainer.analysis.flop_sets import EXAMPLE_FLOPS
from trainer.poker.actions import Player
from trainer.poker.cards import Board, cards_text
from trainer.poker.texture import texture
from trainer.solver.solution import Decision
from trainer.strategies.preflop.scenarios import Scenario
from trainer.study.explore.flop_map import bettor_of, opening_line
from trainer.study.explore.tables import NumberTable, figure_table
from trainer.ui import theme
from trainer.ui.context import Context
from trainer.ui.pages.explore.card_menu import CardMenu
from trainer.ui.tasks import Latest
from trainer.ui.widgets.advantage.figures import FigureBars
from trainer.ui.widgets.advantage.plot import EquityPlot
from trainer.ui.widgets.basics import Panel, button, column, label, row
from trainer.ui.widgets.cards import CardRow
from trainer.ui.widgets.hand_grid import HandGrid, strategy_cells, weight_cells
from trainer.ui.widgets.legend import Legend
from trainer.ui.widgets.task_bar import TaskBar
from trainer.wording.actions import action_label
from trainer.wording.advantage import headline, rule_sentence, solver_sentence
from trainer.wording.player_names import Names
from trainer.wording.units import Unit


class FlopPanel(Panel):
    """One flop at the raiser's first decision; before it is solved, with the ranges as dealt."""

    opened = Signal(object)

    def __init__(self, context: Context, board: Board) -> None:
        super().__init__()
        self._context, self.board = context, board
        self.scenario: Scenario | None = None
        self.decision: Decision | None = None
        self.matchup: Matchup | None = None
        self._counting = Latest(context.tasks, self)
        self.cards, self.about = CardRow(height=46), label(role="caption", wrap=True)
        self.change = button("Change", self._pick, tip="Pick another flop")
        self.solve_button = button(
            "Solve", self._solve, role="primary", tip="Solve this flop to see its strategy"
        )
        self.grid, self.plot, self.bars = (
            HandGrid("The strategy"),
            EquityPlot(titled=False),
            FigureBars("Figures"),
        )
        self.verdict, self.words, self.task_bar = (
            label(role="strong", wrap=True),
            label(wrap=True),
            TaskBar(context.tasks),
        )
        self._keys = Legend(4)
        go = button("Open", lambda: self.opened.emit(self.board), tip="Walk this flop's tree")
        self.body.addLayout(row(self.cards, (self.about, 1), self.solve_button, self.change, go))
        self.body.addWidget(self.grid, 1)
        self.body.addLayout(
            column(
                self._keys,
                row((self.plot, 1), self.bars, spacing=16),
                self.task_bar,
                self.verdict,
                self.words,
                spacing=4,
            )
        )
        self.plot.setFixedHeight(160)
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.words.setMinimumHeight(3 * self.words.fontMetrics().lineSpacing())
        self.task_bar.changed.connect(self._draw)
        context.display.changed.connect(self._draw)

    def show_flop(self, scenario: Scenario, board: Board) -> None:
        self._counting.cancel()
        self.task_bar.cancel()
        self.scenario, self.board = scenario, board
        spot = scenario.spot(board)
        self._show(self._context.engine.ready(spot, opening_line(self._player)))
        if self.decision is None:
            self._counting.run(lambda _: spot_matchup(spot), self._show_unsolved, light=True)

    @property
    def _player(self) -> Player:
        assert self.scenario
        return bettor_of(self.scenario.raiser)

    @property
    def _unit(self) -> Unit:
        assert self.scenario
        return self._context.display.unit.at(self.scenario.game.big_blind)

    def _show(self, decision: Decision | None) -> None:
        self.decision, self.matchup = decision, matchup_of(decision) if decision else None
        self._draw()

    def _show_unsolved(self, matchup: Matchup) -> None:
        if self.decision is None:
            self.matchup = matchup
            self._draw()

    def _draw(self) -> None:
        if self.scenario is None:
            return
        names, decision, matchup = Names.of(self.scenario), self.decision, self.matchup
        self.cards.set_cards(self.board)
        checked = decision is not None and decision.situation.line
        ranges = f"after {names.short[self._player.other]} checks" if checked else "as dealt"
        self.about.setText(f"{texture(self.board).label.capitalize()}. Ranges {ranges}.")
        self.solve_button.setVisible(decision is None and not self.task_bar.active)
        self.plot.show_matchup(matchup, names.short)
        figures = (lead_figures(matchup) if matchup else []) + (value_figures(decision) if decision else [])
        self.bars.show_figures(figures, names.short, self._unit)
        self._draw_grid(self.scenario)
        if matchup is None:
            self.verdict.setText("Dealing out every card")
            self.words.clear()
            return
        edge, betting = advantage(matchup, self._player), betting_of(decision) if decision else None
        solver = solver_sentence(edge, betting) if betting else "Solve the flop to see what the solver does."
        self.verdict.setText(headline(edge, names.words))
        self.words.setText(f"{rule_sentence(edge, names.words)} {solver}")

    def _draw_grid(self, scenario: Scenario) -> None:
        player, decision = self._player, self.decision
        if decision is None:
            weights, color = scenario.spot(self.board).range_of(player).weights, theme.player_color(player)
            self.grid.set_cells(weight_cells(weights, color, self.board))
            self._keys.show_shares(
                [color], [f"The range of {scenario.seat_of(player).words}"], [weights.mean()]
            )
        else:
            colors, reach = theme.action_colors(decision.situation), decision.reach[player]
            names = [action_label(decision.situation, action, self._unit) for action in decision.actions]
            self.grid.set_cells(strategy_cells(decision.strategy, reach, colors, self.board, names))
            self._keys.show_shares(colors, names, decision.frequency)

    def _pick(self) -> None:
        if scenario := self.scenario:
            CardMenu(self.change, "Pick three cards", 3, (), lambda cards: self.show_flop(scenario, cards))

    def _solve(self) -> None:
        assert self.scenario
        engine, spot, line = self._context.engine, self.scenario.spot(self.board), opening_line(self._player)
        self.task_bar.run(lambda watch: engine.decision(spot, line, watch=watch), self._show, on_error=None)


class CompareView(QWidget):
    opened = Signal(object)  # a board

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._scenario: Scenario | None = None
        self.panels = [FlopPanel(context, EXAMPLE_FLOPS[at]) for at in (0, 2)]
        for panel in self.panels:
            panel.opened.connect(self.opened)
        self.setLayout(row(*((panel, 1) for panel in self.panels), spacing=12))

    def set_scenario(self, scenario: Scenario) -> None:
        self._scenario = scenario
        if self.isVisible():
            self._load()

    def add(self, board: Board) -> None:
        """The new flop goes on the right, and the one that was there moves left."""
        assert self._scenario
        left, right = self.panels
        if board != right.board:
            left.show_flop(self._scenario, right.board)
            right.show_flop(self._scenario, board)

    def tables(self) -> dict[str, NumberTable]:
        shown = (panel for panel in self.panels if panel.matchup)
        return {
            f"advantage on {cards_text(panel.board)}": figure_table(panel.bars.figures) for panel in shown
        }

    def pictures(self) -> dict[str, QWidget]:
        return {}

    def showEvent(self, event: QShowEvent) -> None:
        self._load()

    def _load(self) -> None:
        for panel in self.panels:
            solving = panel.task_bar.active
            if self._scenario and (panel.scenario is not self._scenario or not (panel.decision or solving)):
                panel.show_flop(self._scenario, panel.board)
