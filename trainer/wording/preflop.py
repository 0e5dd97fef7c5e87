"""The action before the flop, in words."""

from trainer.poker.actions import Move, Player
from trainer.poker.played.hand import PlayedHand
from trainer.poker.seats import Seat
from trainer.strategies.preflop.scenarios import Scenario
from trainer.wording.units import DOLLARS, Unit

_RAISES = ("raise", "three-bet", "four-bet")


def scenario_story(scenario: Scenario, unit: Unit = DOLLARS, viewer: Player | None = None) -> str:
    """Told to the viewer, who is the user unless another is named."""
    you = scenario.user_seat if viewer is None else scenario.seat_of(viewer)
    straddle = f"The straddle is {unit.text(scenario.game.straddle)}. " if scenario.game.straddle else ""
    return straddle + preflop_story(scenario.hand, you, unit)


def preflop_story(hand: PlayedHand, you: Seat, unit: Unit) -> str:
    """A seat is named once: "The cutoff raises to $10. You three-bet to $30 on the button. They call."."""
    sentences, seats, named, raises = [], hand.seats, set(), 0
    for act in (act for act in hand.acts if act.move is not Move.FOLD):
        limp = act.move is Move.CALL and not raises
        verb = _RAISES[raises] if act.move is Move.RAISE else "limp" if limp else str(act.move)
        raises += act.move is Move.RAISE
        seat, amount = seats[act.player], f" to {unit.text(act.amount)}" if act.move is Move.RAISE else ""
        if seat in named:
            sentences.append(f"{'You' if seat is you else 'They'} {verb}{amount}.")
        elif seat is you:
            sentences.append(f"You {verb}{amount} {you.place}.")
        elif seat < Seat.LJ:  # players have no name for whoever sits in these
            sentences.append(f"A player {seat.place} {verb}s{amount}.")
        else:
            sentences.append(f"{seat.words.capitalize()} {verb}s{amount}.")
        named.add(seat)
    return " ".join(sentences)
