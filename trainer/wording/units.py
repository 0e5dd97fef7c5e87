"""The unit in which amounts are written."""

import re
from dataclasses import dataclass

from trainer.poker.money import money_text


@dataclass(frozen=True, slots=True)
class Unit:
    """The user chooses between money and big blinds; the game gives the big blind and the currency.

    >>> Unit().at(2, "€").text(7), Unit(in_blinds=True).at(2).text(7, signed=True), Unit().at(None).text(7)
    ('€7', '+3.5 bb', '7')
    """

    in_blinds: bool = False
    big_blind: float | None = None
    currency: str = "$"

    def at(self, big_blind: float | None, currency: str = "$") -> "Unit":
        """The same choice at these stakes. Without a big blind, amounts are bare chips."""
        return Unit(self.in_blinds, big_blind, "" if big_blind is None else currency)

    def number(self, amount: float) -> float:
        """For places with no room to name the unit."""
        return amount / self.big_blind if self.in_blinds and self.big_blind else amount

    def text(self, amount: float, signed: bool = False) -> str:
        text = money_text(amount, self.big_blind, in_blinds=self.in_blinds).replace("$", self.currency)
        return "+" + text if signed and round(self.number(amount), 2) > 0 else text


DOLLARS = Unit()
JOINER = "\N{WORD JOINER}"


def unbroken(text: str) -> str:
    """For text that wraps: a line may otherwise end between a sign and its currency."""
    return re.sub("(?<=[−+-])(?=[$€£¥])", JOINER, text)
