"""The range by hand class and by draw, and the numbers of each combo in one cell."""

import math
from dataclasses import replace

import numpy as np
from PySide6.QtGui import QResizeEvent

from trainer.analysis.advantage.breakdown import RangePart, breakdown, hand_realisation, mix_ev
from trainer.analysis.walk import Waypoint
from trainer.poker.cards import Combo, combo_cards, combo_text
from trainer.poker.draws import Draw
from trainer.poker.hand_classes import HandClass
from trainer.poker.hand_groups import describe_hand
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO
from trainer.solver.solution import Decision
from trainer.study.explore.hand_filter import combos_text, count_text
from trainer.study.explore.tables import NumberTable, class_table, hand_table
from trainer.ui import theme
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.pages.explore.hand_reason import HandReason
from trainer.ui.pages.explore.panel import NodePanel
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.ui.widgets.basics import column, row
from trainer.wording.actions import action_label

_SHARE = Heading("Combos", 86, "How many combos these hands are, and how much of the range")
_BEST = "The EV of the combo's best action, which its grade is measured from"
_MIX = "The EVs of its actions, weighted by how often the solution takes each"
_MORE = Heading("Equity", 56), Heading("Best EV", 62, _BEST)
_WIDE = 900  # pixels, from which the classes have room for their equity and EV
_ACTION = "How often the combo takes this action, and its EV if it does"


class HandsPanel(NodePanel):
    title = "Hands"
    about = "The range by hand class and by draw, and each combo's numbers"

    def __init__(self, explorer: Explorer) -> None:
        super().__init__(explorer)
        self.classes, self.draws = (BarTable(name, 17, roomy=True) for name in ("Hand classes", "Draws"))
        self.combos = BarTable("The combos of one hand", 17, roomy=True)
        self._cell, self._wide = -1, False
        self.reason = HandReason(explorer)
        self.set_body(column((row(self.classes, self.draws), 6), self.reason, (self.combos, 5)))
        self.classes.chosen.connect(explorer.toggle_filter)
        self.draws.chosen.connect(explorer.toggle_filter)
        self.combos.chosen.connect(explorer.choose_hand)
        explorer.pointed.connect(self._point)

    def show_node(self, node: Waypoint) -> None:
        explorer, decision = self.explorer, node.decision
        if decision is None:
            self.say(
                "Nobody is to act", "The grid shows the ranges that get here, and Advantage compares them."
            )
            return
        player, chosen = explorer.view.player, explorer.filter
        self.reason.explain(decision)
        last = Heading("Strategy" if player is decision.player else "Equity")
        for table, kinds, name, others in (
            (self.classes, HandClass, "Made hand", replace(chosen, classes=frozenset())),
            (self.draws, Draw, "Draw", replace(chosen, draws=frozenset())),
        ):
            parts = breakdown(decision, player, kinds, others.weights(node, player))
            table.show_rows(
                [Heading(name, 136), _SHARE, *(_MORE if self._wide else ()), last],
                [self._part_row(decision, p) for p in parts],
            )
        self.draws.setVisible(len(node.situation.board) < 5)
        if explorer.hand is not None:
            self._cell = int(CELL_OF_COMBO[explorer.hand])
        elif self._cell < 0 or not explorer.combos_in(self._cell):
            self._cell = int(np.bincount(CELL_OF_COMBO, node.matchup.reach[player]).argmax())
        self._show_combos(node, decision)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._wide != (self.width() >= _WIDE):
            self._wide = not self._wide
            self.refresh()

    def tables(self) -> dict[str, NumberTable]:
        node, player = self.explorer.node, self.explorer.view.player
        if node is None or (decision := node.decision) is None:
            return {}
        return {"hands": hand_table(decision, player), "hand classes": class_table(decision, player)}

    def _part_row(self, decision: Decision, part: RangePart) -> BarRow:
        explorer, situation = self.explorer, decision.situation
        tip = [
            f"{part.kind.label}: {combos_text(part.combos)}, {part.share:.1%} of the range",
            f"Equity {part.equity:.1%}, best EV {explorer.unit.text(part.ev)}",
        ]
        taken = zip(decision.actions, part.strategy, strict=False)
        tip += [f"{explorer.action_text(situation, action)}: {share:.1%}" for action, share in taken]
        if part.strategy:
            bar = BarCell(bar=list(zip(theme.action_colors(situation), part.strategy, strict=True)))
        else:
            bar = BarCell(f"{part.equity:.0%}", [(theme.player_color(explorer.view.player), part.equity)])
        entries = [BarCell(part.kind.label), BarCell(f"{count_text(part.combos)} · {part.share:.0%}"), bar]
        if self._wide:
            entries[2:2] = BarCell(f"{part.equity:.1%}"), BarCell(f"{explorer.unit.number(part.ev):z.2f}")
        chosen = explorer.filter.classes if isinstance(part.kind, HandClass) else explorer.filter.draws
        tip.append("Click to add these hands to the filter, or to take them out of it.")
        return BarRow(part.kind, entries, "\n".join(tip), faint=bool(chosen) and part.kind not in chosen)

    def _show_combos(self, node: Waypoint, decision: Decision) -> None:
        explorer, player = self.explorer, self.explorer.view.player
        actions = decision.actions if player is decision.player else ()
        width = 0 if self.width() > 330 + 88 * len(actions) else 96
        headings = [
            Heading(
                CELL_NAMES[self._cell], 54, "Point at the grid for another hand; click it to keep one here"
            ),
            Heading("Weight", 54, "How much of this combo is still in the range"),
            Heading("Equity", 52),
            Heading("Best EV", 58, _BEST),
            *([Heading("Mix EV", 54, _MIX)] if actions else []),
            Heading("Real.", 44, "Equity realisation"),
            *(
                Heading(action_label(node.situation, action, explorer.unit, sized=False), width, _ACTION)
                for action in actions
            ),
            *([] if actions else [Heading("Holds")]),
        ]
        held = node.in_range(player) & (explorer.filter.weights(node, player) > 0)
        realised, mixed = hand_realisation(decision, player), mix_ev(decision)
        rows = [
            BarRow(
                combo,
                self._entries(decision, combo, realised[combo], mixed[combo]),
                self._tip(node, combo),
                not held[combo],
            )
            for combo in explorer.combos_in(self._cell)
        ]
        self.combos.show_rows(headings, rows, explorer.hand)

    def _entries(self, decision: Decision, combo: Combo, realised: float, mixed: float) -> list[BarCell]:
        def bare(amount: float) -> str:
            shown = self.explorer.unit.number(amount)
            return f"{shown:z.{2 if abs(shown) < 100 else 1 if abs(shown) < 1000 else 0}f}"

        player = self.explorer.view.player
        entries = [
            BarCell(combo_text(combo), cards=combo_cards(combo)),
            BarCell(f"{decision.reach[player, combo]:.0%}"),
            BarCell(f"{decision.equity[player, combo]:.1%}"),
            BarCell(bare(decision.ev[player, combo])),
            *([BarCell(bare(mixed))] if player is decision.player else []),
            BarCell("–" if math.isnan(realised) else f"{realised:z.0%}"),
        ]
        if player is not decision.player:
            return [*entries, BarCell(describe_hand(decision.situation.board, combo))]
        colors, shares = theme.action_colors(decision.situation), decision.strategy[:, combo]
        for color, share, ev in zip(colors, shares, decision.action_ev[:, combo], strict=True):
            entries.append(BarCell(f"{share:.0%} · {bare(ev)}", [(color, share)]))
        return entries

    @staticmethod
    def _tip(node: Waypoint, combo: Combo) -> str:
        return f"{combo_text(combo)} has {describe_hand(node.situation.board, combo)}"

    def _point(self, cell: int) -> None:
        node, hand = self.explorer.node, self.explorer.hand
        if cell < 0 and hand is not None:
            cell = int(CELL_OF_COMBO[hand])
        if self.isVisible() and node and node.decision and cell >= 0 and self.explorer.combos_in(cell):
            self._cell = cell
            self._show_combos(node, node.decision)
