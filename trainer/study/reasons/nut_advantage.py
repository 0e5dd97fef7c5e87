"""The nut advantage as it is put into words."""

from dataclasses import replace

from trainer.analysis.advantage.matchup import TOP_TENTH, TOP_TWO, Matchup, matchup_of, quantile
from trainer.analysis.advantage.patterns import Advantage, advantage
from trainer.poker.actions import Player
from trainer.solver.solution import Decision
from trainer.study.reasons.next_cards import worth_on


def spoken_advantage(decision: Decision, player: Player) -> Advantage:
    """Equity is against the other range, so of two hands that tie, one can rank far above the other.

    A player is therefore credited with no more of the top than their share of the hands that are as strong.
    """
    matchup = matchup_of(decision)
    shares = (_share(matchup, player, top) for top in (TOP_TENTH, TOP_TWO))
    return replace(advantage(matchup, player), nut_share=next(shares), top_share=next(shares))


def _share(matchup: Matchup, player: Player, top: float) -> float:
    share = matchup.nut_share(player, top)
    if not matchup.met:
        return share
    leader, worth = player if share >= 0.5 else player.other, worth_on(matchup.board)
    level = quantile(worth.astype(float), (matchup.share * matchup.nutted(top))[leader], 0.25)
    as_strong = matchup.share @ (worth >= level)
    lead = max(0.5, min(max(share, 1 - share), float(as_strong[leader] / as_strong.sum())))
    return lead if leader is player else 1 - lead
