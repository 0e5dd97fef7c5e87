"""Labs with the cards face up: find the nuts, mark the outs, sort a hand, add opponents."""

from functools import partial

import numpy as np
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLayout

from trainer.poker.cards import combo_of, parse_cards
from trainer.poker.formulas import folds_needed
from trainer.poker.hand_groups import HandGroup, hand_group
from trainer.study import counting
from trainer.study.course import first_strategy
from trainer.study.course.steps import fixed_percent
from trainer.ui import theme
from trainer.ui.pages.learn.labs.controls import Dial, Figures, lab_plot, mark, show_percents, side
from trainer.ui.pages.learn.labs.lab import Lab
from trainer.ui.widgets.basics import Segmented, button, clear_layout, column, label, row
from trainer.ui.widgets.card_picker import CardPicker
from trainer.ui.widgets.cards import CardRow
from trainer.ui.widgets.glossary import TermLabel
from trainer.wording.four_groups import PLANS, group_sentence

RUNGS_SHOWN = 5
MOST_OPPONENTS = 5
CROWD_FLOP = "Kd 8s 7s"
CROWD_HANDS = {"Set": "8h 8d", "Top pair": "Kh 9c", "Low pair": "7h 5h", "Flush draw": "As 4s"}


def _captioned(caption: str, cards: CardRow) -> QLayout:
    return column(label(caption, "muted"), cards, spacing=4)


class NutsLab(Lab):
    def build(self) -> QLayout:
        self.rng = np.random.default_rng()
        self.board, self.picker, self.verdict = (
            CardRow(),
            CardPicker(2, "Your guess at the nuts"),
            TermLabel(),
        )
        self.picker.setFixedHeight(140)
        self.picker.changed.connect(self.redraw)
        self._ladder = row(spacing=16)
        top = row(
            _captioned("Board", self.board), None, button("New board", self.refresh, tip="Deal another")
        )
        return column(row(side(top), (self.picker, 1), spacing=20), self.verdict, self._ladder, spacing=12)

    def refresh(self) -> None:
        self._board = counting.deal(self.rng, 5)
        self.board.set_cards(self._board)
        self.picker.set_cards(())
        self.picker.set_blocked(self._board)
        self.redraw()

    def redraw(self) -> None:
        clear_layout(self._ladder)
        hand = self.picker.cards
        if len(hand) < 2:
            self.verdict.set_text("Pick the two cards that make the best possible hand on this board.")
            return
        name, better = counting.hand_name(hand, self._board), counting.beaten_by(hand, self._board)
        verdict = (
            f"It loses to {better} possible hand{'s' * (better > 1)}." if better else "That is the nuts!"
        )
        self.verdict.set_text(f"That makes {name}. {verdict} The best of each kind of hand here:")
        for number, rung in enumerate(counting.ladder(self._board)[:RUNGS_SHOWN], 1):
            name_label = label(f"{number}. {rung.name.capitalize()}", "muted", wrap=True)
            self._ladder.addLayout(column(CardRow(rung.best, 48), name_label, None, spacing=4), 1)


class OutsLab(Lab):
    def build(self) -> QLayout:
        self.rng = np.random.default_rng()
        self._cards = (CardRow(), CardRow(), CardRow())
        self.picker, self.verdict = CardPicker(52, "Your outs"), TermLabel()
        self.picker.setFixedHeight(150)
        self.check = button("Check", self._reveal, role="primary", tip="Show the true outs")
        groups = map(_captioned, ("You", "They", "Flop"), self._cards)
        again = button("New hand", self.refresh, tip="Deal another draw")
        top = row(*groups, None, row(self.check, again), spacing=32)
        return column(top, self.picker, self.verdict, spacing=12)

    def refresh(self) -> None:
        self.dealt = dealt = counting.deal_draw(self.rng)
        for cards, shown in zip((dealt.hand, dealt.other, dealt.board), self._cards, strict=True):
            shown.set_cards(cards)
        self.picker.set_cards(())
        self.picker.set_tints({})
        self.picker.set_blocked(dealt.hand + dealt.other + dealt.board)
        self.check.setEnabled(True)
        self.verdict.set_text(
            f"They have {counting.hand_name(dealt.other, dealt.board)}. Click each of your outs."
        )

    def _reveal(self) -> None:
        palette, outs, marked = theme.colors(), set(self.dealt.outs), set(self.picker.cards)
        tints = dict.fromkeys(marked, palette.bad) | dict.fromkeys(outs, palette.good)
        self.picker.set_cards(())
        self.picker.set_tints({card: QColor(color) for card, color in tints.items()})
        self.setFocus()
        self.check.setEnabled(False)
        self.verdict.set_text(counting.outs_verdict(self.dealt, marked))


class GroupsLab(Lab):
    def build(self) -> QLayout:
        self.rng = np.random.default_rng()
        self._hand, self._flop, self.verdict = CardRow(), CardRow(), TermLabel()
        self.buttons = [button(group.label, partial(self._answer, group)) for group in HandGroup]
        again = button("New hand", self.refresh, role="primary", tip="Deal another hand and flop")
        top = row(_captioned("You", self._hand), _captioned("Flop", self._flop), None, again, spacing=32)
        return column(top, row(*self.buttons, None), self.verdict, spacing=12)

    def refresh(self) -> None:
        self.hand, self.flop = first_strategy.deal_group(self.rng)
        self._hand.set_cards(self.hand)
        self._flop.set_cards(self.flop)
        self.verdict.set_text("Choose a group.")

    def _answer(self, guess: HandGroup) -> None:
        combo = combo_of(*self.hand)
        group = hand_group(self.flop, combo)
        held = group_sentence(self.flop, combo)
        self.verdict.set_text(f"{'Yes' if guess is group else 'Not quite'}. {held} {PLANS[group]}")


class CrowdLab(Lab):
    def build(self) -> QLayout:
        self._shares: list[float] = []
        self.hands = Segmented({cards: name for name, cards in CROWD_HANDS.items()}, "Your hand")
        self.hands.set_value(CROWD_HANDS["Top pair"])
        self.hands.chosen.connect(self.refresh)
        self.opponents = Dial("Opponents", range(1, MOST_OPPONENTS + 1), 1, str, self.redraw)
        self.folds = Dial("Each of them folds", np.arange(0.3, 0.91, 0.05), 0.6, fixed_percent, self.redraw)
        self.figures = Figures(
            "your equity against random hands",
            f"all fold; a half-pot bluff needs {fixed_percent(folds_needed(0.5))}",
        )
        self.plot = lab_plot("Equity by number of opponents", "Opponents", "Equity, % (sampled)", 280)
        self._hand = CardRow(height=48)
        cards = row(self._hand, CardRow(parse_cards(CROWD_FLOP), 48), None, spacing=24)
        return row(side(self.hands, cards, self.opponents, self.folds, self.figures), self.plot, spacing=20)

    def refresh(self) -> None:
        hand, flop = parse_cards(self.hands.value), parse_cards(CROWD_FLOP)
        self._hand.set_cards(hand)
        self.waiting.run(
            lambda _: counting.equity_in_a_crowd(hand, flop, MOST_OPPONENTS), self._take, light=True
        )

    def redraw(self) -> None:
        if not self._shares:
            return
        count, crowds = int(self.opponents.value), np.arange(1, MOST_OPPONENTS + 1)
        self.figures.set_texts(fixed_percent(self._shares[count - 1]), fixed_percent(self.folds.value**count))
        self.plot.clear()
        self.plot.line(crowds, 100 * np.array(self._shares), theme.colors().accent, "Your hand", dots=True)
        self.plot.line(crowds, 100 / (crowds + 1), theme.colors().muted, "An equal share", dashed=True)
        show_percents(self.plot, 0)
        self.plot.getAxis("bottom").setTickSpacing(1, 1)
        mark(self.plot, count, 100 * self._shares[count - 1])

    def _take(self, shares: list[float]) -> None:
        self._shares = shares
        self.redraw()
