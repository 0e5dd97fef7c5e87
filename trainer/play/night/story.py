"""How a hand came out, in a sentence."""

from trainer.play.night.hand_in_play import Settlement
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.payouts import showdown
from trainer.poker.strength import Category, category
from trainer.wording.actions import capitalised
from trainer.wording.played_hand import name_of
from trainer.wording.units import Unit

_PHRASES = (
    *("high card", "a pair", "two pair", "three of a kind", "a straight", "a flush", "a full house"),
    *("four of a kind", "a straight flush"),
)
MADE = dict(zip(Category, _PHRASES, strict=True))


def outcome_text(hand: PlayedHand, settlement: Settlement, unit: Unit) -> str:
    strengths, parts = showdown(hand), []
    for player, won in sorted(enumerate(settlement.paid.won), key=lambda each: -each[1]):
        if won:
            held = f" with {MADE[category(strengths[player])]}" if player in settlement.shown else ""
            parts.append(
                f"{name_of(hand, player, True)} win{'s' * (player != hand.hero)} {unit.text(won)}{held}"
            )
    return f"{capitalised(', and '.join(parts))}."
