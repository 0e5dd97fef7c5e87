"""The polar toy game on the real solver: with dials, and with one player's habit fixed."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtWidgets import QLayout

from trainer.poker.actions import Move, Player
from trainer.solver.watch import Watch
from trainer.study.course import toys
from trainer.study.course.places import FINE_ACCURACY
from trainer.study.course.steps import dollars, fixed_percent
from trainer.study.course.toys import Toy, ToyHabit, ToyOutcome
from trainer.ui import theme
from trainer.ui.pages.learn.labs.controls import (
    Dial,
    Figures,
    MixBars,
    SplitBar,
    lab_plot,
    mark,
    show_percents,
    side,
)
from trainer.ui.pages.learn.labs.lab import Lab
from trainer.ui.widgets.basics import Segmented, button, column, label, row
from trainer.ui.widgets.glossary import TermLabel

SweepPoints = list[tuple[float, float]]
SPRS = (0.5, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15, 20)
BETS = (*(tenths / 10 for tenths in range(1, 31)), 3.5, 4, 4.5, 5, 6, 7, 8, 9, 10, 12, 15, 20)
TRAPS = (0, 0.01, 0.02, 0.03, 0.05, 0.07, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5)


def _mixes(outcome: ToyOutcome, bet: float = 1) -> list[SplitBar]:
    def mix(name: str, move: Move, otherwise: Move, share: float) -> SplitBar:
        shares = ((move, share), (otherwise, 1 - share))
        return SplitBar(name, [(str(each), theme.move_color(each, bet), part) for each, part in shares])

    return [
        mix("Aces", Move.BET, Move.CHECK, outcome.value_bets),
        mix("Queens", Move.BET, Move.CHECK, outcome.bluffs),
        mix("Kings", Move.CALL, Move.FOLD, outcome.calls),
    ]


class ToyLab(Lab):
    """Options: which `dials` to show, of spr, bet, traps and seat; and where the first three start."""

    def build(self) -> QLayout:
        start = self.options.get
        self._shown: tuple[Toy, ToyOutcome, SweepPoints] | None = None
        self.spr = Dial("Stack-to-pot ratio", SPRS, start("spr", 1), "{:g}".format, self.refresh)
        self.bet = Dial("Bet size", BETS, start("bet", 1), lambda bet: f"{bet:g} × pot", self.refresh)
        tip = "How many aces the caller holds, beside the kings"
        self.traps = Dial("Weight of traps", TRAPS, start("traps", 0), fixed_percent, self.refresh, tip)
        self.seat = Segmented({Player.IP: "You act last", Player.OOP: "You act first"}, "Your seat")
        self.seat.chosen.connect(self.refresh)
        self.figures = Figures("your EV, as a share of the pot", "equity realisation")
        self.bars, self.accuracy = MixBars("How each hand plays", 3), label(role="caption")
        self.plot = lab_plot("EV against bet size", "Bet, in pots", "Your EV, % of the pot", 290)
        dials = {"spr": self.spr, "bet": self.bet, "traps": self.traps, "seat": self.seat}
        explore = button("Open in Explore", self._explore, role="quiet", tip="See this game's whole solution")
        controls = side(*(dials[name] for name in self.options["dials"]), self.figures, self.bars)
        return row(controls, column(self.plot, row(self.accuracy, None, explore), spacing=0), spacing=20)

    @property
    def toy(self) -> Toy:
        return Toy(spr=self.spr.value, bet=self.bet.value, traps=self.traps.value, bettor=self.seat.value)

    def refresh(self) -> None:
        self.bet.limit(self.spr.value)
        toy, shown = self.toy, self._shown
        curve = shown[2] if shown and replace(shown[0], bet=toy.bet) == toy else None

        def solve(watch: Watch) -> tuple[Toy, ToyOutcome, SweepPoints]:
            sizes = curve or toys.ev_by_size(toy, watch)
            return toy, toys.play_toy(toys.in_memory(watch), toy), sizes

        self.waiting.run(solve, self._take)

    def redraw(self) -> None:
        if self._shown is None:
            return
        toy, outcome, curve = self._shown
        self.figures.set_texts(fixed_percent(outcome.ev, 1), fixed_percent(outcome.ev / outcome.equity))
        self.bars.set_mixes(_mixes(outcome, toy.bet))
        self.accuracy.setText(f"Solved to {outcome.exploitability:z.3f}% of the pot")
        bets, evs = np.array(sorted((*curve, (toy.bet, outcome.ev)))).T
        self.plot.clear()
        self.plot.line(bets, 100 * evs, theme.colors().accent, "With this bet size")
        self.plot.line(
            [0, toy.spr], [100 * outcome.equity] * 2, theme.colors().muted, "No betting", dashed=True
        )
        show_percents(self.plot, 35)
        mark(self.plot, toy.bet, 100 * outcome.ev)

    def _take(self, shown: tuple[Toy, ToyOutcome, SweepPoints]) -> None:
        self._shown = shown
        self.redraw()

    def _explore(self) -> None:
        self.context.navigator.explore(self.toy.spot, self.toy.line, "Toy game", FINE_ACCURACY)


class ExploiterLab(Lab):
    """Option: the `habit` to begin with, "bluff" or "call"."""

    def build(self) -> QLayout:
        self._sweep: list[toys.Exploited] = []
        self.habit: Segmented[ToyHabit] = Segmented(
            {"bluff": "Fix the queens' bluffs", "call": "Fix the kings' calls"}, "Habit"
        )
        self.habit.set_value(self.options.get("habit", "bluff"))
        self.habit.chosen.connect(self.refresh)
        self.often = Dial("How often", toys.FREQUENCIES, 0.8, fixed_percent, self.redraw)
        self.figures = Figures("the bettor's EV", "of the pot given away: the exploitability")
        self.bars, self.verdict = MixBars("How each hand plays", 3), TermLabel()
        self.plot = lab_plot("Exploitability by frequency", "How often, %", "Given away, % of the pot")
        return row(side(self.habit, self.often, self.figures, self.bars, self.verdict), self.plot, spacing=20)

    def refresh(self) -> None:
        self.waiting.run(partial(toys.exploit_each_frequency, self.habit.value), self._take)

    def redraw(self) -> None:
        if not self._sweep:
            return
        here = self._sweep[self.often.slider.value()]
        self.figures.set_texts(dollars(100 * here.outcome.ev, 1), fixed_percent(here.given_away, 1))
        self.bars.set_mixes(_mixes(here.outcome))
        self.verdict.set_text(here.verdict)
        self.plot.clear()
        losses = [100 * point.given_away for point in self._sweep]
        self.plot.line(100 * np.array(toys.FREQUENCIES), losses, theme.colors().accent)
        mark(self.plot, 100 * self.often.value, 100 * here.given_away)

    def _take(self, sweep: list[toys.Exploited]) -> None:
        self._sweep = sweep
        self.redraw()
