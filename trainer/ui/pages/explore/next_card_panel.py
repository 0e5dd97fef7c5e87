"""A map of the deck: how each turn or river shifts the advantages, and the betting after it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from trainer.analysis.advantage.patterns import Advantage, advantage
from trainer.analysis.walk import Waypoint
from trainer.engine.worker import Priority
from trainer.poker.actions import Street
from trainer.poker.betting import Phase
from trainer.poker.cards import Card
from trainer.solver.watch import Progress, Watch
from trainer.study.explore.next_card import (
    CardPlay,
    Shift,
    card_advantages,
    card_figures,
    card_plays,
    card_table,
    card_tip,
    has_play_after_card,
    shift_sentence,
)
from trainer.study.explore.tables import NumberTable
from trainer.ui import theme
from trainer.ui.pages.explore.colors import frequency_color, shift_color, size_color
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.pages.explore.panel import NodePanel
from trainer.ui.tasks import Latest
from trainer.ui.widgets.bar_table import BarCell, BarTable, Heading, table_rows
from trainer.ui.widgets.basics import Segmented, button, column, label, row
from trainer.ui.widgets.card_picker import CardPicker
from trainer.ui.widgets.task_bar import TaskBar


class CardMap(CardPicker):
    """The deck, with a colour and a figure on each card."""

    def __init__(self) -> None:
        super().__init__(1, "The next card")
        self.notes: Mapping[Card, tuple[QColor, str]] = {}
        self.setFixedHeight(4 * 50)

    def set_notes(self, notes: Mapping[Card, tuple[QColor, str]]) -> None:
        self.notes = notes
        self.set_cards(())
        self.set_tints({card: color for card, (color, _) in notes.items()})

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setFont(theme.font(11))
            for card, (color, note) in self.notes.items():
                box = self.card_box(card)
                painter.setPen(theme.text_on(color))
                painter.drawText(
                    QRectF(box.x(), box.bottom() - 17, box.width(), 15), Qt.AlignmentFlag.AlignCenter, note
                )


@dataclass(slots=True)
class _Findings:
    """What is known of the cards after one node. The solver's thread adds to `plays`."""

    key: object = None
    edges: dict[Card, Advantage] = field(default_factory=dict)
    plays: dict[Card, CardPlay] = field(default_factory=dict)


class NextCardPanel(NodePanel):
    title = "Next card"
    about = "How each turn or river shifts equity, nut share and the betting"

    def __init__(self, explorer: Explorer) -> None:
        super().__init__(explorer)
        self.shown = Segmented({shift: shift for shift in Shift}, "What the map shows")
        self.solve_button = button(
            "Solve every card", self._solve, tip="In the background: you can walk on meanwhile"
        )
        self.map, self.table = CardMap(), BarTable("Every next card", sortable=True)
        self.sentence, self.task_bar = label(role="muted", wrap=True), TaskBar(self.context.tasks)
        self._found, self._solving_for = _Findings(), _Findings()
        self._counting = Latest(self.context.tasks, self)
        top = row(self.shown, None, self.solve_button)
        self.set_body(column(top, self.map, self.sentence, self.task_bar, (self.table, 1), spacing=6))
        self.shown.chosen.connect(self.refresh)
        self.map.picked.connect(self._deal)
        self.table.chosen.connect(self._deal)

    def show_node(self, node: Waypoint) -> None:
        situation = node.situation
        if situation.street is Street.RIVER or situation.phase is Phase.FOLDED or not node.matchup.met:
            self.say("No card is to come", "Go to a flop or a turn that the solution reaches.")
            return
        key = self.explorer.place
        if key != self._found.key:
            self._found = self._solving_for if key == self._solving_for.key else _Findings(key)
            self._count(node)
        left = len(self._found.plays) < len(self._found.edges)
        busy = self.task_bar.active and self._found is self._solving_for
        self.solve_button.setVisible(has_play_after_card(situation) and left and not busy)
        self._draw(node)

    def tables(self) -> dict[str, NumberTable]:
        return (
            {"next cards": self._table()}
            if self._found.edges and self._found.key == self.explorer.place
            else {}
        )

    def _table(self) -> NumberTable:
        return card_table(self._found.edges, dict(self._found.plays), self.explorer.view.player)

    def _draw(self, node: Waypoint) -> None:
        player, shift, found = self.explorer.view.player, self.shown.value, self._found
        now, plays = advantage(node.matchup, player), dict(found.plays)
        figures = card_figures(shift, now, found.edges, plays)
        self.map.set_blocked(node.situation.board)
        self.map.set_notes({card: _note(shift, figure) for card, figure in figures.items()})
        self.map.set_tips(
            {
                card: card_tip(card, edge.seen_by(player), plays.get(card))
                for card, edge in found.edges.items()
            }
        )
        name = self.explorer.names.words[player]
        text = (
            shift_sentence(shift, figures, name, node.situation) if found.edges else "Dealing out every card."
        )
        self.sentence.setText(text)
        table = self._table()
        rows = table_rows(table, list(found.edges), lambda card, text: BarCell(text, cards=[card]))
        self.table.show_rows([Heading(each.name) for each in table.columns], rows)

    def _count(self, node: Waypoint) -> None:
        found = self._found

        def keep(edges: dict[Card, Advantage]) -> None:
            found.edges = edges
            self.refresh()

        self._counting.run(lambda _: card_advantages(node.matchup), keep, light=True)

    def _solve(self) -> None:
        assert self.explorer.node
        situation, decide = self.explorer.node.situation, self.explorer.decider()
        self.task_bar.cancel()
        found = self._solving_for = self._found
        cards, drawn = [card for card in found.edges if card not in found.plays], len(found.plays)

        def work(watch: Watch) -> None:
            for card, play in card_plays(situation, cards, decide, watch):
                found.plays[card] = play

        def draw_news(_: Progress) -> None:
            nonlocal drawn
            if drawn != len(found.plays):
                drawn = len(found.plays)
                self.refresh()

        task = self.task_bar.run(
            work, lambda _: None, on_error=None, on_progress=draw_news, priority=Priority.BACKGROUND
        )
        task.ended.connect(self.refresh)
        self.shown.set_value(Shift.BETS)
        self.refresh()

    def _deal(self, card: Card) -> None:
        self.map.set_cards(())
        if self.explorer.node and self.explorer.node.situation.phase is Phase.DEAL:
            self.explorer.play(card)
        else:
            self.context.notices.notify("Play this street to its end first: then a click deals the card.")


def _note(shift: Shift, figure: float) -> tuple[QColor, str]:
    if shift is Shift.BETS:
        return frequency_color(figure), f"{figure:.0%}"
    if shift is Shift.SIZE:
        return size_color(figure), f"{figure:.0%}"
    if shift is Shift.EQUITY:
        return shift_color(figure / 0.08), f"{100 * figure:+z.1f}"
    return shift_color(figure / 0.35), f"{100 * figure:+z.0f}"
