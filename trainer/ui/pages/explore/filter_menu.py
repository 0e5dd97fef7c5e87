"""The menu that narrows the range by hand class, draw, suit and action."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from trainer.analysis.advantage.breakdown import class_shares
from trainer.poker.draws import Draw, draws
from trainer.study.explore.hand_filter import SUIT_COUNTS, Condition
from trainer.ui.pages.explore.explorer import Explorer


class FilterMenu(QMenu):
    def __init__(self, explorer: Explorer, parent: QWidget) -> None:
        super().__init__(parent)
        self._explorer = explorer
        self.kinds = {name: self.addMenu(name) for name in ("Made hand", "Draw", "Suit", "Action")}
        self.aboutToShow.connect(self._offer)

    def _offer(self) -> None:
        """Only what the range holds."""
        explorer, node = self._explorer, self._explorer.node
        if node is None:
            return
        at, player = node.situation, explorer.view.player
        held = node.in_range(player)
        classes = sorted(kind for kind, _ in class_shares(at.board, held.astype(float))) if held.any() else []
        drawing = (
            [kind for kind in Draw if (draws(at.board)[held] == kind).any()] if len(at.board) < 5 else []
        )
        self._fill("Made hand", [(kind, kind.label) for kind in classes])
        self._fill("Draw", [(kind, kind.label) for kind in drawing])
        self._fill("Suit", [(each, each.label) for each in SUIT_COUNTS])
        actions = at.actions if at.player is player else ()
        self._fill("Action", [(action, explorer.action_text(at, action)) for action in actions])

    def _fill(self, name: str, conditions: list[tuple[Condition, str]]) -> None:
        menu = self.kinds[name]
        menu.clear()
        menu.setEnabled(bool(conditions))
        for condition, text in conditions:
            entry = menu.addAction(text, partial(self._explorer.toggle_filter, condition))
            entry.setCheckable(True)
            entry.setChecked(self._explorer.filter.holds(condition))
