"""What a plan may ask about a decision, read without the kernels: the twin of their `note_table_facts`."""

from collections import Counter
from collections.abc import Mapping

from trainer.poker.actions import Move, Player
from trainer.poker.cards import Board
from trainer.poker.played.hand import Act, Forced, Round
from trainer.poker.played.moment import Moment
from trainer.poker.played.table import replay
from trainer.poker.seats import Seat
from trainer.poker.situation import Situation
from trainer.pool.hero_plan import Span
from trainer.pool.layout import LARGEST_RAISE, LARGEST_THREE_BET, Fact

Facts = dict[Fact, float]  # only those that the playbook and the charts ask about


def fits(spans: Mapping[Fact, Span], facts: Facts) -> bool:
    return all(least <= facts.get(fact, 0) <= most for fact, (least, most) in spans.items())


def stake_of(moment: Moment) -> float:
    """What it costs to limp."""
    blinds = (post.amount for post in moment.hand.posts if post.kind is not Forced.ANTE)
    return max(moment.hand.big_blind, *blinds, 0)


def matchable_total(moment: Moment) -> float:
    """The largest total of the actor's that anyone could match."""
    table = moment.table
    others = max(table.all_in(player) for player in table.left if player != table.actor)
    return min(others, table.all_in(table.actor))


def facts_at(moment: Moment) -> Facts:
    hand, table = moment
    me, stake, most = table.actor, stake_of(moment), matchable_total(moment)
    now = [act for act in hand.acts if act.round is table.round]
    raises = [at for at, act in enumerate(now) if act.move >= Move.BET]
    own = {act.move for act in now if act.player == me}
    facts: Facts = {
        Fact.STREET: max(table.round - 2, 0),
        Fact.OPPONENTS: len(table.left) - 1,
        Fact.RAISES: len(raises),
        Fact.CALLERS: _calls(now[raises[-1] if raises else 0 :]),
        Fact.LEVEL: table.level / stake,
        Fact.LAST: me == max(table.left),
        Fact.INVESTED: 2 if own & {Move.BET, Move.RAISE} else Move.CALL in own,
        Fact.RAISER: -1,
    }
    if raises:
        act, at = now[raises[-1]], len(hand.acts) - len(now) + raises[-1]
        before, most = replay(hand)[at], min(most, table.all_in(act.player))
        matched = max(before.all_in(player) for player in before.left if player != act.player)
        added = min(act.amount, max(matched, before.level)) - before.level
        facts[Fact.FACED] = added / (before.pot + before.to_call(act.player))
        facts |= {Fact.RAISER: hand.seats[act.player], Fact.AFTER_RAISER: me > act.player}
    facts[Fact.DEPTH] = most / stake
    if table.round is Round.PREFLOP:
        return facts | _preflop_facts(moment, now[: raises[0]] if raises else now, len(raises))
    earlier = Round.PREFLOP if table.round is Round.FLOP else table.round - 1
    bettors = [act.player for act in hand.acts if act.round == earlier and act.move >= Move.BET]
    facts[Fact.INITIATIVE] = 0 if not bettors else 1 if bettors[-1] == me else -1
    return facts | {Fact.DANGER: danger_of(hand.board[: table.round])}


def facts_in(at: Situation) -> Facts:
    """At a decision of a solver's tree."""
    betting, me = at.betting, at.player
    mine, theirs = betting.bets[me], betting.bets[me.other]
    before = at.spot.raiser if len(at.board) == 3 else betting.aggressor
    return {
        Fact.STREET: len(at.board) - 2,
        Fact.OPPONENTS: 1,
        Fact.RAISES: 0 if not at.to_call else 2 if mine else 1,
        Fact.FACED: at.to_call / (at.pot - theirs + mine),
        Fact.LAST: me is Player.IP,
        Fact.INITIATIVE: 0 if before is None else 1 if before is me else -1,
        Fact.DANGER: danger_of(at.board),
    }


def danger_of(board: Board) -> int:
    """As `Fact.DANGER` counts it."""
    ranks, suited = {card >> 2 for card in board}, max(Counter(card & 3 for card in board).values())
    run = max(sum(rank % 13 in ranks for rank in range(low, low + 5)) for low in range(-1, 9))
    return 3 if max(suited, run) > 3 else 2 if suited == 3 else int(len(ranks) < len(board))


def _preflop_facts(moment: Moment, unraised: list[Act], raises: int) -> Facts:
    hand, table = moment
    me, stake = table.actor, stake_of(moment)
    straddled, posted = stake > hand.big_blind, table.bets[me] == stake and me not in table.acted
    seat = Seat.BB if posted else min(hand.seats[me], Seat.SB if straddled else Seat.BB)
    limped = any(act.player == me and act.move is Move.CALL for act in unraised)
    entered = any(act.player == me and act.move >= Move.CALL for act in hand.acts[len(unraised) :])
    if not raises:
        facing = int(_calls(unraised) > 0 or posted)
    elif raises > 2 or table.level > LARGEST_THREE_BET * stake:
        facing = 6
    else:
        facing = 5 - entered if raises > 1 or table.level > LARGEST_RAISE * stake else 2 + limped
    return {
        Fact.FACING: facing,
        Fact.CHART_SEAT: seat,
        Fact.STRADDLED: straddled,
        Fact.LIMPERS: _calls(unraised),
    }


def _calls(acts: list[Act]) -> int:
    return sum(act.move is Move.CALL for act in acts)
