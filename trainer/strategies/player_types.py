"""An opponent with a read: one of a pool's fitted styles, or a table of rules that the user wrote."""

from dataclasses import dataclass

from trainer.poker.actions import Action
from trainer.poker.betting import Betting, pot_share
from trainer.poker.spot import Spot
from trainer.pool.advice import LARGEST
from trainer.pool.model import Pool
from trainer.strategies.rule_tables.rules import RuleTable

MODELS = (
    "Kinds of player are models: the shipped ones are fitted to real hands, and your own are as you wrote."
)

# Saved drills may name the rule tables that the first release shipped. Each leads to the nearest style.
SUCCESSORS = {
    "calls-too-much": "caller",
    "seldom-bluffs": "tight",
    "bets-too-much": "aggressive",
    "bets-every-flop": "aggressive",
}


@dataclass(frozen=True, slots=True)
class FittedType:
    pool: Pool
    style: int

    @property
    def id(self) -> str:
        return self.pool.styles[self.style].id

    @property
    def name(self) -> str:
        return self.pool.styles[self.style].name

    @property
    def about(self) -> str:
        return self.pool.styles[self.style].description


PlayerType = FittedType | RuleTable


def fitted_types(pool: Pool) -> tuple[FittedType, ...]:
    return tuple(FittedType(pool, style) for style in range(len(pool.styles)))


def oversized(spot: Spot, at: Betting, actions: tuple[Action, ...]) -> list[bool]:
    """For each action, whether it is a larger bet than real hands say much about."""
    return [action.aggressive and pot_share(spot, at, action.amount) > LARGEST for action in actions]
