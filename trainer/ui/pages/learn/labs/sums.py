"""Labs that do a table's arithmetic: the price of a draw, the three formulas, rake, and silent bets."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QLayout, QLineEdit

from trainer.formats.amounts import parse_amount
from trainer.poker import formulas
from trainer.poker.actions import Move
from trainer.poker.errors import InputError
from trainer.poker.spot import LARGEST_AMOUNT
from trainer.study.course.session_sums import DrawingCall, house_take
from trainer.study.course.steps import dollars, fixed_percent
from trainer.study.rulings import silent_ruling
from trainer.ui import theme
from trainer.ui.notices import error_text
from trainer.ui.pages.learn.labs.controls import Dial, Figures, lab_plot, mark, side
from trainer.ui.pages.learn.labs.lab import Lab
from trainer.ui.widgets.basics import button, column, describe, label, row
from trainer.ui.widgets.glossary import TermLabel

CHIPS, MOST_CHIPS = (1, 5, 25, 100), 20


class PotOddsLab(Lab):
    def build(self) -> QLayout:
        self.pot = Dial("Pot before the bet", range(10, 201, 5), 40, dollars, self.redraw)
        self.bet = Dial("Their turn bet", [*range(1, 30), *range(30, 201, 5)], 30, dollars, self.redraw)
        self.outs = Dial("Your outs", range(1, 22), 9, str, self.redraw)
        self.later = Dial("Extra won when you hit", range(0, 301, 5), 0, dollars, self.redraw, "On average")
        self.figures = Figures("you need", "you hit", "EV of calling")
        self.plot, self.verdict = (
            lab_plot("EV of a call by bet", "Their bet, $", "EV of calling, $"),
            TermLabel(),
        )
        controls = side(self.pot, self.bet, self.outs, self.later, self.figures, self.verdict)
        return row(controls, self.plot, spacing=20)

    def redraw(self) -> None:
        against = partial(DrawingCall, pot=self.pot.value, outs=int(self.outs.value), later=self.later.value)
        draw = against(bet=self.bet.value)
        self.figures.set_texts(fixed_percent(draw.needed), fixed_percent(draw.chance), dollars(draw.ev, 2))
        self.verdict.set_text(draw.verdict)
        bets = [0, max(1.5 * draw.pot, 1.1 * draw.bet)]
        self.plot.clear()
        self.plot.line(bets, [against(bet=bet).ev for bet in bets], theme.move_color(Move.CALL), "Call")
        self.plot.line(bets, [0, 0], theme.move_color(Move.FOLD), "Fold")
        self.plot.getPlotItem().legend.setOffset((-8, 2))
        mark(self.plot, draw.bet, draw.ev)


class FormulasLab(Lab):
    def build(self) -> QLayout:
        self.pot = describe(QLineEdit("100"), "Pot", "What is in the middle before the bet")
        self.bet = describe(QLineEdit("50"), "Bet", "The size of the bet")
        for box in (self.pot, self.bet):
            box.textChanged.connect(self.redraw)
        self.calling = Figures("equity needed to call", "minimum defence")
        self.betting = Figures("of a balanced bet is bluffs", "bluffs for each value bet")
        self.plot, self.note = lab_plot("The formulas by bet size", "Bet, in pots", "%"), TermLabel()
        boxes = row(label("Pot, $", "muted"), self.pot, label("Bet, $", "muted"), self.bet)
        return row(side(boxes, self.calling, self.betting, self.note), self.plot, spacing=20)

    def redraw(self) -> None:
        try:
            bet = self._amount(self.bet) / self._amount(self.pot)
        except InputError as error:
            self.note.set_text(error_text(error))
            for figures in (self.calling, self.betting):
                figures.set_texts("–", "–")
            return
        needed, defence = formulas.equity_needed(bet), formulas.minimum_defence(bet)
        self.calling.set_texts(fixed_percent(needed, 1), fixed_percent(defence, 1))
        self.betting.set_texts(
            fixed_percent(formulas.bluff_share(bet), 1), f"{formulas.bluffs_per_value(bet):.2f}"
        )
        folds = fixed_percent(formulas.folds_needed(bet))
        self.note.set_text(
            f"That is {fixed_percent(bet)} of the pot. A pure bluff must work {folds} of the time."
        )
        sizes, palette = np.linspace(0, max(3, 1.1 * bet), 120), theme.colors()
        self.plot.clear()
        for formula, color, name in (
            (formulas.minimum_defence, palette.oop, "Minimum defence"),
            (formulas.equity_needed, palette.accent, "Equity needed, and share of bluffs"),
        ):
            self.plot.line(sizes, [100 * formula(size) for size in sizes], color, name)
            mark(self.plot, bet, 100 * formula(bet))
        self.plot.getPlotItem().legend.setOffset((-8, 2))

    def _amount(self, box: QLineEdit) -> float:
        theme.set_flag(box, "invalid", True)
        name = box.accessibleName().lower()
        amount = parse_amount(box.text(), name)
        if not 0.01 <= amount <= LARGEST_AMOUNT:
            raise InputError(f"the {name} must be from a cent to a billion dollars")
        theme.set_flag(box, "invalid", False)
        return amount


class RakeLab(Lab):
    def build(self) -> QLayout:
        self.pot = Dial("Final pot", range(10, 401, 5), 30, dollars, self.redraw)
        self.cap = Dial("Cap on the 10% rake", range(3, 9), 5, dollars, self.redraw)
        self.drop = Dial("Promotional drop", range(4), 2, dollars, self.redraw, "Taken here from every pot")
        self.figures = Figures("taken", "of the pot")
        self.plot = lab_plot("The house's share by pot size", "Final pot, $", "Taken, % of the pot", 220)
        return row(side(self.pot, self.cap, self.drop, self.figures), self.plot, spacing=20)

    def redraw(self) -> None:
        pot, pots = self.pot.value, range(10, 401, 2)
        self.figures.set_texts(dollars(self._taken(pot), 2), fixed_percent(self._taken(pot) / pot, 1))
        self.plot.clear()
        self.plot.line(list(pots), [100 * self._taken(each) / each for each in pots], theme.colors().accent)
        mark(self.plot, pot, 100 * self._taken(pot) / pot)

    def _taken(self, pot: float) -> float:
        return house_take(pot, self.cap.value, self.drop.value)


class ChipsLab(Lab):
    def build(self) -> QLayout:
        self._chips: tuple[int, ...] = ()
        self.bet = Dial("They bet", [0, *range(2, 20), *range(20, 101, 5)], 10, dollars, self.redraw)
        self.buttons = {
            chip: button(f"Add a ${chip} chip", partial(self._add, chip), tip="All go out in one motion")
            for chip in CHIPS
        }
        self.pushed, self.ruling, self.why = label(role="muted", wrap=True), label(role="title"), TermLabel()
        chips = row(*self.buttons.values(), button("Start again", self.refresh, role="quiet"), None)
        return column(row(side(self.bet), None), chips, self.pushed, self.ruling, self.why, spacing=12)

    def refresh(self) -> None:
        self._chips = ()
        self.redraw()

    def redraw(self) -> None:
        if not self._chips:
            self.pushed.setText("You have pushed out nothing yet.")
            self.ruling.setText("Your turn")
            self.why.set_text("Try a single $25 chip, then three $5 chips.")
            return
        action, why = silent_ruling(int(self.bet.value), self._chips)
        self.pushed.setText(f"You push out {' + '.join(map(dollars, self._chips))}, and say nothing.")
        raised = f"A {'raise to' if self.bet.value else 'bet of'} {dollars(action.amount)}"
        self.ruling.setText(raised if action.aggressive else f"A call of {dollars(self.bet.value)}")
        self.why.set_text(why)

    def _add(self, chip: int) -> None:
        self._chips = (*self._chips, chip)[:MOST_CHIPS]
        self.redraw()
