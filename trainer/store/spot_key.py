"""The key that says which spot a saved solution belongs to.

It is a stored format: packs, the cache and profiles all hold keys. So every name and every value that
is left out is written here, and none is read from the records. A setting that is added later must
leave no mark while it has the value that earlier spots had.
"""

import hashlib
import json
import math
from dataclasses import replace
from typing import Any

from trainer.poker import betting
from trainer.poker.actions import Action, Player, Step, Street, line_text
from trainer.poker.cards import SUIT_MAPS, SuitMap, map_card
from trainer.poker.ranges import Range
from trainer.poker.spot import Lock, Sizes, Spot, StreetRules

Marks = dict[str, Any]


def spot_key(spot: Spot) -> str:
    """A hash of all that defines the solve."""
    locks = sorted(spot.locks, key=lambda lock: line_text(lock.line))
    marks = _marks(
        board=(sorted(map(float, spot.board)), None),
        pot=(spot.pot, None),
        stack=(spot.stack, None),
        oop=(_range(spot.range_of(Player.OOP)), None),
        ip=(_range(spot.range_of(Player.IP)), None),
        chip=(spot.chip, 0.01),
        halves=(spot.halves, "up"),
        big_blind=(spot.big_blind, None),
        rake=(_marks(rate=(spot.rake.rate, 0), cap=(spot.rake.cap, math.inf)), {}),
        force_allin=(spot.force_allin, 0),
        allin_behind=(spot.allin_behind, 0),
        donk=(spot.donk, True),
        lookahead=(spot.lookahead, "lean"),
        flop=(_rules(spot.rules(Street.FLOP)), {"max_raises": 2}),
        turn=(_rules(spot.rules(Street.TURN)), {"max_raises": 2}),
        river=(_rules(spot.rules(Street.RIVER)), {"max_raises": 2}),
        locks=([_lock(lock) for lock in locks], []),
        edits=([[list(map(_step, edit.line)), _sizes(edit.sizes)] for edit in spot.edits], []),
        aggressor=(spot.aggressor, None),
        # The menus that a spot takes without naming them.
        study_bets=([str(size) for size in betting.STUDY_BETS], ["33%", "67%"]),
        study_raises=([str(size) for size in betting.STUDY_RAISES], ["3x"]),
        study_all_in_spr=(betting.STUDY_ALL_IN_SPR, 2),
        lean_bet=(betting.LEAN_BET, 0.67),
    )
    return hashlib.sha256(json.dumps(marks, sort_keys=True).encode()).hexdigest()[:32]


def canonical(spot: Spot) -> tuple[Spot, SuitMap]:
    """The one spot that stands for all its changes of suits and orders of the board, and the way there."""
    boards = {each: sorted((map_card(card, each) for card in spot.board), reverse=True) for each in SUIT_MAPS}
    highest = max(boards.values())
    candidates = [
        (replace(spot.with_suits(each), board=tuple(board)), each)
        for each, board in boards.items()
        if board == highest
    ]
    return candidates[0] if len(candidates) == 1 else min(candidates, key=lambda pair: spot_key(pair[0]))


def _marks(**settings: tuple[object, object]) -> Marks:
    """Each setting is its value, and the value at which it leaves no mark. Every number is a float."""
    return {
        name: float(value) if isinstance(value, int | float) else value
        for name, (value, unmarked) in settings.items()
        if value != unmarked
    }


def _range(hands: Range) -> str:
    return hashlib.sha256(hands.weights.astype("<f8").tobytes()).hexdigest()


def _rules(rules: StreetRules) -> Marks:
    return _marks(
        oop=(_sizes(rules.oop), None),
        ip=(_sizes(rules.ip), None),
        raises=(_sizes(rules.raises), None),
        max_raises=(rules.max_raises, None),
        donk=(_sizes(rules.donk), None),
        oop_raises=(_sizes(rules.oop_raises), None),
        ip_raises=(_sizes(rules.ip_raises), None),
        oop_max_raises=(rules.oop_max_raises, None),
        ip_max_raises=(rules.ip_max_raises, None),
        ip_3bet=(rules.ip_3bet, True),
    )


def _sizes(sizes: Sizes | None) -> list[Marks] | None:
    if sizes is None:
        return None
    return [_marks(unit=(size.unit, None), value=(size.value, 0), limit=(size.limit, None)) for size in sizes]


def _lock(lock: Lock) -> Marks:
    return _marks(
        line=([_step(step) for step in lock.line], None),
        strategy=([[_step(action), _range(hands)] for action, hands in lock.strategy], None),
        never=([[_step(action), _range(hands)] for action, hands in lock.never], []),
    )


def _step(step: Step) -> Marks | float:
    return (
        _marks(move=(step.move, None), amount=(step.amount, 0)) if isinstance(step, Action) else float(step)
    )
