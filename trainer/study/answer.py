"""An attempt without its spot: light enough to load by the thousand."""

from dataclasses import dataclass
from datetime import datetime

from trainer.poker.cards import Combo
from trainer.study.attempt import AttemptKind, Facets, Source


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """Each field means what it does on `Attempt`."""

    id: str
    at: datetime
    kind: AttemptKind
    source: Source
    run: str
    grade: str
    correct: bool
    excused: bool
    facets: Facets
    hand: Combo | None
    prompt: str
    facing: bool
    chosen: str
    best: str
    charged_percent: float | None
    charged_blinds: float | None
    seconds: float | None
