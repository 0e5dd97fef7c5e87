"""Why a range bets as it does: range and nut advantage, shape, replies to a bet, and blockers.

All of it reads a Decision's stored numbers. Only a matchup with no Decision needs compiled code.
"""

from trainer.analysis.advantage.blocking import Blocked, Blockers, blocked, blockers
from trainer.analysis.advantage.breakdown import class_shares, realisation
from trainer.analysis.advantage.matchup import (
    BUCKETS,
    TOP_TENTH,
    TOP_TWO,
    Matchup,
    exact_matchup,
    matchup_of,
    narrow_matchup,
    spot_matchup,
)
from trainer.analysis.advantage.patterns import (
    Advantage,
    BettingSummary,
    Pattern,
    RuleCheck,
    advantage,
    betting_of,
    verdict,
)
from trainer.analysis.advantage.responses import Reaction, Response, response_of
from trainer.analysis.advantage.shape import Shape, range_shape

__all__ = [
    "BUCKETS",
    "TOP_TENTH",
    "TOP_TWO",
    "Advantage",
    "BettingSummary",
    "Blocked",
    "Blockers",
    "Matchup",
    "Pattern",
    "Reaction",
    "Response",
    "RuleCheck",
    "Shape",
    "advantage",
    "betting_of",
    "blocked",
    "blockers",
    "class_shares",
    "exact_matchup",
    "matchup_of",
    "narrow_matchup",
    "range_shape",
    "realisation",
    "response_of",
    "spot_matchup",
    "verdict",
]
