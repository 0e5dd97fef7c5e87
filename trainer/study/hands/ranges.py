"""The ranges that the charts give the players of a hand."""

from collections.abc import Iterable

from trainer.poker.actions import Move
from trainer.poker.played.hand import Forced, PlayedHand, Round
from trainer.poker.ranges import Range
from trainer.poker.seats import Seat
from trainer.strategies.preflop.chart_ranges import (
    ChartRange,
    PreflopAction,
    chart_key,
    range_after,
    style_for,
)
from trainer.strategies.preflop.charts import Chart, ChartBook, Style
from trainer.study.hands.findings import KeptHand

FEWEST_CALLS = 50  # combos


def flop_players(hand: PlayedHand) -> list[int]:
    """Those who saw the flop; nobody, if there was none."""
    folded = {act.player for act in hand.acts if act.round is Round.PREFLOP and act.move is Move.FOLD}
    return [player for player in range(len(hand.players)) if player not in folded] if hand.board else []


def by_interest(hand: PlayedHand, players: Iterable[int]) -> list[int]:
    """The user first, and then those who stayed longest."""
    folded = {act.player: at for at, act in enumerate(hand.acts) if act.move is Move.FOLD}
    return sorted(players, key=lambda each: (each != hand.hero, -folded.get(each, len(hand.acts))))


def chart_ranges(hand: PlayedHand, book: ChartBook) -> dict[int, ChartRange]:
    """For each player who saw the flop, the hands that the charts play as they did."""
    return {player: _chart_range(hand, player, book) for player in flop_players(hand)}


def assumed_ranges(kept: KeptHand, book: ChartBook) -> dict[int, Range]:
    """The ranges kept with the hand, and the charts' for everyone else."""
    return {player: chart.hands for player, chart in chart_ranges(kept.hand, book).items()} | dict(
        kept.ranges
    )


def chart_at(hand: PlayedHand, at: int, book: ChartBook) -> Chart:
    """The chart for the preflop action with this index."""
    player = hand.acts[at].player
    style = style_for(hand.live, player == hand.hero)
    return book.chart(chart_key(style, _chart_seat(hand, player), _actions(hand, player, at)))


def _chart_range(hand: PlayedHand, player: int, book: ChartBook) -> ChartRange:
    """A chart that nearly always raises or folds says little of someone who really just called."""
    seat, actions = _chart_seat(hand, player), _actions(hand, player, len(hand.acts))
    own = range_after(book, style_for(hand.live, player == hand.hero), seat, actions)
    raisers = [action.seat for action in actions if action.move >= Move.BET]
    if own.hands.size >= FEWEST_CALLS or len(raisers) > 1 or seat in raisers:
        return own
    note = f"The chart seldom just calls {seat.place}, so the pool's range stands in."
    return ChartRange(range_after(book, Style.POOL, seat, actions).hands, note)


def _chart_seat(hand: PlayedHand, player: int) -> Seat:
    """The charts know no straddle or extra blind: whoever may check plays as the big blind."""
    straddlers = [post.player for post in hand.posts if post.kind is Forced.STRADDLE]
    checked = any(act[:3] == (Round.PREFLOP, player, Move.CHECK) for act in hand.acts)
    if checked or player in straddlers[-1:]:
        return Seat.BB
    return min(hand.seats[player], Seat.SB) if straddlers else hand.seats[player]


def _actions(hand: PlayedHand, player: int, end: int) -> list[PreflopAction]:
    """The preflop action as the player sees it, with nobody else in their seat."""
    own, actions = _chart_seat(hand, player), []
    for act in hand.acts[:end]:
        if act.round is Round.PREFLOP and act.move is not Move.FOLD:
            seat = _chart_seat(hand, act.player)
            shared = seat is own and act.player != player
            actions.append(PreflopAction(Seat(abs(own - 1)) if shared else seat, act.move))
    return actions
