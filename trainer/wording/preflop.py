"""The action before the flop, in words."""

from collections.abc import Sequence

from trainer.poker.actions import Move, Player
from trainer.poker.seats import Seat
from trainer.strategies.preflop.pots import Wager
from trainer.strategies.preflop.scenarios import Scenario
from trainer.wording.units import DOLLARS, Unit


def scenario_story(scenario: Scenario, unit: Unit = DOLLARS, viewer: Player | None = None) -> str:
    """Told to the viewer, who is the user unless another is named."""
    you = scenario.user_seat if viewer is None else scenario.seat_of(viewer)
    straddle = f"The straddle is {unit.text(scenario.game.straddle)}. " if scenario.game.straddle else ""
    return straddle + wagers_told(scenario.wagers, you, unit)


def wagers_told(played: Sequence[Wager], you: Seat, unit: Unit) -> str:
    """A seat is named once: "The cutoff raises to $10. You three-bet to $30 on the button. They call."."""
    sentences = []
    for turn, wager in enumerate(played):
        amount = f" to {unit.text(wager.total)}" if wager.move is Move.RAISE else ""
        again = any(earlier.seat is wager.seat for earlier in played[:turn])
        if again:
            sentences.append(f"{'You' if wager.seat is you else 'They'} {wager.verb}{amount}.")
        elif wager.seat is you:
            sentences.append(f"You {wager.verb}{amount} {you.place}.")
        elif wager.seat < Seat.LJ:  # players have no name for whoever sits in these
            sentences.append(f"A player {wager.seat.place} {wager.verb}s{amount}.")
        else:
            sentences.append(f"{wager.seat.words.capitalize()} {wager.verb}s{amount}.")
    return " ".join(sentences)
