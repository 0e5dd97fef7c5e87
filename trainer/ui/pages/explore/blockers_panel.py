"""Which of the opponent's strong and weak hands a chosen hand blocks."""

import numpy as np
from PySide6.QtGui import QColor

from trainer.analysis.advantage.blocking import VALUE_RULE, Blockers, blockers
from trainer.analysis.walk import Waypoint
from trainer.poker.betting import Phase
from trainer.poker.cards import COMBO_COUNT, Combo, combo_cards, combo_text
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO
from trainer.ui import theme
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.pages.explore.panel import NodePanel
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.ui.widgets.basics import column, describe, label, row
from trainer.ui.widgets.hand_grid import HandGrid, strategy_cells
from trainer.ui.widgets.legend import Key
from trainer.wording.advantage import blocked_text, blocker_names, blocker_sentence


class BlockersPanel(NodePanel):
    title = "Blockers"
    about = "Which of the opponent's strong and weak hands a hand makes impossible"

    def __init__(self, explorer: Explorer) -> None:
        super().__init__(explorer)
        self.combos, self.grid = (
            BarTable("What each combo blocks", roomy=True),
            HandGrid("The opposing hands that it blocks"),
        )
        self.sentence = label(role="strong", wrap=True)
        self.keys = [describe(Key(), "", VALUE_RULE) for _ in range(2)]
        self.lists = [label(role="muted", wrap=True) for _ in range(2)]
        words = column(self.keys[0], self.lists[0], self.keys[1], self.lists[1], spacing=3)
        self.set_body(column(self.sentence, (row((self.combos, 1), (self.grid, 1), spacing=12), 1), words))
        self.combos.chosen.connect(explorer.choose_hand)

    def show_node(self, node: Waypoint) -> None:
        explorer, hand, player = self.explorer, self.explorer.hand, self.explorer.view.player
        combos = [] if hand is None else explorer.combos_in(int(CELL_OF_COMBO[hand]))
        if hand is None or hand not in combos:
            self.say(
                "Choose a hand", "Click a hand in the grid to see which of the opponent’s hands it blocks."
            )
            return
        if not node.matchup.met:
            self.say("The solution never gets here", "One range is empty, so there is nothing to block.")
            return
        found = {combo: blockers(node.matchup, player, combo) for combo in combos}
        colors = QColor(theme.colors().bad), QColor(theme.colors().warn)
        at = node.situation
        has_bet = at.phase is Phase.ACT and at.player is player and at.to_call > 0
        kinds = blocker_names(has_bet)
        headings = [
            Heading(CELL_NAMES[CELL_OF_COMBO[hand]], 54),
            *(
                Heading(
                    f"Blocks\n{kind.split()[0]}",
                    0,
                    f"The share of their {kind} that it rules out. {VALUE_RULE}",
                )
                for kind in kinds
            ),
            Heading(f"Faces\n{kinds[0].split()[0]}", 0, f"The share of {kinds[0]} in what it leaves them"),
        ]
        if acting := node.decision is not None and node.decision.player is player:
            headings.append(Heading("Strategy", 76))
        held = node.in_range(player)
        rows = [
            BarRow(combo, self._entries(node, combo, found[combo], acting), faint=not held[combo])
            for combo in combos
        ]
        self.combos.show_rows(headings, rows, hand)
        self.sentence.setText(
            blocker_sentence(hand, found[hand], explorer.names.words[player.other], has_bet)
        )
        members = np.zeros((2, COMBO_COUNT))
        for side, (kind, part) in enumerate(zip(kinds, (found[hand].value, found[hand].bluffs), strict=True)):
            text = f"It blocks {part.share:.1%} of their {kind}; the average hand blocks {part.usual:.1%}"
            self.keys[side].set_key(colors[side], text)
            self.lists[side].setText(blocked_text(part))
            members[side, list(part.combos)] = 1
        reach = node.matchup.reach[player.other] * members.any(axis=0)
        self.grid.set_cells(strategy_cells(members, reach, colors, node.situation.board))

    @staticmethod
    def _entries(node: Waypoint, combo: Combo, found: Blockers, acting: bool) -> list[BarCell]:
        entries = [BarCell(combo_text(combo), cards=combo_cards(combo))]
        entries += [BarCell(f"{part.share:.1%}") for part in (found.value, found.bluffs)]
        entries.append(BarCell("–" if found.strong is None else f"{found.strong:.1%}"))
        if acting:
            colors = theme.action_colors(node.situation)
            entries.append(BarCell(bar=list(zip(colors, node.source.strategy[:, combo], strict=True))))
        return entries
