"""The review of a night: the money beside the mistakes, the costliest hands, and who was who."""

from itertools import accumulate

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QStackedWidget, QWidget

from trainer.poker.cards import cards_text
from trainer.poker.verdict import Verdict
from trainer.study.table.attempts import grade_of
from trainer.study.table.night_review import GradedHand, NightReview
from trainer.ui import theme
from trainer.ui.display import Display
from trainer.ui.pages.table.guesses import Guesses
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.ui.widgets.basics import ElidedLabel, Panel, Segmented, button, column, label, page_layout, row
from trainer.ui.widgets.figure_tile import FigureTile
from trainer.ui.widgets.legend import Key
from trainer.ui.widgets.plot import Plot
from trainer.wording.played_hand import choice_label
from trainer.wording.units import Unit

_HEADINGS = (
    Heading("You held", 72),
    Heading("Board", 132),
    Heading("The coach says"),
    Heading("Cost", 74, "What your mistakes in it give up, on average"),
    Heading("Result", 74, "What you won or lost in it"),
)


class ReviewView(QWidget):
    left = Signal()
    delete_asked = Signal()
    replay_asked = Signal(object)  # a GradedHand

    def __init__(self, display: Display) -> None:
        super().__init__()
        self._display = display
        self.review: NightReview | None = None
        self.about, self.meaning = ElidedLabel(role="muted"), label(wrap=True)
        self.tab = Segmented({0: "Your decisions", 1: "Who was who?"}, "Part of the review")
        self.leave_button = button("", self.left.emit, role="primary")
        self.delete_button = button("Delete", self.delete_asked.emit, role="quiet", tip="Remove this night")
        self.won = FigureTile("Your result", "What you won or lost, after the rake")
        self.lost = FigureTile("Lost to mistakes", "What the better plays would have earned more, on average")
        self.sound = FigureTile(
            "Sound decisions", "A play is wrong only if it loses at every plausible table"
        )
        self.rake = FigureTile("Rake", "What the house took from the pots that you won")
        self.list, self.plot, self.guesses = BarTable("Your hands", 28), Plot("The night", "Hands"), Guesses()
        self._streets, self._tabs = label(role="muted", wrap=True), QStackedWidget()
        self._keys = Key(), Key()
        self._lay_out()
        self.tab.chosen.connect(self._tabs.setCurrentIndex)
        self.list.chosen.connect(self._replay)
        display.changed.connect(self._draw)

    def _lay_out(self) -> None:
        hands, curve, decisions = Panel("Your hands, the costliest first"), Panel("Luck and skill"), QWidget()
        hands.body.addWidget(self.list, 1)
        hands.body.addWidget(label("Choose a hand to replay it, see why, and try it again.", "caption"))
        curve.body.addLayout(
            column(self.meaning, row(*self._keys, None, spacing=16), (self.plot, 1), self._streets), 1
        )
        tiles = row((self.won, 1), (self.lost, 1), (self.sound, 1), (self.rake, 1), spacing=12)
        decisions.setLayout(column(tiles, (row((hands, 3), (curve, 2), spacing=12), 1), spacing=12))
        for each in (decisions, self.guesses):
            self._tabs.addWidget(each)
        layout = page_layout(self, "Review", self.about, self.tab, self.delete_button, self.leave_button)
        layout.addWidget(self._tabs, 1)
        self.setFocusProxy(self.list)

    def show_review(self, review: NightReview) -> None:
        night, before = review.night, self.review
        self.review = review
        if not night.ended or before is None or before.night.id != night.id or not before.night.ended:
            self.tab.set_value(0)
            self._tabs.setCurrentIndex(0)
            self.guesses.show_night(night if night.ended else None)
        self.tab.setVisible(night.ended)
        self.delete_button.setVisible(night.ended)
        self.leave_button.setText("Play another night" if night.ended else "Back to the table")
        self._draw()

    def _draw(self) -> None:
        if (review := self.review) is None:
            return
        night, attempts = review.night, review.attempts
        unit = self._display.unit.at(night.game.big_blind)
        pending = f" · {review.pending} still being graded" * bool(review.pending)
        self.about.setText(f"{night.game.name} · {night.hands} hand{'s' * (night.hands != 1)}{pending}")
        right = sum(attempt.correct for attempt in attempts)
        self.won.show_figure(unit.text(night.won, signed=True), "luck included")
        self.lost.show_figure(unit.text(round(review.lost)), "luck left out")
        self.sound.show_figure(
            f"{right} of {len(attempts)}", f"{right / len(attempts):.0%}" if attempts else ""
        )
        self.rake.show_figure(unit.text(round(night.rake)), "from your pots")
        self.meaning.setText(review.meaning(unit))
        costs = [f"{street} {unit.text(round(cost))}" for street, cost in review.by_street().items() if cost]
        self._streets.setText(f"Mistakes by street: {', '.join(costs)}." if costs else "")
        worst = max((hand.lost for hand in review.hands), default=0.0)
        self.list.show_rows(_HEADINGS, [_row(hand, worst, unit) for hand in review.costliest])
        self._draw_curves(review, unit)

    def _draw_curves(self, review: NightReview, unit: Unit) -> None:
        palette, hands = theme.colors(), review.hands
        numbers = [0, *(hand.kept.number for hand in hands), review.night.hands]
        won = [0.0, *(hand.kept.total for hand in hands), review.night.won]
        lost = accumulate((*(-hand.lost for hand in hands), 0.0), initial=0.0)
        self.plot.clear()
        self.plot.setLabel("left", "Big blinds" if unit.in_blinds else "Dollars", color=palette.muted)
        self.plot.line(numbers, list(map(unit.number, won)), palette.accent)
        self.plot.line(numbers, list(map(unit.number, lost)), palette.bad)
        self._keys[0].set_key(QColor(palette.accent), "Your result")
        self._keys[1].set_key(QColor(palette.bad), "Lost to mistakes")

    def _replay(self, number: int) -> None:
        if self.review:
            self.replay_asked.emit(next(hand for hand in self.review.hands if hand.kept.number == number))


def _row(hand: GradedHand, worst: float, unit: Unit) -> BarRow:
    played, attempt = hand.kept.hand, hand.attempts.get(hand.key_act)
    says, tip = "Grading…" if hand.pending else "Well played", f"Hand {hand.kept.number}"
    if attempt and not attempt.correct and (grade := grade_of(attempt)):
        best, chosen = (
            choice_label(each.action, grade.decision.table, unit)
            for each in (grade.question.best, grade.chosen)
        )
        says = f"{attempt.facets.street.capitalize()}: {best.lower()}, not {chosen.lower()}"
        tip += f". {attempt.explanation}"
    bar = [(theme.grade_color(hand.worst or Verdict.CORRECT), hand.lost / worst)] if hand.lost else []
    cards, board = played.players[played.hero or 0].cards, played.board[: played.acts[hand.key_act].round]
    cells = [
        BarCell(cards_text(cards), cards=cards),
        BarCell(cards_text(board), cards=board),
        BarCell(says),
        BarCell(unit.text(hand.lost) if hand.lost else "", bar),
        BarCell(unit.text(hand.kept.won, signed=True)),
    ]
    return BarRow(hand.kept.number, cells, tip)
