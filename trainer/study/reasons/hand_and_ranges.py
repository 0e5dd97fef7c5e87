"""Sentences that place the hand: what it is, what the two ranges are, and what its cards remove."""

from trainer.analysis.advantage.blocking import blocked, blockers
from trainer.analysis.advantage.matchup import matchup_of
from trainer.analysis.advantage.patterns import NUT_EDGE
from trainer.analysis.advantage.responses import Response
from trainer.poker.actions import CALL, FOLD, Action
from trainer.poker.hand_groups import describe_hand
from trainer.study.reasons.figures import named_classes
from trainer.study.reasons.nut_advantage import spoken_advantage
from trainer.study.reasons.solver_facts import TELLING_TIES, Facts, Reason
from trainer.wording.actions import percent, sentence

TELLING_BLOCKER = 0.05  # the least difference in share removed that is worth a sentence
OUT_OF_ORDER = 0.05  # of a range: how far a hand lies on the wrong side of the line between folds and calls
TELLING_TARGET = 0.10  # the least share of a range that a size must make indifferent


def the_hand(facts: Facts) -> Reason:
    question = facts.question
    words = f"you have {describe_hand(facts.board, question.hand)}"
    if facts.on_river:
        figures = {"ahead": facts.ahead}
        words += f", which beats {percent(facts.ahead) if facts.ahead >= 0.0005 else 'none'} of their range"
        if facts.ties >= TELLING_TIES:
            figures["ties"] = facts.ties
            words += f" and ties with {percent(facts.ties)}"
        return Reason("hand", sentence(words), figures)
    words += f": {percent(question.equity)} equity against their range"
    return Reason("hand", sentence(words), {"equity": question.equity})


def the_ranges(facts: Facts) -> Reason:
    """Who has the range advantage and the nut advantage, and how much the range bets."""
    player = facts.question.player
    edge, who = spoken_advantage(facts.decision, player), {player: "you", player.other: "they"}
    figures = {"range_bets": float(facts.decision.frequency[1:].sum())}
    ranges, nuts = "the ranges are close in equity", "nobody has a clear nut advantage"
    if (leader := edge.range_leader) is not None:
        figures["leading_equity"] = edge.seen_by(leader).equity
        ranges = f"{who[leader]} have the range advantage ({percent(figures['leading_equity'])} equity)"
    if (holder := edge.nut_leader) is not None:
        held = edge.seen_by(holder)
        name, share = (
            ("best", held.nut_share) if held.nut_share >= NUT_EDGE else ("very best", held.top_share)
        )
        figures[f"{name} hands"] = share
        subject = "" if holder is leader else f"{who[holder]} have "
        nuts = f"{subject}the nut advantage ({percent(share)} of the {name} hands)"
    link = " and" if holder is leader else ", but"
    words = f"{ranges}{link} {nuts}; your whole range bets {percent(figures['range_bets'])} of the time"
    return Reason("ranges", sentence(words), figures)


def place_in_range(facts: Facts, action: Action | None = None) -> Reason:
    """How high the hand ranks among those that face this bet, beside how many of them do as it does."""
    decision, question = facts.decision, facts.question
    share, equity = decision.share(question.player), decision.equity[question.player]
    ends = {
        "top": float(share @ (equity >= question.equity)),
        "bottom": float(share @ (equity <= question.equity)),
    }
    end = min(ends, key=ends.__getitem__)
    defence = 1 - float(decision.frequency[decision.actions.index(FOLD)])
    place = f"in the {end} {percent(ends[end])}" if ends[end] >= 0.005 else f"at the very {end}"
    figures = {end: ends[end]}
    if ends[end] > 0.75:  # it is in both ends at once, so most hands tie with it
        place, figures = "level with most", {}
    folding = (action or question.best) == FOLD
    name, verb, alike = (
        ("folded", "folds", 1 - defence) if folding else ("defence", "calls or raises", defence)
    )
    words = (
        f"by equity this hand is {place} of your range; that range {verb} {percent(alike)} of the time here"
    )
    if ends["top" if folding else "bottom"] < 1 - alike - OUT_OF_ORDER:
        words += ", but equity alone does not pick the hands"
    return Reason("place", sentence(words), figures | {name: alike})


def size_target(facts: Facts, reply: Response) -> Reason | None:
    """The part of the opposing range that the size makes indifferent."""
    torn = facts.opposing * reply.indifferent
    share = float(torn.sum())
    if share < TELLING_TARGET or facts.question.read:  # a player type follows habit, not indifference
        return None
    named = named_classes(facts.board, torn, draws_too=True)
    words = (
        f"this size gives {percent(share)} of their range a hard choice ({named}): "
        "those hands are indifferent between going on and folding"
    )
    return Reason("target", sentence(words), {"indifferent": share}, reply.action)


def calling_blockers(facts: Facts, action: Action) -> Reason | None:
    """Only where the cards pull the same way as the action, and clearly."""
    removed = blockers(matchup_of(facts.decision), facts.question.player, facts.question.hand)
    value, bluffs = removed.value.share, removed.bluffs.share
    if not removed.value.usual or not removed.bluffs.usual:
        return None
    lean = (value - removed.value.usual) - (bluffs - removed.bluffs.usual)
    parts = f"{percent(value)} of their value hands", f"{percent(bluffs)} of their bluffs"
    if action == CALL and min(lean, value - bluffs) >= TELLING_BLOCKER:
        text = f"Your cards are good blockers: holding them rules out {parts[0]}, and {parts[1]}."
    elif action == FOLD and max(lean, value - bluffs) <= -TELLING_BLOCKER:
        text = f"Your cards are bad blockers: holding them rules out {parts[1]}, and {parts[0]}."
    else:
        return None
    return Reason("blockers", text, {"value_blocked": value, "bluffs_blocked": bluffs})


def bluffing_blockers(facts: Facts, reply: Response) -> Reason | None:
    """Only where the cards remove clearly more of the calls than of the folds."""
    player, hand = facts.question.player, facts.question.hand
    reach, holder = facts.decision.reach[player.other], facts.decision.share(player)
    calls = blocked(reach * (1 - reply.folds), hand, holder).share
    folds = blocked(reach * reply.folds, hand, holder).share
    if calls - folds < TELLING_BLOCKER:
        return None
    words = (
        f"your cards are good blockers: holding them rules out {percent(calls)} of the hands that would go "
        f"on, and {percent(folds)} of those that would fold"
    )
    return Reason("blockers", sentence(words), {"calls_blocked": calls, "folds_blocked": folds}, reply.action)
