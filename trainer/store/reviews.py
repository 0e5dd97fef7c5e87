"""The review schedule of a profile."""

from datetime import datetime
from typing import Any

from trainer.poker.actions import line_text, parse_line
from trainer.poker.cards import combo_text, parse_combo
from trainer.store.profile import Profile
from trainer.study.spaced_review import ReviewCard


class Reviews:
    def __init__(self, profile: Profile) -> None:
        self._profile, self._cards = profile, profile.documents("review-cards")

    def save(self, card: ReviewCard) -> None:
        """Adds the card, or replaces the one with its key."""
        with self._profile.transaction():
            value = {
                "spot": self._profile.keep_spot(card.spot),
                "line": line_text(card.line),
                "hand": combo_text(card.hand),
                "scenario": card.scenario,
                "due": card.due.isoformat(),
                "memory": card.memory,
                "cost": card.cost,
            }
            self._cards.put(card.key, value, rank=card.due.timestamp())

    def get(self, key: str) -> ReviewCard | None:
        value = self._cards.get(key)
        return None if value is None else self._card(key, value)

    def delete(self, key: str) -> None:
        self._cards.delete(key)

    def due(self, now: datetime, limit: int) -> list[ReviewCard]:
        """The costliest first, and of equals the longest overdue."""
        due = self._cards.ranked(now.timestamp(), limit, largest="cost")
        cards = (self._card(key, value) for key, value in due.items())
        return [card for card in cards if card]

    def count_due(self, now: datetime) -> int:
        return self._cards.count_ranked(now.timestamp())

    def _card(self, key: str, value: Any) -> ReviewCard | None:
        with self._profile.decoding("review"):
            spot = self._profile.spot(value["spot"])
            if spot is None:
                self.delete(key)  # it can never be asked, and would stay due for ever
                return None
            return ReviewCard(
                key=key,
                spot=spot,
                line=parse_line(value["line"]),
                hand=parse_combo(value["hand"]),
                scenario=value["scenario"],
                due=datetime.fromisoformat(value["due"]),
                memory=value["memory"],
                cost=float(value.get("cost", 0.0)),
            )
