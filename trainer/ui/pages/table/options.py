"""How the user likes to play, kept in the settings."""

from enum import StrEnum

from trainer.store.settings import Settings


class Coaching(StrEnum):
    EACH_HAND = "After each hand"
    BLUNDERS = "Only on blunders"
    AT_THE_END = "At the end"


PACES = {"Relaxed": 1.9, "Brisk": 1.0, "Instant": 0.0}  # times the usual waits


class Options:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @property
    def coaching(self) -> Coaching:
        return Coaching.__members__.get(self._settings.get("table.coach", ""), Coaching.EACH_HAND)

    @property
    def pace(self) -> str:
        name = self._settings.get("table.pace", "")
        return name if name in PACES else "Brisk"

    @property
    def skips_folds(self) -> bool:
        return self._settings.get("table.skip", True)

    def set_coaching(self, coaching: Coaching) -> None:
        self._settings.set("table.coach", coaching.name)

    def set_pace(self, name: str) -> None:
        self._settings.set("table.pace", name)

    def set_skips_folds(self, skips: bool) -> None:
        self._settings.set("table.skip", skips)
