"""Two players with the same pairs, many sizes, and only their seats to tell them apart."""

from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QLayout

from trainer.poker.ranges import CELL_COMBOS, CELL_NAMES
from trainer.solver.solution import Decision
from trainer.study.course.places import LessonPlace
from trainer.ui import theme
from trainer.ui.pages.learn.labs.controls import Dial, MixBars, lab_plot, side
from trainer.ui.pages.learn.labs.views import ViewsLab, action_mix
from trainer.ui.widgets.basics import row

PAIRS = {
    name: CELL_COMBOS[at] for at, name in enumerate(CELL_NAMES) if name[0] == name[1] and name[0] not in "23"
}
SPRS = (1, 2, 3, 5, 7, 10, 15, 20)


class EqualRangesLab(ViewsLab):
    def body_layout(self) -> QLayout:
        names = list(PAIRS)[::-1]
        self.spr = Dial("Stack-to-pot ratio", SPRS, 10, str, self.refresh)
        self.hand = Dial(
            "Plot the EV of", range(len(names)), names.index("JJ"), lambda at: names[int(at)], self.redraw
        )
        self.bars = MixBars("How each pair plays", len(PAIRS) + 1, keyed=True)
        self.plot = lab_plot("EV against bet size", "Bet, in pots (0 is a check)", "EV, $", 220)
        return row((self.bars, 1), side(self.spr, self.hand, self.plot), spacing=20)

    def place(self) -> LessonPlace:
        given = super().place()
        return replace(given, spot=replace(given.spot, stack=self.spr.value * given.spot.pot))

    def draw(self, decision: Decision) -> None:
        situation = decision.situation
        rows = {"All": decision.frequency} | {
            name: decision.strategy[:, combos].mean(axis=1) for name, combos in PAIRS.items()
        }
        self.bars.set_mixes([action_mix(name, situation, shares) for name, shares in rows.items()])
        combos = list(PAIRS.values())[::-1][int(self.hand.value)]
        sizes = np.array([action.amount for action in decision.actions]) / situation.pot
        evs = decision.action_ev[:, combos].mean(axis=1)
        self.plot.clear()
        self.plot.line(sizes, evs, theme.colors().accent, dots=True)
        self.plot.setYRange(evs.min() - 5, evs.max() + 5)
