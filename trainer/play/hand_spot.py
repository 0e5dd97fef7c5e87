"""From a played hand to a spot whose tree holds the line that was really played."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from trainer.poker.actions import Action, Move, Player, Street
from trainer.poker.betting import STUDY_RAISES, pot_share, study_bets
from trainer.poker.cards import Board
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand, Round
from trainer.poker.played.in_spot import tree_action
from trainer.poker.played.table import replay
from trainer.poker.ranges import Range
from trainer.poker.situation import Situation, situation_at
from trainer.poker.sizes import ALL_IN, PLACES, Size, round_to_chip
from trainer.poker.spot import Sizes, Spot

STRAY_WEIGHT = 0.001  # of the largest: enough for a hand to be solved, too little to change the strategy
NEAR = 0.15  # a study size this close to a real one gives way to it, or the two would split one bet's hands


class HeadsUp(NamedTuple):
    """The first street that two players start, both with chips."""

    first: int  # the index of its first action
    players: tuple[int, int]  # OOP, IP
    board: Board
    pot: float
    stack: float

    @property
    def street(self) -> Street:
        return Street(len(self.board))


class PlayedStep(NamedTuple):
    """An action of the hand, at its place in the spot's tree."""

    at: int  # its index in the hand
    situation: Situation
    action: Action


def heads_up(hand: PlayedHand) -> HeadsUp | None:
    street = Round.PREFLOP
    for at, table in enumerate(replay(hand)):
        starts, street = table.round > street, table.round
        if starts and len(table.left) == 2 and not table.over and len(hand.board) >= street:
            oop, ip = table.left
            stack = min(table.behind[oop], table.behind[ip])
            return HeadsUp(at, (oop, ip), hand.board[:street], table.pot, stack)
    return None


def why_no_spot(hand: PlayedHand) -> str:
    """For a hand that has no heads-up street."""
    end = replay(hand)[-1]
    if end.over and end.round is Round.PREFLOP and len(end.left) > 1:
        return "all-in before the flop"
    if not hand.board:
        return "the hand ended before the flop"
    return "multiway: no street starts with just two players left, both with chips"


def hand_spot(hand: PlayedHand, start: HeadsUp, ranges: Mapping[int, Range]) -> Spot:
    """The study sizes and those really used. The user's hand is in their range, if only just."""
    oop, ip = (holding_own(ranges[player], hand, player) for player in start.players)
    spot = Spot(
        board=start.board,
        pot=start.pot,
        stack=start.stack,
        oop=oop,
        ip=ip,
        chip=chip_of(hand, start.pot),
        big_blind=hand.big_blind,
        rake=hand.rake,
        raiser=_last_raiser(hand, start),
    )
    real: list[Size] = []
    for played in _walk(hand, start, spot):
        if played.action.aggressive:
            spot = _offering(spot, played, real)
    return spot


def played_line(hand: PlayedHand, start: HeadsUp, spot: Spot) -> list[PlayedStep]:
    """Each action from the heads-up street on, in the tree of `hand_spot`."""
    steps = _walk(hand, start, spot)
    return [played._replace(situation=situation_at(spot, played.situation.line)) for played in steps]


def _walk(hand: PlayedHand, start: HeadsUp, spot: Spot) -> Iterator[PlayedStep]:
    """Plays the hand, whether or not the menus offer its sizes. A fold to no bet ends the walk."""
    situation = situation_at(spot)
    for at, act in enumerate(hand.acts[start.first :], start.first):
        if act.round > situation.street:
            situation = situation.play(hand.board[act.round - 1])
        if act.move is Move.FOLD and not situation.to_call:
            return
        played = PlayedStep(at, situation, tree_action(act, situation))
        yield played
        menu = _with_sizes(situation.spot, played, (_exact(played),)) if act.move >= Move.BET else spot
        situation = replace(situation, spot=menu)
        if played.action not in situation.actions:
            raise InputError(f"'{played.action}' on the {act.round!s} is not a legal amount")
        situation = situation.play(played.action)


def _share(situation: Situation, amount: float) -> float:
    return 100 * pot_share(situation.spot, situation.betting, amount)


def _exact(played: PlayedStep) -> Size:
    """The shortest percentage that gives the amount. Unlike chips, it also suits the tree's other lines."""
    situation, amount = played.situation, played.action.amount
    if situation.is_all_in(played.action):
        return ALL_IN
    faced, pot = max(situation.betting.bets), situation.pot + situation.to_call
    for places in range(PLACES + 1):
        share = round(_share(situation, amount), places)
        if share and round_to_chip(faced + pot * share / 100, situation.spot.chip) == amount:
            return Size("%", share)
    return Size("c", round(amount - faced, PLACES))


def _list_name(played: PlayedStep) -> str:
    return str(played.situation.player) + ("_raises" if played.action.move is Move.RAISE else "")


def _with_sizes(spot: Spot, played: PlayedStep, sizes: Sizes) -> Spot:
    street, at = played.situation.street, played.situation.betting
    rules = spot.rules(street)
    most_raises = max(rules.max_raises or 0, at.raises + (played.action.move is Move.RAISE))
    changes: dict[str, Any] = {"max_raises": most_raises, _list_name(played): sizes}
    return spot.with_rules(street, replace(rules, **changes))


def _offering(spot: Spot, played: PlayedStep, real: list[Size]) -> Spot:
    """Adds the size to its player's list. `real` gathers the sizes that must not give way."""
    situation, size = played.situation, _exact(played)
    listed: Sizes | None = getattr(spot.rules(situation.street), _list_name(played))
    if listed is None:
        listed = STUDY_RAISES if situation.to_call else study_bets(spot, situation.betting)
    real.append(size)
    kept = [each for each in listed if each in real or not _is_near(each, played)]
    return _with_sizes(spot, played, tuple(dict.fromkeys((*kept, size))))


def _is_near(size: Size, played: PlayedStep) -> bool:
    situation, amount = played.situation, played.action.amount
    if size.unit == "x":
        return abs(size.value * max(situation.betting.bets) - amount) <= NEAR * amount
    return size.unit == "%" and abs(size.value - _share(situation, amount)) <= NEAR * size.value


def holding_own(hands: Range, hand: PlayedHand, player: int) -> Range:
    combo = hand.combo(player)
    if player != hand.hero or combo is None or hands.weights[combo]:
        return hands
    weights = hands.weights.copy()
    weights[combo] = STRAY_WEIGHT * (weights.max() or 1)
    return Range(weights)


def chip_of(hand: PlayedHand, pot: float) -> float:
    """A whole chip or a cent, if all the bets allow it."""
    amounts = [hand.big_blind, pot, *(act.amount for act in hand.acts)]
    chips = (1.0, 0.01) if hand.big_blind > 1 else (0.01,)
    return next((c for c in chips if all(round_to_chip(a, c) == a for a in amounts)), 10.0**-PLACES)


def _last_raiser(hand: PlayedHand, start: HeadsUp) -> Player | None:
    raisers = [act.player for act in hand.acts if act.round is Round.PREFLOP and act.move >= Move.BET]
    return Player(start.players.index(raisers[-1])) if raisers and raisers[-1] in start.players else None
