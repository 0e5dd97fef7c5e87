"""Labs on a real river: what a hand blocks, and what each bet size aims at."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLayout

from trainer.analysis.advantage.responses import Reaction
from trainer.poker.actions import Move, Player
from trainer.poker.cards import combo_cards, combo_text
from trainer.study.course.places import lesson_spot
from trainer.study.course.rivers import SIZES, River, river
from trainer.study.course.steps import dollars, fixed_percent
from trainer.ui import theme
from trainer.ui.pages.learn.labs.controls import Dial, Figures, MixBars, SplitBar, lab_plot, mark, side
from trainer.ui.pages.learn.labs.lab import Lab
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.ui.widgets.basics import Segmented, column, row
from trainer.ui.widgets.cards import CardRow
from trainer.ui.widgets.glossary import TermLabel
from trainer.wording.advantage import defence_sentence

_HEADINGS = {
    Player.OOP: ("Their value bets blocked", "Their bluffs blocked", "A call earns"),
    Player.IP: ("Their calls blocked", "Their folds blocked", "A bet gains over a check"),
}


class BlockersLab(Lab):
    """Options: the `spot`, and the starting hands to offer as `catchers` and as `bluffs`."""

    def build(self) -> QLayout:
        self._river: River | None = None
        self._seats = dict.fromkeys(self.options["catchers"], Player.OOP)
        self._seats |= dict.fromkeys(self.options["bluffs"], Player.IP)
        names = {hands: f"{'Bluff' if seat else 'Call'} with {hands}" for hands, seat in self._seats.items()}
        self.hands = Segmented(names, "Your hand")
        self.hands.chosen.connect(self.redraw)
        self.table = BarTable("What each combo blocks", row_height=24)
        self.table.setFixedHeight(13 * 24 + 12)
        return column(row(self.hands, None, CardRow(lesson_spot(self.options["spot"]).board, 38)), self.table)

    def refresh(self) -> None:
        name = self.options["spot"]
        self.waiting.read(lambda decide: river(decide, name), self._take)

    def redraw(self) -> None:
        if self._river is None:
            return
        player, palette = self._seats[self.hands.value], theme.colors()
        decision = self._river.bet if player else self._river.reply
        colors = theme.action_colors(decision.situation)
        rows = []
        for each in self._river.blocking(player, self.hands.value):
            entries = [
                BarCell(combo_text(each.combo), cards=combo_cards(each.combo)),
                BarCell(fixed_percent(each.helpful), [(QColor(palette.good), each.helpful)]),
                BarCell(fixed_percent(each.harmful), [(QColor(palette.bad), each.harmful)]),
                BarCell(dollars(each.gain, 2)),
                BarCell(bar=list(zip(colors, decision.strategy[:, each.combo], strict=True))),
            ]
            rows.append(BarRow(each.combo, entries))
        played = Heading(f"The solver: {'check or bet' if player else 'fold or call'}, %")
        self.table.show_rows([Heading("Hand", 70), *map(Heading, _HEADINGS[player]), played], rows)

    def _take(self, solved: River) -> None:
        self._river = solved
        self.redraw()


class SizingLab(Lab):
    """Option: the `spot`."""

    def build(self) -> QLayout:
        self._rivers: list[River] = []
        self.bet = Dial(
            "Your only bet", SIZES, SIZES[0], lambda size: f"{fixed_percent(size)} of the pot", self.redraw
        )
        self.figures = Figures("of their range is indifferent", "your EV")
        self.plot = lab_plot("EV against bet size", "Bet, in pots", "Your EV, $", 240)
        self.bars, self.verdict = MixBars("Their hands against this bet", keyed=True), TermLabel()
        board = CardRow(lesson_spot(self.options["spot"]).board, 48)
        their_side = column(board, self.bars, self.verdict, None, spacing=12)
        return row(side(self.bet, self.figures, self.plot), (their_side, 1), spacing=24)

    def refresh(self) -> None:
        name = self.options["spot"]
        self.waiting.read(lambda decide: [river(decide, name, size) for size in SIZES], self._take)

    def redraw(self) -> None:
        if not self._rivers:
            return
        at, evs = self.bet.slider.value(), [each.bet.range_ev(Player.IP) for each in self._rivers]
        response = self._rivers[at].response
        self.figures.set_texts(fixed_percent(response.indifferent_share), dollars(evs[at], 2))
        self.verdict.set_text(defence_sentence(response, "the big blind"))
        words = [reaction.value for reaction in Reaction]
        colors = theme.move_color(Move.CALL), QColor(theme.colors().accent), theme.move_color(Move.FOLD)
        self.bars.set_mixes(
            [
                SplitBar(
                    f"{kind.label} ({fixed_percent(share)})", list(zip(words, colors, split, strict=True))
                )
                for kind, share, split in self._rivers[at].reactions()
            ]
        )
        self.plot.clear()
        self.plot.line(SIZES, evs, theme.colors().accent, dots=True)
        mark(self.plot, SIZES[at], evs[at])

    def _take(self, solved: list[River]) -> None:
        self._rivers = solved
        self.redraw()
