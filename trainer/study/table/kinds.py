"""The kinds of situation that a drill of table decisions can be kept to."""

from enum import StrEnum

from trainer.poker.actions import Move
from trainer.study.table.attempts import preflop_raises
from trainer.study.table.decision import TableDecision

SHORT_STACK, BIG_PREFLOP_CALL = 60, 10  # big blinds
BIG_BET = 0.65  # of the pot: two thirds, as people round it


class SituationKind(StrEnum):
    LIMPED = "limped"
    MULTIWAY = "multiway"
    SHORT = "short"
    BIG_BET = "big-bet"

    @property
    def words(self) -> tuple[str, str]:
        """Its label, and what it means."""
        return _WORDS[self]


_WORDS = {
    SituationKind.LIMPED: ("Limped", "Someone has called the big blind, and nobody has raised"),
    SituationKind.MULTIWAY: ("Multiway", "Three or more players are in the pot, after the flop"),
    SituationKind.SHORT: (
        "Short-stacked",
        f"At most {SHORT_STACK} big blinds could be won or lost in the hand",
    ),
    SituationKind.BIG_BET: (
        "Facing a big bet",
        "Two thirds of the pot or more; ten big blinds before the flop",
    ),
}


def kinds_of(decision: TableDecision) -> set[SituationKind]:
    hand, table, hero = decision.hand, decision.table, decision.hero
    deepest = max(hand.players[player].stack for player in table.left if player != hero)
    owed = table.to_call(hero)
    before = table.pot - sum(bet for bet in table.bets if bet > table.bets[hero])
    holds = {
        SituationKind.LIMPED: not preflop_raises(hand) and any(act.move is Move.CALL for act in hand.acts),
        SituationKind.MULTIWAY: bool(hand.board) and len(table.left) > 2,
        SituationKind.SHORT: min(hand.players[hero].stack, deepest) <= SHORT_STACK * hand.big_blind,
        SituationKind.BIG_BET: owed
        >= (BIG_BET * before if hand.board else BIG_PREFLOP_CALL * hand.big_blind),
    }
    return {kind for kind, held in holds.items() if held}
