"""A played hand as JSON values. Whatever stores them states their version."""

import math
from datetime import datetime
from typing import Any

from trainer.poker.actions import Move
from trainer.poker.cards import cards_text, parse_cards
from trainer.poker.played.hand import Act, Breach, Forced, PlayedHand, Post, Round, Seated
from trainer.poker.spot import Rake

_PLAIN = ("id", "title", "big_blind", "currency", "hero", "live", "dead_money")


def hand_values(hand: PlayedHand) -> dict[str, Any]:
    return {
        **{name: getattr(hand, name) for name in _PLAIN},
        "played": hand.played and hand.played.isoformat(),
        "players": [(name, stack, cards_text(cards), rough) for name, stack, cards, rough in hand.players],
        "posts": hand.posts,
        "acts": [(str(act.round), act.player, str(act.move), act.amount, act.rough) for act in hand.acts],
        "board": cards_text(hand.board),
        "guessed": cards_text(hand.guessed),
        "rake": (hand.rake.rate, hand.rake.cap if hand.rake.cap < math.inf else None),
    }


def hand_from(values: Any) -> PlayedHand:
    rate, cap = values["rake"]
    return PlayedHand(
        **{name: values[name] for name in _PLAIN},
        played=values["played"] and datetime.fromisoformat(values["played"]),
        players=tuple(Seated(n, stack, parse_cards(c), rough) for n, stack, c, rough in values["players"]),
        posts=tuple(Post(player, Forced(kind), amount) for player, kind, amount in values["posts"]),
        acts=tuple(Act(Round[r.upper()], p, Move[m.upper()], *rest) for r, p, m, *rest in values["acts"]),
        board=parse_cards(values["board"]),
        guessed=parse_cards(values["guessed"]),
        rake=Rake(rate=rate, cap=math.inf if cap is None else cap),
        forgiven=frozenset(Breach),  # it was judged when it was entered or imported
    )
