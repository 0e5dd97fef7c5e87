"""The review schedule of mistakes at a table. A card points at the attempt that last showed its idea."""

from datetime import datetime

from trainer.formats.versions import check_version
from trainer.poker.verdict import Verdict
from trainer.store.profile import Profile
from trainer.study.attempt import Attempt
from trainer.study.spaced_review import remembered
from trainer.study.table.attempts import grade_of
from trainer.study.table.decision import TableCard

VERSION = 1


class TableCards:
    def __init__(self, profile: Profile) -> None:
        self._profile, self._cards = profile, profile.documents("table-cards")

    def record(self, attempt: Attempt) -> None:
        """Stores any attempt. A mistake at a table, or an answer to its review, moves its card with it."""
        details, key = attempt.details, attempt.details.get("idea")
        with self._profile.transaction():
            due = "decision" in details and (details["reviewed"] or not attempt.correct)
            if due and key and self._profile.attempt(attempt.id) is None:
                self._move(key, attempt)
            self._profile.record(attempt)

    def due(self, now: datetime, limit: int) -> list[TableCard]:
        """The costliest first."""
        cards = []
        for key, value in self._cards.ranked(now.timestamp(), -1).items():
            with self._profile.decoding("review"):
                check_version(value, VERSION, "a review")
                attempt = self._profile.attempt(value["attempt"])
                if attempt and (grade := grade_of(attempt)):
                    cards.append(TableCard(key, grade))
                else:
                    self._cards.delete(key)  # it can never be asked, and would stay due for ever
        return sorted(cards, key=lambda card: -card.mistake.loss / card.mistake.decision.hand.big_blind)[
            :limit
        ]

    def count_due(self, now: datetime) -> int:
        return self._cards.count_ranked(now.timestamp())

    def _move(self, key: str, attempt: Attempt) -> None:
        with self._profile.decoding("review"):
            if before := self._cards.get(key):
                check_version(before, VERSION, "a review")
            due, memory = remembered(before and before["memory"], Verdict(attempt.grade), attempt.at)
            mistake = before["attempt"] if before and attempt.correct else attempt.id
        self._cards.put(key, {"version": VERSION, "attempt": mistake, "memory": memory}, due.timestamp())
