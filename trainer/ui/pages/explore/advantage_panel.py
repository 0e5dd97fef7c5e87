"""Who is ahead, where, and what that should mean for the betting."""

from trainer.analysis.advantage.figures import Figure, bucket_figures, lead_figures, value_figures
from trainer.analysis.advantage.patterns import PATTERN_RULES, advantage, betting_of
from trainer.analysis.advantage.shape import SHAPE_RULES
from trainer.analysis.walk import Waypoint
from trainer.poker.actions import Player
from trainer.poker.cards import Combo
from trainer.poker.ranges import CELL_COMBOS, CELL_OF_COMBO
from trainer.study.explore.tables import NumberTable, figure_table
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.pages.explore.panel import NodePanel
from trainer.ui.widgets.advantage.figures import FigureBars
from trainer.ui.widgets.advantage.plot import EquityPlot
from trainer.ui.widgets.basics import Panel, column, describe, label, row
from trainer.ui.widgets.glossary import TermLabel
from trainer.wording.advantage import headline, shape_sentence, verdict_sentences


class AdvantagePanel(NodePanel):
    title = "Advantage"
    about = "Range advantage, nut advantage, and what they predict"

    def __init__(self, explorer: Explorer) -> None:
        super().__init__(explorer)
        self.plot = EquityPlot()
        self.figures, self.buckets = FigureBars("Equity, nut share and EV"), FigureBars("Equity buckets")
        self.verdict = Panel("Verdict")
        self.leads, self.rule = TermLabel(), describe(TermLabel(), "", "\n".join(PATTERN_RULES))
        self.shapes = describe(TermLabel(), "", "\n".join(SHAPE_RULES))
        describe(self.leads, "", PATTERN_RULES[0])
        self.verdict.body.setSpacing(5)
        self.verdict.body.setContentsMargins(14, 10, 14, 10)
        for part in (self.leads, self.rule, self.shapes):
            self.verdict.body.addWidget(part)
        numbers = column(
            self.figures, label("Share of each range, by equity", "caption"), self.buckets, None, spacing=3
        )
        self.set_body(column((row((self.plot, 1), numbers), 1), self.verdict))
        self.plot.hovered.connect(self._point)
        self.plot.clicked.connect(lambda hand: explorer.choose_hand(hand[1], hand[0]))
        explorer.pointed.connect(self._mark)

    def show_node(self, node: Waypoint) -> None:
        matchup, names = node.matchup, self.explorer.names
        if not matchup.met:
            self.say("The solution never gets here", "One range is empty, so there is nothing to compare.")
            return
        self.plot.show_matchup(matchup, names.short)
        self.figures.show_figures(_figures(node), names.short, self.explorer.unit)
        self.buckets.show_figures(bucket_figures(matchup), ())
        edge = advantage(matchup, node.decision.player if node.decision else self.explorer.view.player)
        sentences = verdict_sentences(edge, betting_of(node.decision) if node.decision else None, names.words)
        self.verdict.heading.setText(headline(edge, names.words))
        self.leads.set_text(" ".join(sentences[:2]))
        self.rule.set_text(" ".join(sentences[2:]))
        self.rule.setVisible(len(sentences) > 2)
        self.shapes.set_text(shape_sentence(matchup, names.short))
        self._mark(-1)

    def tables(self) -> dict[str, NumberTable]:
        node = self.explorer.node
        return {"advantage": figure_table(_figures(node) + bucket_figures(node.matchup))} if node else {}

    def _point(self, hand: tuple[Player, Combo] | None) -> None:
        self.explorer.pointed.emit(int(CELL_OF_COMBO[hand[1]]) if hand else -1)

    def _mark(self, cell: int) -> None:
        """Marks the cell that the mouse is on in the grid, or else the chosen hand."""
        hand = self.explorer.hand
        if not self.isVisible() or self.plot.pointed:
            return
        if cell >= 0:
            self.plot.mark(CELL_COMBOS[cell])
        else:
            self.plot.mark([] if hand is None else [hand], [self.explorer.view.player])


def _figures(node: Waypoint) -> list[Figure]:
    return lead_figures(node.matchup) + (value_figures(node.decision) if node.decision else [])
