"""Turns rules into probabilities, for all the boards of a street at once. Importing it loads the solver."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Street
from trainer.poker.spot import Spot
from trainer.solver.choices import FREE, Choice, Policy
from trainer.strategies.rule_tables.hand_kinds import KINDS, Codes, codes_on
from trainer.strategies.rule_tables.rules import ActionMenu, Chances, RuleTable


class _Sorter:
    """The codes of one player's hands in one game, worked out once for each street."""

    def __init__(self) -> None:
        self._codes: dict[Street, Codes] = {}

    def __call__(self, choice: Choice) -> Codes:
        if choice.at.street not in self._codes:
            pairs = zip(choice.boards.tolist(), choice.combos, strict=True)
            self._codes[choice.at.street] = np.array([codes_on(tuple(board))[own] for board, own in pairs])
        return self._codes[choice.at.street]


def shifting(opponent: RuleTable, spot: Spot) -> Policy:
    """The player type: the solved strategy, shifted."""
    sort = _Sorter()

    def policy(choice: Choice) -> Chances | None:
        if not any(rule.fits(spot, choice.at) for rule in opponent.rules):
            return None
        return opponent.shift(spot, choice.at, choice.actions, sort(choice), choice.strategy.copy())

    return policy


class Following:
    """A simple strategy, for one player in one spot. `used` gathers the rules that have decided a hand."""

    def __init__(self, table: RuleTable, spot: Spot) -> None:
        self.labels = tuple(map(str, table.rules))
        self.used: set[int] = set()
        self._rules, self._spot, self._sort = table.rules, spot, _Sorter()

    def policy(self, freed: Collection[int] = ()) -> Policy:
        """The hands that a freed rule would decide are left open; they do not fall to a later rule."""
        return lambda choice: self._fixed(choice, freed)

    def _fixed(self, choice: Choice, freed: Collection[int]) -> Chances | None:
        fitting = [(at, rule) for at, rule in enumerate(self._rules) if rule.fits(self._spot, choice.at)]
        if not fitting:
            return None
        codes, count = self._sort(choice), len(choice.actions)
        unsettled = np.bincount(codes[choice.combos >= 0], minlength=256) > 0
        by_code = np.full((count, len(unsettled)), FREE, np.float32)
        for at, rule in fitting:
            decided = np.flatnonzero(KINDS[rule.hands] & unsettled[: len(KINDS[rule.hands])])
            unsettled[decided] = False
            if len(decided):
                self.used.add(at)
            if at not in freed:
                by_code[:, decided] = np.eye(count)[
                    rule.act.place_in(choice.actions, self._spot, choice.at), :, None
                ]
        return by_code[:, codes].transpose(1, 0, 2)


class Painting:
    """One action for each of some sets of hands, at one decision of a spot's first street."""

    def __init__(self, spot: Spot, line: ActionMenu, rows: dict[str, tuple[NDArray[np.bool_], int]]) -> None:
        self.labels, self.used = tuple(rows), set(range(len(rows)))
        self._place, self._rows = (spot.street, line), tuple(rows.values())

    def policy(self, freed: Collection[int] = ()) -> Policy:
        def fixed(choice: Choice) -> Chances | None:
            if (choice.at.street, choice.line) != self._place:
                return None
            table = np.full(choice.strategy.shape, FREE, np.float32)
            for at, (members, action) in enumerate(self._rows):
                if at not in freed:
                    table[0][:, members[choice.combos[0]]] = np.eye(len(choice.actions))[action, :, None]
            return table

        return fixed
