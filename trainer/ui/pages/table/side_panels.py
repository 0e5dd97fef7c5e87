"""Beside the table: what the coach says of the last hand, and what has been seen of the players."""

import html

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel

from trainer.play.night.reads import read_lines
from trainer.play.night.records import Night
from trainer.poker.actions import Move
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.table import replay
from trainer.poker.verdict import Verdict
from trainer.study.table.attempts import grade_of
from trainer.study.table.night_review import GradedHand
from trainer.ui import theme
from trainer.ui.pages.table.options import Coaching, Options
from trainer.ui.widgets.basics import Panel, button, column, label, row, scrolling
from trainer.ui.widgets.cards import CardRow
from trainer.ui.widgets.feedback import Badge
from trainer.ui.widgets.value_box import ValueBox
from trainer.wording.played_hand import choice_label
from trainer.wording.units import Unit

_QUIET = {
    Coaching.EACH_HAND: "After each hand that you play, the coach says how you did.",
    Coaching.BLUNDERS: "The coach speaks up only after a blunder. The rest waits for the review.",
    Coaching.AT_THE_END: "The coach is grading in silence. It is all in the review.",
}


def verdict_line(hand: GradedHand, unit: Unit) -> str:
    """The decision that mattered most, in a few words."""
    attempt = hand.attempts.get(hand.key_act)
    grade = grade_of(attempt) if attempt else None
    if grade is None:
        return "Still being graded."
    table, street = grade.decision.table, f"Hand {hand.kept.number}, {grade.decision.table.round!s}"
    chosen, best = (choice_label(each.action, table, unit) for each in (grade.chosen, grade.question.best))
    if grade.chosen == grade.question.best:
        return f"{street}: “{chosen}” was best."
    if not grade.charged:
        return f"{street}: “{chosen}” is fine. First choice: {best}."
    return f"{street}: “{chosen}” cost {unit.text(grade.charged)}. Better: {best}."


class CoachPanel(Panel):
    replay_asked = Signal(object)  # a GradedHand
    changed = Signal()  # when the coach speaks

    def __init__(self, options: Options) -> None:
        super().__init__()
        self.setAccessibleName("Coach")
        self._options = options
        self.hand: GradedHand | None = None
        self.when: ValueBox[Coaching] = ValueBox(
            "When the coach speaks", "Every decision is graded either way"
        )
        self.when.offer({each: str(each) for each in Coaching}, options.coaching)
        self.when.activated.connect(self._choose)
        self.cards, self.badge = CardRow((), 36), Badge()
        self.line, self.thought = label(role="strong", wrap=True), label(wrap=True)
        self.replay_button = button("Why?", self.ask_for_replay, role="quiet", tip="Replay that hand. Key: W")
        self.replay_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.body.addLayout(row(label("Coach", "heading"), None, self.when))
        verdict = row(self.cards, self.badge, None, self.replay_button)
        self.body.addLayout(column(verdict, self.line, self.thought, None, spacing=5), 1)
        self.setMinimumHeight(206)

    def show_hand(self, hand: GradedHand | None, unit: Unit) -> None:
        self.hand = hand
        for part in (self.cards, self.badge, self.line, self.replay_button):
            part.setVisible(hand is not None)
        theme.set_role(self.thought, "body" if hand else "muted")
        if hand is None:
            self.thought.setText(_QUIET[self._options.coaching])
            return
        played, attempt = hand.kept.hand, hand.attempts.get(hand.key_act)
        self.cards.set_cards(played.players[played.hero or 0].cards)
        self.badge.show_verdict(hand.worst, "Well played" if hand.worst is Verdict.CORRECT else "")
        self.line.setText(verdict_line(hand, unit))
        self.thought.setText(attempt.details.get("thought", "") if attempt else "")

    def ask_for_replay(self) -> None:
        if self.hand:
            self.replay_asked.emit(self.hand)

    def _choose(self) -> None:
        self._options.set_coaching(self.when.value)
        self.changed.emit()


class ReadsPanel(Panel):
    def __init__(self) -> None:
        super().__init__("What you have seen")
        self.text = QLabel(
            wordWrap=True, textFormat=Qt.TextFormat.RichText, alignment=Qt.AlignmentFlag.AlignTop
        )
        self.body.addWidget(scrolling(self.text), 1)

    def show_reads(self, night: Night, hand: PlayedHand) -> None:
        """The last bettor comes first, then whoever has entered the pot, and last those who have folded."""
        palette, left, seats = theme.colors(), replay(hand)[-1].left, hand.seats
        entered = {act.player for act in hand.acts if act.move is not Move.FOLD}
        bettor = [act.player for act in hand.acts if act.amount and act.player != hand.hero][-1:]
        notes, parts = {guest.name: guest.notes for guest in night.opponents}, []
        order = sorted(
            range(len(seats)),
            key=lambda each: (each not in left, each not in bettor, each not in entered, seats[each]),
        )
        for player in order:
            if seen := notes.get(name := hand.players[player].name):
                playing = player in left
                ink, marked = (palette.text, palette.warn) if playing else (palette.muted, palette.muted)
                lines = read_lines(seen, 1 + (playing and len(left) < 4))
                told = (_inked(line, marked if line in seen.shown else ink) for line in lines)
                seat = _inked(f"{seats[player]!s}{' · folded' * (not playing)}", palette.muted)
                parts.append(
                    f"<p style='margin:0 0 9px'><b>{_inked(name, ink)}</b> {seat}<br>{'<br>'.join(told)}"
                )
        self.text.setText("".join(parts))


def _inked(text: str, color: str) -> str:
    return f"<span style='color:{color}'>{html.escape(text)}</span>"
