"""What a batch of played hands lost, by street, by seat and by the kind of pot."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from trainer.poker.actions import Move
from trainer.poker.played.hand import PlayedHand, Round
from trainer.poker.seats import Seat
from trainer.study.explore.tables import Column, NumberTable, shares
from trainer.study.hands.findings import KeptHand

_POTS = ("Limped", "Single-raised", "Three-bet", "Four-bet or more")
_ORDERS = {
    "Street": [str(each).capitalize() for each in Round],
    "Seat": [str(seat) for seat in Seat],
    "Pot type": [f"{pot}{many}" for pot in _POTS for many in ("", ", multiway")],
}


@dataclass(slots=True)
class _Tally:
    hands: set[str] = field(default_factory=set)
    losses: list[float] = field(default_factory=list)  # of each decision, in big blinds


def pot_type(hand: PlayedHand) -> str:
    before = [act.move for act in hand.acts if act.round is Round.PREFLOP]
    raises, left = sum(move >= Move.BET for move in before), len(hand.players) - before.count(Move.FOLD)
    return _POTS[min(raises, len(_POTS) - 1)] + ", multiway" * (left > 2)


def loss_tables(hands: Iterable[KeptHand]) -> dict[str, NumberTable]:
    """Over the decisions whose loss is known, in big blinds so that stakes add up. Empty with none."""
    tallies: dict[tuple[str, str], _Tally] = defaultdict(_Tally)
    for kept in hands:
        hand = kept.hand
        for finding in kept.counted:
            if finding.loss is not None:
                act = hand.acts[finding.at]
                names = str(act.round).capitalize(), str(hand.seats[act.player]), pot_type(hand)
                for key in zip(_ORDERS, names, strict=True):
                    tallies[key].hands.add(hand.id)
                    tallies[key].losses.append(finding.loss / hand.big_blind)
    return {facet: _table(facet, tallies) for facet in _ORDERS} if tallies else {}


def _table(facet: str, tallies: dict[tuple[str, str], _Tally]) -> NumberTable:
    named = {name: tallies[facet, name] for name in _ORDERS[facet] if (facet, name) in tallies}
    total = sum(sum(tally.losses) for tally in named.values())
    columns = (
        Column(facet, "text"),
        *(Column(name, "count") for name in ("Hands", "Decisions", "Mistakes")),
        *(Column(name) for name in ("bb lost", "bb a decision")),
        *shares("Of all lost"),
    )
    rows = []
    for name, each in named.items():
        lost, count = sum(each.losses), len(each.losses)
        share = lost / total if total else None
        rows.append((name, len(each.hands), count, sum(map(bool, each.losses)), lost, lost / count, share))
    return NumberTable(columns, tuple(rows))
