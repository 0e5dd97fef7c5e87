"""What to call the two players."""

from dataclasses import dataclass

from trainer.poker.actions import Player
from trainer.strategies.preflop.scenarios import Scenario
from trainer.wording.advantage import SEATS


@dataclass(frozen=True, slots=True)
class Names:
    """Each is a pair, OOP first: `short` for labels, and `words` for sentences."""

    short: tuple[str, ...] = SEATS
    words: tuple[str, ...] = SEATS

    @staticmethod
    def of(scenario: Scenario | None) -> "Names":
        if scenario is None:
            return Names()
        seats = [scenario.seat_of(player) for player in Player]
        return Names(tuple(map(str, seats)), tuple(seat.words for seat in seats))

    def explained(self, player: Player) -> str:
        place = "in position, and acts last" if player else "out of position, and acts first"
        return f"{self.short[player]} is {place}"
