"""The first strategy's hole: what its flop bets have turned into, on each turn card."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox, QLayout

from trainer.analysis.flop_sets import EXAMPLE_FLOPS
from trainer.poker.actions import CHECK
from trainer.poker.cards import Board, Card, Floats, card_text, cards_text
from trainer.poker.hand_groups import HandGroup
from trainer.solver.solution import Decision
from trainer.solver.watch import DEFAULT_ACCURACY
from trainer.strategies.rule_tables.four_groups import bluffs_left, group_shares, plan_range
from trainer.study.course.first_strategy import betting_range, bluffs_by_turn, shows_the_hole
from trainer.study.course.places import LessonPlace, scenario
from trainer.study.course.steps import fixed_percent
from trainer.ui import theme
from trainer.ui.pages.learn.labs.controls import Figures, MixBars, SplitBar, side
from trainer.ui.pages.learn.labs.lab import Lab
from trainer.ui.widgets.basics import column, describe, label, row
from trainer.ui.widgets.card_picker import CardPicker
from trainer.ui.widgets.cards import CardRow


class HoleLab(Lab):
    """Its option `scenario` is one in which the raiser is in position."""

    def build(self) -> QLayout:
        solved = [flop.board for flop in self.context.library.flops(self.options["scenario"])]
        self._flops = list(filter(shows_the_hole, solved)) or list(filter(shows_the_hole, EXAMPLE_FLOPS))
        self._left: dict[Card, float] = {}
        self._flop: Board = ()
        self._ranges: dict[str, Floats] = {}
        self.flops = describe(QComboBox(), "Flop", "The solved flops that hold a flush draw")
        self.flops.addItems([cards_text(flop) for flop in self._flops])
        self.board, self.turn = CardRow(height=64, slots=4), CardPicker(limit=1)
        self.figures = Figures("of the plan’s flop bets can still bluff", "of the solver’s can")
        self.bars = MixBars("What the flop bets have become", rows=2, keyed=True)
        self.flops.activated.connect(self.refresh)
        self.turn.changed.connect(self.redraw)
        hint = label(
            "Pick a turn card. The redder it is, the fewer bluffs the plan has left.", "muted", wrap=True
        )
        controls = side(self.flops, self.board, self.figures)
        return row(controls, column(hint, self.turn, self.bars, None), spacing=20)

    def refresh(self) -> None:
        spot = scenario(self.options["scenario"]).spot(self._flops[self.flops.currentIndex()])
        where = LessonPlace(spot, (CHECK,), DEFAULT_ACCURACY)
        self.waiting.read(lambda decide: decide(where), self._arrive)

    def _arrive(self, decision: Decision) -> None:
        self._flop = decision.situation.board
        plan = plan_range(decision.situation)
        self._ranges = {"The plan": plan, "The solver": betting_range(decision)}
        self._left = bluffs_by_turn(self._flop, plan)
        self.turn.set_blocked(self._flop)
        self.turn.set_cards((min(self._left, key=self._left.__getitem__),))
        self.redraw()

    def redraw(self) -> None:
        if not self._ranges:
            return
        palette, left, board = theme.colors(), self._left, (*self._flop, *self.turn.cards)
        most = max(*left.values(), 1e-9)
        self.turn.set_tints(
            {c: theme.mix(palette.raised, palette.bad, 0.6 * (1 - s / most)) for c, s in left.items()}
        )
        self.turn.set_tips(
            {card: f"{card_text(card)}: {fixed_percent(share)} can bluff" for card, share in left.items()}
        )
        self.board.set_cards(board)
        self.figures.set_texts(*(fixed_percent(bluffs_left(board, hands)) for hands in self._ranges.values()))
        colors = [QColor(each) for each in (palette.good, palette.accent, palette.warn, palette.muted)]
        labels = [group.label for group in HandGroup]
        self.bars.set_mixes(
            [
                SplitBar(name, list(zip(labels, colors, group_shares(board, hands), strict=True)))
                for name, hands in self._ranges.items()
            ]
        )
