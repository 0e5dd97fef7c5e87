"""A played hand and its review as JSON values."""

import math
from dataclasses import asdict
from datetime import datetime
from typing import Any

from trainer.formats.range_text import format_range, parse_range
from trainer.formats.versions import check_version
from trainer.poker.actions import Move
from trainer.poker.cards import cards_text, parse_cards
from trainer.poker.played.hand import Act, Breach, Forced, PlayedHand, Post, Round, Seated
from trainer.poker.spot import Rake
from trainer.study.grading import Verdict
from trainer.study.hands.findings import Finding, KeptHand, Option

VERSION = 1
_PLAIN = ("id", "title", "big_blind", "currency", "hero", "live", "dead_money")


def document_of(kept: KeptHand) -> dict[str, Any]:
    hand = kept.hand
    return {
        "version": VERSION,
        **{name: getattr(hand, name) for name in _PLAIN},
        "played": hand.played and hand.played.isoformat(),
        "players": [(name, stack, cards_text(cards), rough) for name, stack, cards, rough in hand.players],
        "posts": hand.posts,
        "acts": [(str(act.round), act.player, str(act.move), act.amount, act.rough) for act in hand.acts],
        "board": cards_text(hand.board),
        "guessed": cards_text(hand.guessed),
        "rake": (hand.rake.rate, hand.rake.cap if hand.rake.cap < math.inf else None),
        "ranges": {str(player): format_range(hands) for player, hands in kept.ranges.items()},
        "solved": None if kept.solved is None else list(map(_finding_document, kept.solved)),
    }


def kept_from(document: Any) -> KeptHand:
    check_version(document, VERSION, "a saved hand")
    rate, cap = document["rake"]
    hand = PlayedHand(
        **{name: document[name] for name in _PLAIN},
        played=document["played"] and datetime.fromisoformat(document["played"]),
        players=tuple(Seated(n, stack, parse_cards(c), rough) for n, stack, c, rough in document["players"]),
        posts=tuple(Post(player, Forced(kind), amount) for player, kind, amount in document["posts"]),
        acts=tuple(Act(Round[r.upper()], p, Move[m.upper()], *rest) for r, p, m, *rest in document["acts"]),
        board=parse_cards(document["board"]),
        guessed=parse_cards(document["guessed"]),
        rake=Rake(rate=rate, cap=math.inf if cap is None else cap),
        forgiven=frozenset(Breach),  # it was judged when it was entered or imported
    )
    ranges = {int(player): parse_range(text) for player, text in document["ranges"].items()}
    solved = document["solved"]
    return KeptHand(hand, ranges, None if solved is None else tuple(map(_finding_from, solved)))


def _finding_document(finding: Finding) -> dict[str, Any]:
    return asdict(finding) | {
        "options": [(label, str(move), *rest) for label, move, *rest in finding.options]
    }


def _finding_from(document: Any) -> Finding:
    return Finding(
        at=document["at"],
        verdict=document["verdict"] and Verdict(document["verdict"]),
        loss=document["loss"],
        loss_pct=document["loss_pct"],
        options=tuple(Option(label, Move[move.upper()], *rest) for label, move, *rest in document["options"]),
        reasons=tuple(document["reasons"]),
        caveats=tuple(document["caveats"]),
        spot=document["spot"],
        line=document["line"],
    )
