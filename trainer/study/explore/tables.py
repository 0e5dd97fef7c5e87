"""Tables of numbers, which the page draws and the user saves as CSV."""

import csv
import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from trainer.analysis.advantage.breakdown import breakdown, hand_realisation, mix_ev
from trainer.analysis.advantage.figures import Figure
from trainer.analysis.advantage.responses import Response
from trainer.poker.actions import Player
from trainer.poker.cards import combo_text
from trainer.poker.draws import Draw, draws
from trainer.poker.hand_classes import HandClass, hand_classes
from trainer.solver.solution import Decision
from trainer.wording.advantage import SEATS

Value = str | float | None


class Column(NamedTuple):
    """A share is stored from 0 to 1, and is shown and saved in percent."""

    name: str
    kind: Literal["text", "share", "count", "number"] = "number"


@dataclass(frozen=True, slots=True)
class NumberTable:
    columns: tuple[Column, ...]
    rows: tuple[tuple[Value, ...], ...]

    def as_csv(self) -> str:
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(f"{name} (%)" if kind == "share" else name for name, kind in self.columns)
        writer.writerows(map(_saved, row, self.columns) for row in self.rows)
        return text.getvalue()


def _saved(value: Value, column: Column) -> str:
    if isinstance(value, str):
        return value
    if value is None or math.isnan(value):
        return ""
    return f"{round(value * (100 if column.kind == 'share' else 1), 4) + 0.0:.12g}"


def shares(*names: str) -> tuple[Column, ...]:
    return tuple(Column(name, "share") for name in names)


def hand_table(decision: Decision, player: Player) -> NumberTable:
    """Every hand of the starting range that the board leaves, the highest cards first."""
    board, actions = decision.situation.board, decision.actions if player is decision.player else ()
    numbers = [decision.reach[player], decision.share(player), decision.equity[player]]
    numbers += [hand_realisation(decision, player), decision.ev[player]]
    if actions:
        numbers += [mix_ev(decision), *decision.strategy, *decision.action_ev]
    made, drawing, by_combo = hand_classes(board), draws(board), np.array(numbers).T.tolist()
    return NumberTable(
        (
            *(Column(name, "text") for name in ("Hand", "Class", "Draw")),
            Column("Weight"),
            *shares("Share", "Equity", "Realisation"),
            Column("Best EV"),
            *([Column("Mix EV")] if actions else []),
            *shares(*map(str, actions)),
            *(Column(f"EV of {action}") for action in actions),
        ),
        tuple(
            (combo_text(combo), HandClass(made[combo]).label, Draw(drawing[combo]).label, *by_combo[combo])
            for combo in np.flatnonzero(decision.held[player])[::-1].tolist()
        ),
    )


def class_table(decision: Decision, player: Player) -> NumberTable:
    actions = decision.actions if player is decision.player else ()
    parts = [*breakdown(decision, player, HandClass), *breakdown(decision, player, Draw)]
    return NumberTable(
        (
            Column("Class or draw", "text"),
            Column("Combos"),
            *shares("Share", "Equity"),
            Column("Best EV"),
            *shares(*map(str, actions)),
        ),
        tuple(
            (part.kind.label, part.combos, part.share, part.equity, part.ev, *part.strategy) for part in parts
        ),
    )


def figure_table(figures: Sequence[Figure]) -> NumberTable:
    def row(figure: Figure) -> tuple[Value, ...]:
        if figure.kind == "chips":
            return figure.name, *figure.values
        return f"{figure.name} (%)", *(None if value is None else 100 * value for value in figure.values)

    return NumberTable((Column("Figure", "text"), *map(Column, SEATS)), tuple(map(row, figures)))


def response_table(responses: Sequence[Response]) -> NumberTable:
    def row(each: Response) -> tuple[Value, ...]:
        answers = (float(each.share @ part) for part in (each.folds, each.calls, each.raises))
        return (
            str(each.action),
            each.size,
            each.minimum_defence,
            each.defence,
            each.indifferent_share,
            *answers,
        )

    names = "Size", "Minimum defence", "Defence", "Indifferent", "Fold", "Call", "Raise"
    return NumberTable((Column("Bet", "text"), *shares(*names)), tuple(map(row, responses)))
