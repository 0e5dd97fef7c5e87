"""Tables of numbers, which the page draws and the user saves as CSV."""

import csv
import io
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from trainer.analysis.advantage.breakdown import breakdown, hand_realisation, mix_ev
from trainer.analysis.advantage.figures import Figure
from trainer.analysis.advantage.responses import Response
from trainer.poker.actions import Player
from trainer.poker.cards import Floats, combo_text
from trainer.poker.draws import Draw, draws
from trainer.poker.hand_classes import HandClass, hand_classes
from trainer.solver.multiway.solution import MultiwayDecision
from trainer.solver.solution import Decision
from trainer.study.grading import AnyDecision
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
    numbers = {
        Column("Share", "share"): decision.share(player),
        Column("Equity", "share"): decision.equity[player],
        Column("Realisation", "share"): hand_realisation(decision, player),
        Column("Best EV"): decision.ev[player],
    }
    mixed = {Column("Mix EV"): mix_ev(decision)} if player is decision.player else {}
    return _hand_table(decision, player, numbers | mixed)


def three_way_hand_table(decision: MultiwayDecision) -> NumberTable:
    """Of the player to act."""
    numbers = decision.share(decision.player), decision.equity[decision.player]
    return _hand_table(decision, decision.player, dict(zip(shares("Share", "Equity"), numbers, strict=True)))


def _hand_table(decision: AnyDecision, player: int, numbers: Mapping[Column, Floats]) -> NumberTable:
    """Every hand of the starting range that the board leaves, the highest cards first."""
    columns, values = [Column("Weight"), *numbers], [decision.reach[player], *numbers.values()]
    if player == decision.player:
        columns += [*shares(*map(str, decision.actions)), *(Column(f"EV of {a}") for a in decision.actions)]
        values += [*decision.strategy, *decision.action_ev]
    board = decision.situation.board
    made, drawing, by_combo = hand_classes(board), draws(board), np.array(values).T.tolist()
    return NumberTable(
        (*(Column(name, "text") for name in ("Hand", "Class", "Draw")), *columns),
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
