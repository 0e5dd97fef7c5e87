"""Tables of rules, from a kind of hand and a situation to an action.

A simple strategy and a player type are both such a table. The enums' values are stored, and shown.
"""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from trainer.formats.text import quoted
from trainer.poker.actions import CALL, Action, Move, Player, Street
from trainer.poker.betting import Betting, pot_share
from trainer.poker.errors import InputError
from trainer.poker.spot import Spot
from trainer.strategies.rule_tables.hand_kinds import ANY_HAND, KINDS, Codes

ActionMenu = tuple[Action, ...]
Chances = NDArray[np.float32]  # [board, action, hand]

MOST_RULES, LONGEST_NAME, LONGEST_ABOUT = 20, 40, 200
SMALL = 0.5  # in pots: a bet up to this is small, and any raise is large
SMALL_AIM, LARGE_AIM = 1 / 3, 2 / 3


class Role(StrEnum):
    """Before the flop. Where a spot names no raiser, the player counts as the raiser."""

    ANY = "either role"
    RAISER = "as the raiser"
    CALLER = "as the caller"

    def fits(self, spot: Spot, player: Player) -> bool:
        return self is Role.ANY or (self is Role.CALLER) == (spot.raiser is player.other)


class Streets(StrEnum):
    ANY = "any street"
    FLOP = "flop"
    TURN = "turn"
    RIVER = "river"
    LATE = "turn and river"
    FIRST = "this street"  # the one that pricing starts on

    def fits(self, spot: Spot, street: Street) -> bool:
        broad = {Streets.ANY: True, Streets.LATE: street > Street.FLOP, Streets.FIRST: street is spot.street}
        return broad.get(self, self == str(street))


class When(StrEnum):
    OPEN = "free to check or bet"
    FIRST = "first to act"
    CHECKED_TO = "checked to"
    CHECKED_TO_AGAIN = "checked to again"  # after a street with no bet
    AFTER_BETTING = "after being called"  # on the street before
    AFTER_CALLING = "after calling"
    FACING = "facing a bet or raise"
    FACING_SMALL = "facing a small bet"
    FACING_USUAL = "facing the pot or less"
    FACING_LARGE = "facing a large bet"
    FACING_RAISE = "facing a raise"

    @property
    def facing(self) -> bool:
        return self.startswith("facing")

    def fits(self, spot: Spot, at: Betting) -> bool:
        small = not at.raises and at.to_call <= SMALL * (spot.pot + 2 * at.settled)
        last, mine = at.player is Player.IP, at.bets[at.player]
        conditions = {
            When.FIRST: not last,
            When.CHECKED_TO: last,
            When.CHECKED_TO_AGAIN: last and at.aggressor is None and at.street > Street.FLOP,
            When.AFTER_BETTING: at.aggressor is at.player,
            When.AFTER_CALLING: at.aggressor is at.player.other,
            When.FACING_SMALL: small,
            When.FACING_USUAL: pot_share(spot, at._replace(bets=(mine, mine)), max(at.bets)) <= 1,
            When.FACING_LARGE: not small,
            When.FACING_RAISE: at.raises > 0,
        }
        return self.facing == bool(at.to_call) and conditions.get(self, True)


class RuleMove(StrEnum):
    CHECK = "check"
    BET_SMALL = "bet small"
    BET_LARGE = "bet large"
    FOLD = "fold"
    CALL = "call"
    RAISE = "raise"
    ALL_IN = "go largest"

    def possible(self, when: When) -> bool:
        return self is RuleMove.ALL_IN or when.facing == (
            self in (RuleMove.FOLD, RuleMove.CALL, RuleMove.RAISE)
        )

    def place_in(self, actions: ActionMenu, spot: Spot, at: Betting) -> int:
        """The nearest thing on the menu. Where no raise is left, it is the call."""
        if self in (RuleMove.CHECK, RuleMove.FOLD):
            return 0
        if self is RuleMove.CALL:
            return actions.index(CALL)
        sized = [place for place, action in enumerate(actions) if action.aggressive]
        if self is RuleMove.ALL_IN or not sized:
            return len(actions) - 1
        aim = {RuleMove.BET_SMALL: SMALL_AIM, RuleMove.BET_LARGE: LARGE_AIM}.get(self, 0.0)
        return min(sized, key=lambda place: abs(pot_share(spot, at, actions[place].amount) - aim))


class Instead(StrEnum):
    """Which of equilibrium's actions a shift takes from."""

    ANYTHING = "anything else"
    CHECK = "a check"
    BET = "a bet"
    LARGE_BET = "a large bet"
    FOLD = "a fold"
    CALL = "a call"
    RAISE = "a raise"

    def possible(self, when: When) -> bool:
        return self is Instead.ANYTHING or when.facing == (
            self in (Instead.FOLD, Instead.CALL, Instead.RAISE)
        )

    def covers(self, action: Action, spot: Spot, at: Betting) -> bool:
        if self is Instead.LARGE_BET:
            return action.move is Move.BET and pot_share(spot, at, action.amount) > SMALL
        return self is Instead.ANYTHING or self.name == action.move.name


@dataclass(frozen=True, slots=True, kw_only=True)
class HandRule:
    """In a strategy, the first rule that fits a hand decides. In a type, each moves `share` in its turn."""

    role: Role = Role.ANY
    street: Streets = Streets.ANY
    when: When = When.OPEN
    hands: str = ANY_HAND
    act: RuleMove = RuleMove.CHECK
    instead: Instead = Instead.ANYTHING
    share: float = 1.0

    def __post_init__(self) -> None:
        if self.hands not in KINDS:
            raise InputError(f"{quoted(self.hands)} is not a kind of hand", "hands")
        if not self.act.possible(self.when):
            raise InputError(f"a player who is {self.when} cannot {self.act}", "act")
        if not self.instead.possible(self.when):
            raise InputError(f"{self.instead} is no choice for a player who is {self.when}", "instead")
        if not 0 <= self.share <= 1:
            raise InputError(f"a rule's share must be from 0% to 100%, got {100 * self.share:g}%", "share")

    def fits(self, spot: Spot, at: Betting) -> bool:
        return (
            self.role.fits(spot, at.player) and self.street.fits(spot, at.street) and self.when.fits(spot, at)
        )

    def __str__(self) -> str:
        where = [each for each in (self.street, self.role, self.when) if each not in (Streets.ANY, Role.ANY)]
        instead = "" if self.instead is Instead.ANYTHING else f" in place of {self.instead}"
        share = "" if self.share == 1 else f", {self.share:.0%} of the time"
        return f"{', '.join([*where, self.hands])}: {self.act}{instead}{share}".capitalize()


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleTable:
    id: str
    name: str
    about: str = ""  # of a player type, the read that the table shows
    rules: tuple[HandRule, ...]

    def __post_init__(self) -> None:
        if not 0 < len(self.name.strip()) <= LONGEST_NAME:
            raise InputError(f"give it a name of 1 to {LONGEST_NAME} characters", "name")
        if len(self.about) > LONGEST_ABOUT:
            raise InputError(f"the description can have at most {LONGEST_ABOUT} characters", "about")
        if not 0 < len(self.rules) <= MOST_RULES:
            raise InputError(f"a table has 1 to {MOST_RULES} rules, got {len(self.rules)}", "rules")

    def rule_for(self, spot: Spot, at: Betting, code: int) -> HandRule | None:
        """As a strategy: the rule that decides a hand, given by its code."""
        return next((rule for rule in self.rules if rule.fits(spot, at) and KINDS[rule.hands][code]), None)

    def shift(self, spot: Spot, at: Betting, actions: ActionMenu, codes: Codes, solved: Chances) -> Chances:
        """As a player type: moves the solved chances, in place."""
        for rule in (rule for rule in self.rules if rule.fits(spot, at)):
            target = rule.act.place_in(actions, spot, at)
            part = (rule.share * KINDS[rule.hands]).astype(np.float32)[codes]
            for source, action in enumerate(actions):
                if source != target and rule.instead.covers(action, spot, at):
                    moved = solved[:, source] * part
                    solved[:, source] -= moved
                    solved[:, target] += moved
        return solved
