"""Advantages, replies to a bet and blockers, in plain sentences."""

from collections.abc import Sequence

from trainer.analysis.advantage.blocking import Blocked, Blockers
from trainer.analysis.advantage.breakdown import class_shares
from trainer.analysis.advantage.matchup import Matchup
from trainer.analysis.advantage.patterns import Advantage, BettingSummary, Pattern
from trainer.analysis.advantage.responses import Response
from trainer.analysis.advantage.shape import range_shape
from trainer.poker.actions import Player
from trainer.poker.cards import Board, Combo, Floats, combo_text
from trainer.wording.actions import capitalised

SEATS = ("OOP", "IP")
NEAR = 0.02  # two shares this close are called about the same
_ADVICE = {
    Pattern.LARGE_OFTEN: "bet large and often",
    Pattern.SMALL_OFTEN: "bet small and often",
    Pattern.LARGE_SELDOM: "bet large but seldom",
    Pattern.MOSTLY_CHECK: "mostly check",
}


def verdict_sentences(
    edge: Advantage, betting: BettingSummary | None = None, names: Sequence[str] = SEATS
) -> tuple[str, ...]:
    """Who leads; and where the solver's betting is given, the rule beside it."""
    leads = (range_sentence(edge, names), nut_sentence(edge, names))
    if betting is None:
        return leads
    return (*leads, rule_sentence(edge, names), solver_sentence(edge, betting))


def headline(edge: Advantage, names: Sequence[str] = SEATS) -> str:
    by_range, by_nuts = edge.range_leader, edge.nut_leader
    if by_range is None and by_nuts is None:
        return "The ranges are close"
    if by_range is not None and by_range is by_nuts:
        return f"{capitalised(names[by_range])} has both advantages"
    leads = ((by_range, "range"), (by_nuts, "nut"))
    return capitalised(
        ", ".join(f"{names[who]} has the {kind} advantage" for who, kind in leads if who is not None)
    )


def range_sentence(edge: Advantage, names: Sequence[str] = SEATS) -> str:
    if edge.range_leader is None:
        return f"The ranges are close: {names[edge.player]} has {edge.equity:.1%} equity."
    leader = edge.seen_by(edge.range_leader)
    return f"{capitalised(names[leader.player])} has the range advantage, with {leader.equity:.1%} equity."


def nut_sentence(edge: Advantage, names: Sequence[str] = SEATS) -> str:
    holder = edge if edge.nut_leader is None else edge.seen_by(edge.nut_leader)
    shares = f"{holder.nut_share:.0%} of the best tenth of hands and {holder.top_share:.0%} of the best 2%"
    if edge.nut_leader is None:
        return f"Nobody has a clear nut advantage: {names[holder.player]} holds {shares}."
    return f"{capitalised(names[holder.player])} has the nut advantage, with {shares}."


def rule_sentence(edge: Advantage, names: Sequence[str] = SEATS) -> str:
    return f"By the rule of thumb, {names[edge.player]} should {_ADVICE[edge.pattern]}."


def solver_sentence(edge: Advantage, betting: BettingSummary) -> str:
    play = f"bets {betting.frequency:.0%} of the time"
    if betting.frequency >= 0.005:
        play += f", {betting.size:.0%} of the pot on average"
    if betting.pattern is edge.pattern:
        return f"The solver agrees: it {play}."
    return f"The solver differs: it {play}, which is {_difference(edge.pattern, betting.pattern)}."


def _difference(rule: Pattern, solver: Pattern) -> str:
    """Only the way in which the rule is off. Why it is, no figure at hand can say."""
    if rule.often != solver.often:
        return "more often" if solver.often else "less often"
    return "larger" if solver.large else "smaller"


def shape_sentence(matchup: Matchup, names: Sequence[str] = SEATS) -> str:
    oop, ip = (range_shape(matchup, player).words for player in Player)
    if oop == ip:
        return f"Both ranges are {oop}."
    return f"{capitalised(names[0])}'s range is {oop}; {names[1]}'s is {ip}."


def defence_sentence(response: Response, name: str) -> str:
    gap = response.defence - response.minimum_defence
    against = "close to" if abs(gap) <= NEAR else "more than" if gap > 0 else "less than"
    text = (
        f"{capitalised(name)} calls or raises {response.defence:.0%} of the time, {against} the minimum "
        f"defence of {response.minimum_defence:.0%}. A call needs {response.needed_equity:.0%} equity."
    )
    if response.target is not None and response.indifferent_share >= NEAR:
        text += f" The hardest choice is mostly with {response.target.phrase}."
    return text


def classes_text(board: Board, weights: Floats, most: int = 4) -> str:
    """The main classes among some hands, each with its share of them."""
    shares = [pair for pair in class_shares(board, weights)[:most] if pair[1] >= 0.005]
    return "\n".join(f"{share:.0%}  {kind.label.lower()}" for kind, share in shares)


def blocker_names(has_bet: bool) -> tuple[str, str]:
    """What the opponent's two kinds of hand are called. Only a hand that has bet can be a bluff."""
    return ("value bets", "bluffs") if has_bet else ("strong hands", "weak hands")


def blocker_sentence(hand: Combo, found: Blockers, opponent: str, has_bet: bool = False) -> str:
    """Judges the hand against the other hands of its range, since every hand blocks something."""
    if found.strong is None:
        return f"{combo_text(hand)} blocks every hand that {opponent} could have."
    usual = f"{found.usually_strong:.0%} against the whole range"
    kind = "a value bet" if has_bet else "a strong hand"
    return f"Against {combo_text(hand)}, {opponent} has {kind} {found.strong:.0%} of the time; it is {usual}."


def blocked_text(part: Blocked, most: int = 12) -> str:
    more = f" and {len(part.combos) - most} more" if len(part.combos) > most else ""
    return (" ".join(map(combo_text, part.combos[:most])) or "None") + more
