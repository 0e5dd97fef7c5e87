"""Writes finished hands in the Poker Hand History format (PHH)."""

import json
from collections.abc import Iterable, Iterator, Sequence

from trainer.poker.actions import Move
from trainer.poker.cards import Card, card_text
from trainer.poker.played.hand import Forced, PlayedHand, Round

_VERBS = {Move.FOLD: "f", Move.CHECK: "cc", Move.CALL: "cc"}
_PLACES = 9


def format_phh(hand: PlayedHand, number: int, finishing_stacks: Sequence[float]) -> str:
    """One hand of a .phhs file. Amounts are decimals, which tells a reader to split pots exactly."""
    antes, blinds = [0.0] * len(hand.players), [0.0] * len(hand.players)
    for player, kind, amount in hand.posts:
        (antes if kind is Forced.ANTE else blinds)[player] += amount
    if len(hand.players) == 2:  # the lists still run small blind, big blind
        antes, blinds = antes[::-1], blinds[::-1]
    return (
        f'[{number}]\nvariant = "NT"\nante_trimming_status = true\n'
        f"antes = {_amounts(antes)}\nblinds_or_straddles = {_amounts(blinds)}\n"
        f"min_bet = {float(hand.big_blind)}\n"
        f"starting_stacks = {_amounts(player.stack for player in hand.players)}\n"
        f"actions = {json.dumps(list(_actions(hand)))}\n"
        f"finishing_stacks = {_amounts(finishing_stacks)}\nhand = {number}\n\n"
    )


def _amounts(amounts: Iterable[float]) -> str:
    return str([round(float(amount), _PLACES) + 0.0 for amount in amounts])


def _cards(cards: Iterable[Card]) -> str:
    return "".join(map(card_text, cards)) or "????"


def _actions(hand: PlayedHand) -> Iterator[str]:
    held = {player: _cards(seated.cards) for player, seated in enumerate(hand.players)}
    yield from (f"d dh p{player + 1} {cards}" for player, cards in held.items())
    dealt = 0
    for act in hand.acts:
        if act.round > dealt:
            yield f"d db {_cards(hand.board[dealt : act.round])}"
            dealt = act.round
        yield f"p{act.player + 1} {_VERBS.get(act.move) or f'cbr {act.amount}'}"
        if act.move is Move.FOLD:
            del held[act.player]
    if len(held) > 1:
        yield from (f"p{player + 1} sm {cards}" for player, cards in held.items())
    for street in Round:
        if dealt < street <= len(hand.board):
            yield f"d db {_cards(hand.board[dealt:street])}"
            dealt = street
