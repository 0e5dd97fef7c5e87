"""What is shown after an answer."""

from dataclasses import replace

import numpy as np

from trainer.poker.actions import Street
from trainer.poker.ranges import CELL_OF_COMBO
from trainer.strategies.preflop.charts import APPROXIMATE
from trainer.study.drill.mix_roll import Roll
from trainer.study.drill.steps import Answered, Quiz, Quizzed
from trainer.study.grading import MIXED, Grade, Verdict
from trainer.study.reasons.loss import loss_text
from trainer.ui import theme
from trainer.ui.context import Context
from trainer.ui.navigation import SpotLine
from trainer.ui.pages.drill.answer_bar import LETTERS, AnswerButton, action_options
from trainer.ui.pages.drill.bars import Bar
from trainer.ui.pages.drill.exploit_extras import LiveRead
from trainer.ui.pages.drill.legend import fill_legend, option_colors, range_cells
from trainer.ui.pages.drill.verdict import VerdictPanel
from trainer.ui.widgets.basics import button, describe, label
from trainer.wording.actions import action_label, percent
from trainer.wording.units import Unit

BARS_TIP = (
    "Frequency: how often the solver takes the action with this hand.\n"
    "EV: what the hand wins on average from here on, playing well afterwards. A fold is 0.\n"
    "A tick marks every answer that is graded correct."
)


def quiz_options(quiz: Quiz) -> list[AnswerButton]:
    if not quiz.moves:
        return [AnswerButton(text) for text in quiz.options]
    return [
        AnswerButton(
            text, theme.move_color(move), LETTERS[move], quiz.chart.key.moves[move] if quiz.chart else ""
        )
        for text, move in zip(quiz.options, quiz.moves, strict=True)
    ]


class FeedbackPanel(VerdictPanel):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._place: SpotLine | None = None
        self.explore_button = button(
            "Open in Explore", self.explore, tip="See the whole solution here. Key: E"
        )
        self._accuracy = describe(
            label(role="caption"), "", "The exploitability of the solve that owns this street"
        )
        self.links.addWidget(self._accuracy)
        self.links.addWidget(self.explore_button)

    def explore(self) -> None:
        if self._place:
            self._context.navigator.go("explore", self._place)

    def show_answer(self, answered: Answered, accuracy: float) -> None:
        question = answered.ask.question
        unit = self._context.display.unit.at(question.situation.spot.big_blind)
        situation, decision = question.situation, question.decision
        options = action_options(situation, unit)
        self._place = SpotLine(situation.spot, situation.line, accuracy=accuracy, hand=question.hand)
        self.clear(with_grid=True)
        self.explore_button.show()
        self._accuracy.setText(f"Solved to {decision.exploitability:.2f}% of pot")
        self._show_verdict(answered, unit)
        heading = "Against this player" if question.read else "Solver plays"
        self.bars.show_rows(_action_bars(answered.grade, options, unit), (heading, "EV"), tip=BARS_TIP)
        for text in _warnings(answered, unit):
            self.add_note(text)
        self._show_words(answered, accuracy, unit)
        cells = range_cells(decision.strategy, decision.reach[question.player], options, situation.board)
        own = int(CELL_OF_COMBO[question.hand])
        cells[own] = replace(cells[own], height=1.0)  # or its outline could hide all of it
        self.grid.set_cells(cells)
        self.grid.set_selected(own)
        fill_legend(self.legend, "Your whole range", options, decision.frequency.tolist())

    def show_quiz(self, quizzed: Quizzed) -> None:
        quiz, options = quizzed.quiz, quiz_options(quizzed.quiz)
        self._place = None
        self.clear(with_grid=quiz.chart is not None)
        self.explore_button.hide()
        self._accuracy.clear()
        right, wrong = ("Agrees", "Off the chart") if quiz.chart else ("Correct", "Not quite")
        wrong = "Out of time" if quizzed.chosen is None else wrong
        self.badge.show_verdict(*((Verdict.CORRECT, right) if quizzed.correct else (Verdict.MISTAKE, wrong)))
        accepted = " or ".join(f"“{quiz.options[at]}”" for at in sorted(quiz.right))
        self.cost.setText(f"{'The chart says' if quiz.chart else 'The answer is'} {accepted}.")
        bars = [
            Bar(
                label=options[at].text,
                color=color,
                frequency=share,
                right=at in quiz.right,
                chosen=at == quizzed.chosen,
            )
            for at, (color, share) in enumerate(zip(option_colors(options), quiz.frequencies, strict=False))
        ]
        self.bars.show_rows(bars, ("The chart plays", ""))
        self.add_sentence(quiz.explanation)
        if quiz.chart and quiz.arriving and quiz.hand is not None:
            self.add_widget(label(APPROXIMATE, "muted", wrap=True))
            strategy = np.array([quiz.chart.of(move).weights for move in quiz.moves])
            self.grid.set_cells(range_cells(strategy, quiz.arriving.weights, options))
            self.grid.set_selected(int(CELL_OF_COMBO[quiz.hand]))
            fill_legend(
                self.legend, "The whole chart", options, list(quiz.chart.frequencies(quiz.arriving).values())
            )

    def _show_words(self, answered: Answered, accuracy: float, unit: Unit) -> None:
        """What a read changes comes first."""
        question, scenario = answered.ask.question, answered.ask.scenario
        late_bet = question.situation.to_call and question.situation.street is not Street.FLOP
        if scenario and scenario.live and late_bet and not question.read:
            self.add_widget(LiveRead(self._context.exploits, self._context.tasks, question, accuracy, unit))
        leading = answered.notes[:1] if question.read else ()
        for note in leading:
            self.add_note(note.text)
        for reason in answered.reasons:
            self.add_sentence(reason.text)
        for note in answered.notes[len(leading) :]:
            self.add_note(note.text)

    def _show_verdict(self, answered: Answered, unit: Unit) -> None:
        if not answered.scored:
            self.badge.show_verdict(None, "Not graded")
        elif answered.excused:
            self.badge.show_verdict(Verdict.CORRECT, "Fine live")
        else:
            self.badge.show_verdict(answered.grade.verdict)
        self.cost.setText(_cost_text(answered, unit))


def _cost_text(answered: Answered, unit: Unit) -> str:
    grade, question = answered.grade, answered.ask.question
    played = float(question.strategy[question.actions.index(grade.action)])
    if played >= MIXED and question.read:
        return "The best answer to this player."
    if played >= MIXED:
        often = "every time" if played >= 0.995 else f"{percent(played)} of the time"
        noise = f"\nNot charged: {loss_text(grade)}." if grade.loss_pct >= 0.05 else ""
        return f"The solver plays this {often}.{noise}"
    lost = "In theory it loses" if answered.excused else "Loses only" if grade.correct else "Loses"
    dollars = f"{unit.text(grade.loss)}: " if unit.currency and not unit.in_blinds else ""
    prefers = "Against this player" if question.read else "The solver prefers"
    best = action_label(question.situation, question.best, unit)
    return f"{lost} {dollars}{loss_text(grade)}.\n{prefers}: {best}."


def _action_bars(grade: Grade, options: list[AnswerButton], unit: Unit) -> list[Bar]:
    question = grade.question
    return [
        Bar(
            label=option.text,
            color=color,
            frequency=float(question.strategy[at]),
            second=float(question.evs[at]),
            second_text=unit.text(float(question.evs[at])),
            right=bool(question.correct[at]),
            chosen=question.actions[at] == grade.action,
        )
        for at, (option, color) in enumerate(zip(options, option_colors(options), strict=True))
    ]


def _warnings(answered: Answered, unit: Unit) -> list[str]:
    """What the user should know before reading the reasons."""
    question, texts = answered.ask.question, []
    if answered.timed_out:
        texts.append(f"Time ran out, which counts as a {answered.grade.action!s}.")
    if not question.decision.reliable:
        texts.append(
            "Equilibrium almost never plays this line, so its EVs are unreliable. This answer is not scored."
        )
    elif not answered.scored:
        texts.append("The solve has not settled this hand’s mix, so this answer is not scored.")
    if answered.ask.roll:
        texts.append(_roll_text(answered.ask.roll, answered.grade, unit))
    return texts


def _roll_text(roll: Roll, grade: Grade, unit: Unit) -> str:
    situation = grade.question.situation
    bands = ", ".join(
        f"{band.start}–{band.stop - 1} {action_label(situation, action, unit).lower()}"
        for action, band in roll.bands.items()
    )
    missed = "came near enough" if roll.matches(grade.action) else "did not follow it"
    return (
        f"You rolled {roll.number}, and {'followed it' if grade.action == roll.action else missed}: {bands}."
    )
