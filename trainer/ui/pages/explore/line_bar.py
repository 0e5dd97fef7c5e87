"""The line of play across the top, and under it what can happen next."""

import random
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QScrollArea, QWidget

from trainer.analysis.walk import Waypoint
from trainer.poker.actions import Action, Step, Street
from trainer.poker.betting import Phase, pot_share
from trainer.poker.cards import card_text
from trainer.poker.situation import Situation
from trainer.study.explore.hand_filter import combos_text
from trainer.study.explore.next_card import cards_left
from trainer.ui import theme
from trainer.ui.pages.explore.card_menu import CardMenu
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.widgets.basics import button, clear_layout, column, describe, fill_rules, holding, label, row
from trainer.ui.widgets.cards import CardRow
from trainer.wording.actions import action_label

_ACCURACY = (
    "How much a perfect opponent could win from this solution, measured by best response: in percent of the "
    "pot where the solve starts, and in thousandths of a big blind a hand."
)
_RARE = "The solver works least on lines that are hardly played, so their strategies and EVs can be far off."


class Strip(QScrollArea):
    """A row that slides sideways when it is too long."""

    def __init__(self, height: int) -> None:
        super().__init__(widgetResizable=True)
        self.items: QBoxLayout = row(spacing=5)
        inner = holding(self.items)
        self.setWidget(inner)
        inner.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(height)

    def fill(self, widgets: list[QWidget]) -> None:
        clear_layout(self.items)
        for widget in widgets:
            self.items.addWidget(widget)
        self.items.addStretch(1)


class LineFrame(QWidget):
    """The board, a chip for each step of the line, and a button for each next one."""

    def __init__(self) -> None:
        super().__init__()
        self.chips: list[QPushButton] = []
        self.choices: list[QPushButton] = []
        self.board, self.pot = CardRow(height=56, slots=5), label(role="muted")
        self._line, self._next = Strip(36), Strip(50)
        self.accuracy, self.rare = label(role="caption"), label(role="warn")
        for note in (self.accuracy, self.rare):
            note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        line = row((self._line, 1), column(self.accuracy, self.rare, spacing=0))
        table = column(self.board, self.pot, spacing=3)
        self.setLayout(row(table, (column(line, self._next, spacing=0), 1), spacing=14))

    def show_steps(
        self, chips: list[QPushButton], at: int, prompt: QWidget, choices: list[QPushButton]
    ) -> None:
        focused = self.isAncestorOf(self.window().focusWidget() or self.window())
        self.chips, self.choices = chips, choices
        for depth, chip in enumerate(chips):
            chip.setCheckable(True)
            chip.setChecked(depth == at)
        self._line.fill([*chips])
        self._next.fill([prompt, *choices])
        if focused:
            (choices or chips)[0].setFocus()


class LineBar(LineFrame):
    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        self._explorer = explorer
        describe(self.accuracy, "", _ACCURACY)
        describe(self.rare, "", _RARE)
        explorer.moved.connect(self._draw)
        self._line.horizontalScrollBar().rangeChanged.connect(self._reveal)  # a warning takes some room
        self._draw()

    def _draw(self) -> None:
        explorer, walk = self._explorer, self._explorer.walk
        if walk is None:
            return
        situation = walk.situation
        self.board.set_cards(situation.board)
        chips = [button("Start", partial(explorer.go_to, 0), role="chip", tip="Alt+Left goes back a step")]
        chips += [self._chip(depth, *pair) for depth, pair in enumerate(walk.steps())]
        self.show_steps(chips, len(situation.line), self._prompt(situation), self._choices(situation))
        self._draw_notes(situation, explorer.node)
        QTimer.singleShot(0, self, self._reveal)

    def _reveal(self) -> None:
        if self._explorer.walk and (current := self.chips[len(self._explorer.place.line) :]):
            self._line.ensureWidgetVisible(current[0])

    def _chip(self, depth: int, before: Situation, step: Step) -> QPushButton:
        explorer = self._explorer
        if isinstance(step, Action):
            text = f"{explorer.names.short[before.player]} {explorer.action_text(before, step).lower()}"
            return button(text, partial(explorer.go_to, depth + 1), role="chip", tip="Go to just after this")
        text = f"{str(Street(before.street + 1)).capitalize()} {card_text(step)}"
        chip = button(text, role="chip", tip="Go to this card. Click it again to deal another.")
        chip.setStyleSheet(f"color: {theme.suit_color(step & 3).name()}; font-weight: 600")
        if len(explorer.place.line) == depth + 1:
            chip.clicked.connect(lambda: self._pick_card(chip, before))
        else:
            chip.clicked.connect(lambda: explorer.go_to(depth + 1))
        return chip

    def _pick_card(self, anchor: QPushButton, before: Situation) -> None:
        anchor.setChecked(True)
        prompt, depth = f"Deal the {Street(before.street + 1)!s}", len(before.line)
        CardMenu(anchor, prompt, 1, before.board, lambda cards: self._explorer.change_card(depth, cards[0]))

    def _prompt(self, situation: Situation) -> QWidget:
        names = self._explorer.names
        if situation.phase is Phase.ACT:
            prompt = label(f"{names.short[situation.player]} to act ", "strong")
            return describe(prompt, "", names.explained(situation.player))
        if situation.phase is Phase.DEAL:
            return label(f"The {Street(situation.street + 1)!s} comes next ", "strong")
        ending = f"{names.short[situation.player]} folds" if situation.phase is Phase.FOLDED else "Showdown"
        return label(f"{ending}: the hand is over. Click a step above to go back.", "muted")

    def _choices(self, situation: Situation) -> list[QPushButton]:
        if situation.phase is Phase.DEAL:
            pick = button("Pick a card", lambda: self._pick_card(pick, situation), role="primary")
            return [
                pick,
                button("Any card", lambda: self._explorer.play(random.choice(cards_left(situation)))),
            ]
        node, choices = self._explorer.node, []
        for at, (action, color) in enumerate(
            zip(situation.actions, theme.action_colors(situation), strict=True)
        ):
            text = action_label(situation, action, self._explorer.unit, sized=False)
            tip = f"Below is how often the whole range does this, and with how many combos. Key: {at + 1}"
            if action.aggressive:
                text += f" ({pot_share(situation.spot, situation.betting, action.amount):.0%} pot)"
                tip = f"A raise's share is of the pot after calling. {tip}" if situation.to_call else tip
            if node and (decision := node.decision):
                count = float(decision.strategy[at] @ decision.reach[decision.player])
                text += f"\n{decision.frequency[at]:.1%} · {combos_text(count)}"
            choices.append(button(text, partial(self._explorer.play, action), tip=tip))
            choices[-1].setStyleSheet(fill_rules(color) + "QPushButton { padding: 2px 12px; }")
        return choices

    def _draw_notes(self, situation: Situation, node: Waypoint | None) -> None:
        unit = self._explorer.unit
        self.pot.setText(
            f"Pot {unit.text(situation.pot)} · {unit.text(situation.behind(situation.player))} behind"
        )
        accuracy = f"Accuracy {node.source.exploitability:.2g}% of the pot" if node else ""
        if node and node.milli_blinds is not None:
            accuracy += f" · {node.milli_blinds:,.0f} mbb"
        locks = len(situation.spot.locks)
        self.accuracy.setText(f"{locks} lock{'s' * (locks > 1)} · {accuracy}" if locks and node else accuracy)
        theme.set_role(self.accuracy, "warn" if locks else "caption")
        self.rare.setVisible(bool(node and not node.reliable))
        if node:
            often = f"1 in {1 / node.chance:,.0f}" if node.chance > 1e-6 else "almost never"
            self.rare.setText(f"Unreliable: reached {often}")
