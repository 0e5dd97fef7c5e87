"""The line of a three-way spot across the top, and under it what can happen next."""

import random
from functools import partial

from PySide6.QtWidgets import QPushButton

from trainer.poker.actions import Action, Step, Street
from trainer.poker.betting import Phase
from trainer.poker.cards import card_text
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.ui import theme
from trainer.ui.pages.explore.card_menu import CardMenu
from trainer.ui.pages.explore.line_bar import LineFrame
from trainer.ui.pages.explore.multiway.walker import Walker
from trainer.ui.widgets.basics import button, describe, fill_rules, label
from trainer.wording.actions import action_label
from trainer.wording.multiway import NO_GUARANTEE, gains_text, what_is_left_out


class StepsBar(LineFrame):
    def __init__(self, walker: Walker) -> None:
        super().__init__()
        self._walker = walker
        self.rare.setText("Unreliable: hardly ever reached")
        walker.moved.connect(self._draw)

    def _draw(self) -> None:
        walker = self._walker
        if walker.place is None:
            return
        at = walker.at
        self.board.set_cards(at.board)
        self.pot.setText(f"Pot {walker.unit.text(at.pot)}")
        steps = MultiwaySituation.after(at.spot, walker.path).steps()
        texts = ["Start", *(self._step_text(*each) for each in steps)]
        chips = [
            button(text, partial(walker.go_to, depth), role="chip", tip="Alt+Left goes back a step")
            for depth, text in enumerate(texts)
        ]
        choices = self._deals(at) if at.phase is Phase.DEAL else self._actions(at)
        prompt = f"{at.name} to act " if at.phase is Phase.ACT else "Deal: " if choices else "The end."
        self.show_steps(chips, len(at.line), label(prompt, "strong"), choices)
        self._draw_notes()

    def _step_text(self, before: MultiwaySituation, step: Step) -> str:
        if isinstance(step, Action):
            return f"{before.name} {action_label(before, step, self._walker.unit).lower()}"
        return f"{Street(before.street + 1).name.capitalize()} {card_text(step)}"

    def _deals(self, at: MultiwaySituation) -> list[QPushButton]:
        walker, prompt = self._walker, f"Deal the {Street(at.street + 1)!s}"
        pick = button("Pick a card", role="primary")
        pick.clicked.connect(lambda: CardMenu(pick, prompt, 1, at.board, lambda cards: walker.play(cards[0])))
        left = [card for card in range(52) if card not in at.board]
        return [pick, button("Any card", lambda: walker.play(random.choice(left)))]

    def _actions(self, at: MultiwaySituation) -> list[QPushButton]:
        walker, choices = self._walker, []
        decision = walker.stop.decision if walker.stop else None
        for index, (action, color) in enumerate(zip(at.actions, theme.action_colors(at), strict=True)):
            text = action_label(at, action, walker.unit, sized=False)
            text += f"\n{decision.frequency[index]:.1%}" if decision else "\n…"
            tip = f"Below is how often the whole range does this. Key: {index + 1}"
            choices.append(button(text, partial(walker.play, action), tip=tip))
            choices[-1].setStyleSheet(fill_rules(color) + "QPushButton { padding: 2px 12px; }")
        return choices

    def _draw_notes(self) -> None:
        stop = self._walker.stop
        self.rare.setVisible(bool(stop and stop.decision and not stop.decision.reliable))
        self.accuracy.setVisible(stop is not None)
        if stop:
            report, first = stop.street.report, stop.street.at(stop.street.start.line)
            kind = "heads-up" if len(first.dealt) < 3 else "approximate" if report.approximate else "exact"
            self.accuracy.setText(f"Accuracy {report.exploitability:.2g}% of the pot · {kind}")
            notes = (
                gains_text(first.situation.spot.names, report.gains),
                what_is_left_out(first),
                NO_GUARANTEE,
            )
            describe(self.accuracy, "", "\n".join(filter(None, notes)))
