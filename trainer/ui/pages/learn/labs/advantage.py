"""Who is ahead on a board: on any flop with no solve, and on solved boards beside the solver's betting."""

import numpy as np
from PySide6.QtWidgets import QLayout

from trainer.analysis.advantage.figures import lead_figures
from trainer.analysis.advantage.matchup import Matchup, matchup_of, spot_matchup
from trainer.analysis.advantage.patterns import advantage, betting_of
from trainer.poker.actions import Player, Street
from trainer.poker.cards import parse_cards
from trainer.solver.solution import Decision
from trainer.study.counting import deal
from trainer.study.course.places import scenario
from trainer.ui.pages.learn.labs.controls import MixBars, side
from trainer.ui.pages.learn.labs.lab import Lab
from trainer.ui.pages.learn.labs.views import ViewsLab, action_mix
from trainer.ui.widgets.advantage.figures import FigureBars
from trainer.ui.widgets.advantage.plot import EquityPlot
from trainer.ui.widgets.basics import button, column, row
from trainer.ui.widgets.card_picker import CardPicker
from trainer.ui.widgets.cards import CardRow
from trainer.ui.widgets.glossary import TermLabel
from trainer.wording.advantage import verdict_sentences
from trainer.wording.player_names import Names


class AdvantageLab(Lab):
    """Options: the `scenario`, and the `flop` to begin with."""

    def build(self) -> QLayout:
        self.rng, self._scenario = np.random.default_rng(), scenario(self.options["scenario"])
        self.picker, self._flop = CardPicker(Street.FLOP, "The flop"), CardRow(height=48, slots=Street.FLOP)
        self.picker.set_cards(parse_cards(self.options["flop"]))
        self.picker.changed.connect(self.refresh)
        self.plot, self.bars, self.verdict = EquityPlot(), FigureBars("Equity and nut share"), TermLabel()
        self.plot.setFixedHeight(300)
        top = row(self._flop, None, button("Random flop", self._deal, tip="Deal any three cards"))
        return column(row(side(top, self.picker, self.bars), self.plot, spacing=20), self.verdict)

    def refresh(self) -> None:
        flop = self.picker.cards
        self._flop.set_cards(flop)
        spot = self._scenario.spot(flop) if len(flop) == Street.FLOP else None
        self.waiting.run(lambda _: spot_matchup(spot) if spot else None, self._take, light=True)

    def _take(self, matchup: Matchup | None) -> None:
        names = Names.of(self._scenario)
        self.plot.show_matchup(matchup, names.short)
        self.bars.show_figures(lead_figures(matchup) if matchup else (), names.short)
        sentences = verdict_sentences(advantage(matchup, Player.IP), None, names.words) if matchup else ()
        self.verdict.set_text(" ".join(sentences) or "Choose three cards.")

    def _deal(self) -> None:
        self.picker.set_cards(deal(self.rng, Street.FLOP))
        self.refresh()


class PatternsLab(ViewsLab):
    """The views are of one library scenario."""

    def body_layout(self) -> QLayout:
        self.plot, self.bars = EquityPlot(), FigureBars("Equity and nut share")
        self.mix, self.leads, self.rule = (
            MixBars("What the solver does", 1, keyed=True),
            TermLabel(),
            TermLabel(),
        )
        self.plot.setFixedHeight(280)
        return column(row(side(self.bars, self.leads, self.rule), self.plot, spacing=20), self.mix)

    def draw(self, decision: Decision) -> None:
        matchup = matchup_of(decision)
        names = Names.of(self.place().scenario)
        self.plot.show_matchup(matchup, names.short)
        self.bars.show_figures(lead_figures(matchup), names.short)
        sentences = verdict_sentences(advantage(matchup, decision.player), betting_of(decision), names.words)
        self.leads.set_text(" ".join(sentences[:2]))
        self.rule.set_text(" ".join(sentences[2:]))
        self.mix.set_mixes([action_mix("The solver", decision.situation, decision.frequency)])
