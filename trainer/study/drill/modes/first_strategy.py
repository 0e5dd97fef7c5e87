"""The first strategy, by heart: sort the hand into its group, and do what the plan says."""

import numpy as np

from trainer.poker.actions import CHECK, Move, Player, Street
from trainer.poker.cards import Combo, Floats
from trainer.poker.errors import InputError
from trainer.poker.hand_groups import HandGroup, hand_group, hand_groups
from trainer.poker.situation import Situation, situation_at
from trainer.solver.solution import Decision
from trainer.strategies.rule_tables.four_groups import plan_bets, plan_covers
from trainer.study.attempt import AttemptKind, Facets
from trainer.study.drill.chance import Dice, drawn, one_of
from trainer.study.drill.matching import Seating, allowed_hands
from trainer.study.drill.stage import Stage
from trainer.study.drill.steps import Quiz, Script, Work
from trainer.study.drill.table_picture import table_of
from trainer.study.grading import losses_pct
from trainer.wording.actions import percent
from trainer.wording.four_groups import PLANS, group_sentence

CALLER = 0.25  # the weight of a caller's seat, whose answer is always the same
_STREETS = (Street.FLOP, Street.FLOP, Street.TURN)
_OPTIONS = {"Check": Move.CHECK, "Bet": Move.BET}


def first_strategy(stage: Stage) -> Script[None]:
    seats = [seat for seat in stage.seatings() if _asked(seat)]
    if not seats:
        raise InputError("the first strategy is for a flop, as the raiser or as the caller who acts first")
    seat = seats[drawn([each.weight * (1 if _raised(each) else CALLER) for each in seats], stage.dice)]
    at, hands = _deal(seat, stage.spec.filters.streets, stage.dice)
    wanted = hands * allowed_hands(stage.spec.filters, at.board)
    hands = wanted if wanted.any() else hands
    groups = hand_groups(at.board)
    hand = drawn(hands * (groups == one_of(np.unique(groups[hands > 0]).tolist(), stage.dice)), stage.dice)
    solved: Decision | None = yield Work(lambda _: stage.ready(at.spot, at.line))
    bets = bool(plan_bets(at)[hand])
    yield Quiz(
        kind=AttemptKind.ROUTINE,
        topic="First strategy",
        table=table_of(at, seat.hero, hand, stage.sources.unit().at(at.spot.big_blind), seat.scenario),
        prompt="What does the first strategy do?",
        options=tuple(_OPTIONS),
        moves=tuple(_OPTIONS.values()),
        right=frozenset([int(bets)]),
        explanation=_why(at, hand, bets) + (_beside_the_solver(solved, hand, bets) if solved else ""),
        hand=hand,
        situation=at,
        facets=Facets(scenario=seat.scenario.id if seat.scenario else "", street=str(at.street)),
    )


def _raised(seat: Seating) -> bool:
    source = seat.spot or seat.scenario
    return source is not None and source.raiser is seat.hero


def _asked(seat: Seating) -> bool:
    if seat.spot is None:
        return _raised(seat) or bool(seat.scenario and seat.scenario.raiser is Player.IP)
    return seat.spot.street is Street.FLOP and plan_covers(situation_at(seat.spot, (CHECK,) * seat.hero))


def _deal(seat: Seating, streets: tuple[Street, ...], dice: Dice) -> tuple[Situation, Floats]:
    """A decision that the plan covers, and the hands that the plan brings to it."""
    spot = seat.spot
    if spot is None:
        assert seat.scenario
        spot = seat.scenario.spot(seat.flops[drawn([flop.weight for flop in seat.flops], dice)].board)
    flop, hands = situation_at(spot, (CHECK,) * seat.hero), spot.range_of(seat.hero)
    street = one_of(streets or _STREETS, dice)
    if seat.hero is Player.IP and street is not Street.FLOP:
        card = one_of([card for card in range(52) if card not in spot.board], dice)
        turn = flop.play(CHECK).play(card).play(CHECK)
        checked = hands.without([card]).weights * ~plan_bets(flop)
        if checked.any() and plan_covers(turn):
            return turn, checked
    return flop, hands.weights


def _why(at: Situation, hand: Combo, bets: bool) -> str:
    group = hand_group(at.board, hand)
    held = group_sentence(at.board, hand)
    if at.spot.raiser is at.player.other:
        return f"{held} But you called before the flop, so check to the raiser with every hand."
    if at.street is Street.FLOP and at.player is Player.OOP and not bets:
        return f"{held} The plan bets the flop only with strong hands and strong draws, so check."
    if at.street is Street.FLOP or group is HandGroup.STRONG:
        return f"{held} {PLANS[group]}"
    if not bets:
        return f"{held} With no pair, no gutshot and no two overcards, the plan gives up."
    which = "even a weak draw, such as a gutshot or two overcards" if group is HandGroup.WEAK else "it"
    return f"{held} They have checked twice, so they are seldom strong: bet {which}."


def _beside_the_solver(solved: Decision, hand: Combo, bets: bool) -> str:
    losses = losses_pct(solved)[:, hand]
    move, loss = ("bet", losses[1:].min()) if bets else ("check", losses[0])
    return (
        f" The solver bets this hand {percent(1 - solved.strategy[0, hand])} of the time. Against a perfect "
        f"opponent, the plan’s {move} loses {loss:.1f}% of the pot."
    )
