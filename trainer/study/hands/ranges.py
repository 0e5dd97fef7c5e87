"""The ranges that the charts give the players of a hand."""

from dataclasses import replace

from trainer.poker.actions import Move
from trainer.poker.played.hand import Forced, PlayedHand, Round
from trainer.poker.ranges import Range
from trainer.poker.seats import Seat
from trainer.strategies.preflop.chart_strategy import ChartRange, ChartStrategy, range_after, style_for
from trainer.strategies.preflop.charts import Chart, ChartBook, Style
from trainer.study.hands.findings import KeptHand

FEWEST_CALLS = 50  # combos


def flop_players(hand: PlayedHand) -> list[int]:
    """Those who saw the flop; nobody, if there was none."""
    folded = {act.player for act in hand.acts if act.round is Round.PREFLOP and act.move is Move.FOLD}
    return [player for player in range(len(hand.players)) if player not in folded] if hand.board else []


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
    return _charts(hand, player, book).chart(player, hand.acts[:at])


def _charts(hand: PlayedHand, player: int, book: ChartBook) -> ChartStrategy:
    seats = tuple(_chart_seat(hand, each) for each in range(len(hand.players)))
    return ChartStrategy(book, style_for(hand.live, player == hand.hero), seats)


def _chart_range(hand: PlayedHand, player: int, book: ChartBook) -> ChartRange:
    """A chart that nearly always raises or folds says little of someone who really just called."""
    charts = _charts(hand, player, book)
    own = range_after(charts, hand, player)
    raisers = [act.player for act in hand.acts if act.round is Round.PREFLOP and act.move >= Move.BET]
    if own.hands.size >= FEWEST_CALLS or len(raisers) > 1 or player in raisers:
        return own
    note = f"The chart seldom just calls {charts.seats[player].place}, so the pool's range stands in."
    return ChartRange(range_after(replace(charts, style=Style.POOL), hand, player).hands, note)


def _chart_seat(hand: PlayedHand, player: int) -> Seat:
    """The charts know no straddle or extra blind: whoever may check plays as the big blind."""
    straddlers = [post.player for post in hand.posts if post.kind is Forced.STRADDLE]
    checked = any(act[:3] == (Round.PREFLOP, player, Move.CHECK) for act in hand.acts)
    if checked or player in straddlers[-1:]:
        return Seat.BB
    return min(hand.seats[player], Seat.SB) if straddlers else hand.seats[player]
