"""Before the flop. Where no EV is known, as online, an answer agrees with the chart or not."""

from dataclasses import replace

import numpy as np

from trainer.poker.actions import Move
from trainer.poker.cards import Combo, combo_cards
from trainer.poker.played.moment import Moment, turns
from trainer.poker.played.table import replay
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO, Range
from trainer.strategies.preflop.chart_strategy import style_for
from trainer.strategies.preflop.charts import Chart, ChartKey, Facing, chart_keys
from trainer.strategies.preflop.games import CashGame, find_game
from trainer.strategies.preflop.pots import PotType, preflop_hand, usual_raise
from trainer.study.attempt import AttemptKind, Facets
from trainer.study.drill.chance import Dice, drawn, one_of
from trainer.study.drill.hand_picture import hand_picture
from trainer.study.drill.modes.live_preflop import live_choice
from trainer.study.drill.stage import Stage
from trainer.study.drill.steps import Quiz, Script
from trainer.study.drill.table_picture import TablePicture
from trainer.study.drill.telling_hands import telling_hands
from trainer.study.grading import MIXED
from trainer.wording.actions import percent
from trainer.wording.preflop import preflop_story
from trainer.wording.units import Unit

# How often each situation is asked.
FACINGS = {Facing.UNOPENED: 4.0, Facing.LIMPERS: 0.5, Facing.RAISE: 4.0, Facing.THREE_BET: 1.5}
_SUITS = {"s": " (suited)", "o": " (offsuit)"}
_POTS = {Facing.LIMPERS: PotType.OVER_LIMPER, Facing.THREE_BET: PotType.THREE_BET}


def preflop(stage: Stage) -> Script[None]:
    games = stage.sources.games()
    game = find_game(games, stage.spec.game) if stage.spec.game else games[0]
    if game.live and (choice := live_choice(stage, game)):
        yield choice
        return
    keys = [key for key in chart_keys(style_for(game.live, True), game.players) if _comes_up(game, key)]
    facings = [facing for facing in FACINGS if any(key.facing is facing for key in keys)]
    facing = facings[drawn([FACINGS[each] for each in facings], stage.dice)]
    key, book = one_of([key for key in keys if key.facing is facing], stage.dice), stage.sources.charts()
    chart, arriving = (
        book.chart(key),
        book.arriving(key) or book.arriving(ChartKey(key.style, Facing.RAISE, key.seat)),
    )
    chances = np.array([chart.of(move).weights for move in key.moves])
    hand = drawn(
        arriving.weights if stage.spec.natural else telling_hands(chances, arriving.weights, stage.dice),
        stage.dice,
    )
    yield chart_quiz(game, chart, arriving, hand, stage.sources.unit().at(game.big_blind), stage.dice)


def chart_quiz(game: CashGame, chart: Chart, arriving: Range, hand: Combo, unit: Unit, dice: Dice) -> Quiz:
    key, chances = chart.key, chart.chances(hand)
    turn = _turn(game, key, dice)
    amounts = {
        Move.CALL: f" {unit.text(turn.table.to_call(turn.table.actor))}",
        Move.RAISE: f" to {unit.text(usual_raise(turn, game.open_size, game.chip))}",
    }
    return Quiz(
        kind=AttemptKind.PREFLOP,
        topic=key.facing.label,
        table=_table(game, turn, hand, unit),
        prompt=f"You are {key.seat.place}. What does your chart say?",
        options=tuple(word + amounts.get(move, "") for move, word in key.moves.items()),
        right=frozenset(at for at, chance in enumerate(chances.values()) if chance >= MIXED),
        explanation=_explanation(chart, arriving, hand),
        moves=tuple(chances),
        frequencies=tuple(chances.values()),
        chart=chart,
        arriving=arriving,
        hand=hand,
        facets=Facets(street="preflop", seat=str(key.seat)),
    )


def _comes_up(game: CashGame, key: ChartKey) -> bool:
    """No chart is for a straddler, or for a player who faces an all-in."""
    if game.straddle and (game.seats[-1] in (key.seat, key.against) or key.free):
        return False
    if key.facing is Facing.THREE_BET and key.against is not None:
        return not replay(preflop_hand(game, (key.seat, key.against), PotType.THREE_BET))[-1].over
    return key.facing is not Facing.LIMPERS or key.seat is not game.seats[0]


def _turn(game: CashGame, key: ChartKey, dice: Dice) -> Moment:
    """A hand that brings the user to the chart."""
    at = game.seats.index(key.seat)
    if key.facing is Facing.UNOPENED:
        other = game.seats[-1]
    else:
        other = one_of(game.seats[:at], dice) if key.against is None else key.against
    hand = preflop_hand(game, (key.seat, other), _POTS.get(key.facing, PotType.SINGLE_RAISED))
    return turns(hand, hand.seats.index(key.seat))[key.facing is Facing.THREE_BET][0]


def _table(game: CashGame, turn: Moment, hand: Combo, unit: Unit) -> TablePicture:
    players, hero = list(turn.hand.players), turn.table.actor
    players[hero] = players[hero]._replace(cards=combo_cards(hand))
    picture = hand_picture(replace(turn.hand, players=tuple(players), hero=hero, dead_money=0.0), unit)
    told = preflop_story(turn.hand, turn.hand.seats[hero], unit) or "Nobody has entered the pot."
    return replace(picture, title=f"{game.name} · {game.players} players", history=(("Preflop", told),))


def _explanation(chart: Chart, arriving: Range, hand: Combo) -> str:
    words = {move: word.lower() for move, word in chart.key.moves.items()}
    plays = {move: chance for move, chance in chart.chances(hand).items() if chance >= MIXED}
    told = " and ".join(
        f"{words[move]}s" + (f" {percent(chance)} of the time" if len(plays) > 1 else "")
        for move, chance in plays.items()
    )
    whole = [
        f"{words[move]}s {percent(share)}" for move, share in chart.frequencies(arriving).items() if share > 0
    ]
    cell = CELL_NAMES[CELL_OF_COMBO[hand]]
    return (
        f"With {cell}{_SUITS.get(cell[-1], '')}, the chart {told}. "
        f"Of the hands that get here, it {', '.join(reversed(whole))}."
    )
