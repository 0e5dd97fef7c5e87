"""What each bet size does to the opposing range."""

import numpy as np
from PySide6.QtGui import QColor

from trainer.analysis.advantage.responses import INDIFFERENCE_RULE, Reaction, Response, response_of
from trainer.analysis.walk import Waypoint, bet_lines
from trainer.poker.actions import Action, Line, Move
from trainer.poker.situation import situation_at
from trainer.solver.solution import Decision
from trainer.study.explore.tables import NumberTable, response_table
from trainer.ui import theme
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.pages.explore.panel import NodePanel
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.ui.widgets.basics import column, describe, label, row
from trainer.ui.widgets.glossary import TermLabel
from trainer.ui.widgets.hand_grid import HandGrid, strategy_cells
from trainer.ui.widgets.legend import Key
from trainer.wording.advantage import classes_text, defence_sentence

_HEADINGS = (
    Heading("Bet"),
    Heading("Size", 52, "The chips to call, as a share of the pot"),
    Heading("Minimum", 70, "The minimum defence frequency: fold more, and a bluff with any two cards gains"),
    Heading("Defends", 66, "How often the solver really calls or raises"),
    Heading("Indifferent", 80, INDIFFERENCE_RULE),
    Heading("Fold, call, raise", 150),
)


class BetsPanel(NodePanel):
    title = "Bets"
    about = "Which opposing hands call, fold or are made indifferent by each size"

    def __init__(self, explorer: Explorer) -> None:
        super().__init__(explorer)
        self.sizes, self.grid = BarTable("Bet sizes", 24), HandGrid("How each opposing hand answers")
        self.sentence = TermLabel()
        self.keys = {reaction: Key() for reaction in Reaction}
        self.parts = {reaction: label(role="muted", wrap=True) for reaction in Reaction}
        describe(self.keys[Reaction.INDIFFERENT], "", INDIFFERENCE_RULE)
        words = column(spacing=4)
        for reaction in Reaction:
            words.addWidget(self.keys[reaction])
            words.addWidget(self.parts[reaction])
            words.addSpacing(8)
        words.addStretch(1)
        self.set_body(column(self.sizes, self.sentence, (row((self.grid, 3), (words, 2), spacing=14), 1)))
        self._replies: dict[Line, tuple[Decision, Response]] = {}
        self._chosen: Line = ()
        self.sizes.chosen.connect(self._show_reply)

    def show_node(self, node: Waypoint) -> None:
        replies = filter(None, map(self.explorer.ready, bet_lines(node.situation)))
        self._replies = {reply.situation.line: (reply, response_of(reply)) for reply in replies}
        if not self._replies:
            self.say("No bet here", "Go to a decision where a player may bet, or faces a bet.")
            return
        self.sizes.setFixedHeight(36 + 24 * min(len(self._replies), 6))
        self._show_reply(self._chosen if self._chosen in self._replies else next(iter(self._replies)))

    def tables(self) -> dict[str, NumberTable]:
        return (
            {"bet sizes": response_table([pair[1] for pair in self._replies.values()])}
            if self._replies
            else {}
        )

    def _show_reply(self, line: Line) -> None:
        self._chosen, (reply, response) = line, self._replies[line]
        self.sizes.show_rows(_HEADINGS, [self._row(*pair) for pair in self._replies.values()], line)
        warning = (
            "" if reply.reliable else " The solver almost never makes this bet, so the answer is unreliable."
        )
        self.sentence.set_text(defence_sentence(response, self.explorer.names.words[reply.player]) + warning)
        colors = theme.move_color(Move.CALL), QColor(theme.colors().accent), theme.move_color(Move.FOLD)
        for (reaction, weights), color in zip(response.parts.items(), colors, strict=True):
            self.keys[reaction].set_key(color, f"{reaction.value}: {weights.sum():.0%}")
            self.parts[reaction].setText(classes_text(response.board, weights) or "No hands.")
        members = np.sign(list(response.parts.values()))
        reach = reply.reach[reply.player] * members.any(axis=0)
        self.grid.set_cells(strategy_cells(members, reach, colors, response.board))

    def _row(self, reply: Decision, response: Response) -> BarRow:
        explorer, line = self.explorer, reply.situation.line
        action: Action = response.action
        before = situation_at(reply.situation.spot, line[:-1])
        entries = [
            BarCell(f"{explorer.names.short[before.player]} {explorer.action_text(before, action).lower()}"),
            *(
                BarCell(f"{share:.0%}")
                for share in (
                    response.size,
                    response.minimum_defence,
                    response.defence,
                    response.indifferent_share,
                )
            ),
            BarCell(bar=list(zip(theme.action_colors(reply.situation), reply.frequency, strict=True))),
        ]
        return BarRow(line, entries, "Click to see which hands do what", faint=not reply.reliable)
