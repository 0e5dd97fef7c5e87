"""How the player to act plays each class of hand and each combo, and why."""

import numpy as np
from PySide6.QtWidgets import QWidget

from trainer.analysis.advantage.breakdown import LEAST_SHARE
from trainer.poker.cards import Combo, combo_cards, combo_text
from trainer.poker.hand_classes import HandClass, hand_classes
from trainer.poker.ranges import CELL_COMBOS, CELL_NAMES, CELL_OF_COMBO
from trainer.solver.multiway.solution import MultiwayDecision
from trainer.study.feedback import Feedback
from trainer.study.multiway.feedback import multiway_feedback
from trainer.study.multiway.grading import MultiwayQuestion
from trainer.ui import theme
from trainer.ui.pages.explore.multiway.walker import Walker
from trainer.ui.tasks import Latest
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.ui.widgets.basics import column, holding, label, row, scrolling
from trainer.ui.widgets.glossary import TermLabel
from trainer.wording.actions import action_label

_ACTION = "How often the combo takes this action, and its EV if it does"


class ChoicesPanel(QWidget):
    def __init__(self, walker: Walker) -> None:
        super().__init__()
        self._walker, self._explaining = walker, Latest(walker.context.tasks, self)
        self.classes = BarTable("Hand classes", 17, roomy=True)
        self.combos = BarTable("The combos of one hand", 17, roomy=True)
        self.thought, self.because = label(role="strong", wrap=True), TermLabel()
        why = scrolling(holding(column(self.thought, self.because, None, spacing=3)))
        self.setLayout(row((self.classes, 1), (self.combos, 1), (why, 1), spacing=12))
        self.combos.chosen.connect(walker.choose_hand)
        walker.hand_changed.connect(self.draw)

    def draw(self) -> None:
        walker = self._walker
        self._explaining.cancel()
        if not (walker.place and (stop := walker.stop) and (decision := stop.decision)):
            return
        share, hand, unit = decision.share(decision.player), walker.place.hand, walker.unit
        hand = hand if hand is not None and decision.held[decision.player, hand] else None
        self._draw_classes(decision)
        heaviest = np.bincount(CELL_OF_COMBO, share).argmax()
        self._draw_combos(decision, int(heaviest if hand is None else CELL_OF_COMBO[hand]), hand)
        self.thought.setText("")
        self.because.set_text(
            f"Click one of {decision.situation.name}’s hands to see why it plays as it does."
        )
        if hand is not None and len(decision.actions) > 1 and decision.reliable:
            question = MultiwayQuestion(decision, stop.street, hand)
            self._explaining.run(lambda _: multiway_feedback(question, unit=unit), self._explain, light=True)

    def _explain(self, feedback: Feedback) -> None:
        self.thought.setText(f"{combo_text(feedback.hand or 0)}: {feedback.thought}")
        self.because.set_text(" ".join(feedback.because))

    def _draw_classes(self, decision: MultiwayDecision) -> None:
        at, share, rows = decision.situation, decision.share(decision.player), []
        for kind in HandClass:
            weights = share * (hand_classes(at.board) == kind)
            if (total := weights.sum()) >= LEAST_SHARE:
                bar = list(zip(theme.action_colors(at), decision.strategy @ weights / total, strict=True))
                rows.append(BarRow(kind, [BarCell(kind.label), BarCell(f"{total:.0%}"), BarCell(bar=bar)]))
        self.classes.show_rows(
            [Heading(f"{at.name} holds", 136), Heading("Share", 48), Heading("Strategy")], rows
        )

    def _draw_combos(self, decision: MultiwayDecision, cell: int, marked: Combo | None) -> None:
        at, player, unit, rows = decision.situation, decision.player, self._walker.unit, []
        for combo in (combo for combo in CELL_COMBOS[cell][::-1].tolist() if decision.held[player, combo]):
            mix = zip(
                theme.action_colors(at),
                decision.strategy[:, combo],
                decision.action_ev[:, combo],
                strict=True,
            )
            entries = [
                BarCell(combo_text(combo), cards=combo_cards(combo)),
                BarCell(f"{decision.equity[player, combo]:.0%}"),
                *(
                    BarCell(f"{often:.0%} · {unit.number(ev):z.1f}", [(color, often)])
                    for color, often, ev in mix
                ),
            ]
            rows.append(BarRow(combo, entries))
        actions = (Heading(action_label(at, action, unit, sized=False), tip=_ACTION) for action in at.actions)
        self.combos.show_rows([Heading(CELL_NAMES[cell], 56), Heading("Equity", 52), *actions], rows, marked)
