"""A profile, as a drill sees it: attempts, review cards, weak areas and saved drills."""

from collections.abc import Callable
from datetime import datetime

from trainer.poker.cards import Board
from trainer.store.overview import reviews_due, reviews_left
from trainer.store.profile import Profile
from trainer.store.reviews import Reviews
from trainer.store.table_cards import TableCards
from trainer.study.attempt import Attempt, AttemptKind
from trainer.study.drill.spec import DrillSpec, Filters
from trainer.study.drill.spec_text import dump_spec, load_spec
from trainer.study.progress.leaks import find_leaks
from trainer.study.spaced_review import ReviewCard
from trainer.study.table.decision import TableCard

RECENT_ANSWERS = 1000  # weak areas come from these, so that a mended leak stops being drilled
_SAVED = "saved-drills"


class DrillJournal:
    """It asks for the profile each time, since the user can switch."""

    def __init__(
        self, profile: Callable[[], Profile], on_recorded: Callable[[Attempt], object] | None = None
    ) -> None:
        self._profile, self._on_recorded = profile, on_recorded

    def record(self, attempt: Attempt, card: ReviewCard | None) -> None:
        profile = self._profile()
        with profile.transaction():
            TableCards(profile).record(attempt)
            if card:
                Reviews(profile).save(card)
        if self._on_recorded:
            self._on_recorded(attempt)

    def card(self, key: str) -> ReviewCard | None:
        return Reviews(self._profile()).get(key)

    def due_cards(self, now: datetime, limit: int) -> list[ReviewCard]:
        return Reviews(self._profile()).due(now, limit)

    def due_table_cards(self, now: datetime, limit: int) -> list[TableCard]:
        return TableCards(self._profile()).due(now, limit)

    def due_count(self, now: datetime) -> int:
        return reviews_due(self._profile(), now)

    def reviews_left(self, now: datetime) -> int:
        return reviews_left(self._profile(), now)

    def recent_flops(self, limit: int) -> list[Board]:
        attempts = self._profile().attempts(AttemptKind.EQUILIBRIUM, limit=limit)
        return [each.spot.board[:3] for each in reversed(attempts) if each.spot]

    def pass_lesson(self, lesson: str) -> None:
        self._profile().complete_lesson(lesson)

    def weak_areas(self) -> list[Filters]:
        answers = self._profile().answers(AttemptKind.EQUILIBRIUM, limit=RECENT_ANSWERS)
        return [leak.filters for leak in find_leaks(answers)]

    def drill_names(self) -> list[str]:
        return sorted(self._profile().documents(_SAVED).keys(), key=str.casefold)

    def saved_drill(self, name: str) -> DrillSpec:
        return load_spec(self._profile().documents(_SAVED).get(name) or "")

    def save_drill(self, spec: DrillSpec) -> None:
        """Under the drill's name, in place of any other of that name."""
        self._profile().documents(_SAVED).put(spec.name, dump_spec(spec))

    def delete_drill(self, name: str) -> None:
        self._profile().documents(_SAVED).delete(name)
