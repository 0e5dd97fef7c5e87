"""Writes resources/three-way/scenarios.toml. Run `bluffcatcher library --rebuild` for each one afterwards.

The user's range is that of the shipped charts, and the others are the default pool's.
"""

import json
from typing import NamedTuple

import numpy as np

from trainer.formats.range_text import format_range
from trainer.paths import RESOURCES
from trainer.poker.actions import CALL, CHECK, FOLD, Action, Move
from trainer.poker.cards import Floats
from trainer.poker.played.hand import Round, Seated
from trainer.poker.played.moment import Moment, moments
from trainer.poker.ranges import CELL_OF_COMBO, Range
from trainer.poker.seats import Seat
from trainer.pool.ranges import RangeTracker
from trainer.pool.shipped import DEFAULT_POOL, shipped_pools
from trainer.strategies.preflop.chart_keys import Style
from trainer.strategies.preflop.chart_strategy import ChartStrategy, range_after
from trainer.strategies.preflop.charts import shipped_charts
from trainer.strategies.preflop.games import CashGame, shipped_games
from trainer.strategies.preflop.pots import usual_raise
from trainer.strategies.preflop.scenarios import likely_hands

STEP = 0.05  # of a weight
HEAD = """# Three players who see a flop, in the commonest ways. Written by packaging/three_way_scenarios.py.
# Each `spot` is a spot file without its board. A pack keeps its own copy of its scenario.
version = 1
"""
SPOT = """chip = 1
big_blind = 2
rake = { rate = "10%", cap = 6 }
force_allin = "20%"
lookahead = "lean"
donk = false
"""


class Pot(NamedTuple):
    """A way to the flop."""

    id: str
    title: str
    seats: tuple[Seat, ...]
    user: Seat
    raiser: Seat | None


POTS = (
    Pot(
        "three-way-raised", "You raise in the cutoff, and the button and big blind call",
        (Seat.BB, Seat.CO, Seat.BTN), Seat.CO, Seat.CO,
    ),
    Pot(
        "three-way-limped", "The button and small blind limp, and you check in the big blind",
        (Seat.SB, Seat.BB, Seat.BTN), Seat.BB, None,
    ),
    Pot(
        "three-way-over-limper", "You raise a limper on the button, and the big blind calls too",
        (Seat.BB, Seat.CO, Seat.BTN), Seat.BTN, Seat.BTN,
    ),
)  # fmt: skip


def played(game: CashGame, pot: Pot) -> Moment:
    (now,) = moments(game.new_hand([Seated("", game.stack)] * game.players))
    while (table := now.table).round is Round.PREFLOP:
        seat = now.hand.seats[table.actor]
        if seat is pot.raiser:
            now = now.play(Action(Move.RAISE, usual_raise(now, game.open_size, game.chip)))
        else:
            now = now.play(FOLD if seat not in pot.seats else CALL if Move.CALL in table.moves else CHECK)
    return now


def tidied(reach: Floats) -> Range:
    means = (np.bincount(CELL_OF_COMBO, reach) / np.bincount(CELL_OF_COMBO))[CELL_OF_COMBO]
    kept = likely_hands(Range(means / means.max())).weights > 0
    return Range((np.round(means / means.max() / STEP).clip(min=1) * STEP * kept).round(2))


def scenario_text(game: CashGame, pot: Pot) -> str:
    hand, table = played(game, pot)
    tracker = RangeTracker(hand, shipped_pools()[DEFAULT_POOL])
    charts = ChartStrategy(shipped_charts(), Style.LIVE, hand.seats)
    about = {"id": pot.id, "title": pot.title, "game": game.name, "user": str(pot.user)}
    lines = ["", "[[scenario]]", *(f"{key} = {json.dumps(value)}" for key, value in about.items())]
    lines += ["", "[scenario.spot]", f"pot = {table.pot:g}"]
    lines += [f'raiser = "{pot.raiser!s}"'] if pot.raiser is not None else []
    sizes = 'bet = ["67%"], ' if pot.raiser is None else ""  # a third of a limped pot is the least bet
    lines.append(f"{SPOT}flop = {{ {sizes}max_raises = 1 }}\n")
    for player in table.left:
        seat = hand.seats[player]
        hands = range_after(charts, hand, player).hands if seat is pot.user else tidied(tracker.reach(player))
        lines += ["[[scenario.spot.player]]", f'name = "{seat!s}"', f"stack = {table.behind[player]:g}"]
        lines += [f'range = "{format_range(hands)}"', ""]
    return "\n".join(lines)


if __name__ == "__main__":
    text = HEAD + "".join(scenario_text(shipped_games()[0], pot) for pot in POTS)
    (RESOURCES / "three-way" / "scenarios.toml").write_text(text, "utf-8")
