"""What a drill is handed: solved decisions, the library, the user's records, and a clock."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from trainer.analysis.exploit.results import Meeting
from trainer.poker.actions import Line, Player
from trainer.poker.cards import Board
from trainer.poker.flops import Flop
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.multiway.spot import MultiwaySpot
from trainer.poker.situation import Situation
from trainer.poker.spot import Spot
from trainer.pool.model import Pool
from trainer.pool.shipped import DEFAULT_POOL, shipped_pools
from trainer.solver.multiway.solution import MultiwayDecision, MultiwaySolution
from trainer.solver.solution import Decision
from trainer.solver.watch import Watch
from trainer.strategies.playbook.documents import shipped_playbook
from trainer.strategies.playbook.rules import Playbook
from trainer.strategies.player_types import PlayerType
from trainer.strategies.preflop.charts import ChartBook, shipped_charts
from trainer.strategies.preflop.games import CashGame, shipped_games
from trainer.strategies.preflop.scenarios import Scenario
from trainer.strategies.preflop.three_way import ThreeWayScenario
from trainer.study.attempt import Attempt, local_now
from trainer.study.drill.spec import Filters
from trainer.study.grading import Question
from trainer.study.spaced_review import ReviewCard
from trainer.study.table.decision import TableCard
from trainer.wording.units import Unit


class Solves(Protocol):
    """The engine."""

    def ready(self, spot: Spot, line: Line, *, accuracy: float) -> Decision | None: ...

    def decision(self, spot: Spot, line: Line, *, accuracy: float, watch: Watch) -> Decision: ...


class Reads(Protocol):
    """The user's player types, and the solves against them."""

    @property
    def types(self) -> Callable[[], Sequence[PlayerType]]: ...

    def meet(
        self, at: Situation, hero: Player, opponents: Sequence[PlayerType], accuracy: float, watch: Watch
    ) -> list[Meeting]: ...


class Scenarios(Protocol):
    """The library."""

    @property
    def scenarios(self) -> tuple[Scenario, ...]: ...

    def flops(self, id: str, /) -> tuple[Flop, ...]: ...

    def scenario_of(self, spot: Spot, /) -> Scenario | None: ...


class ThreeWaySolves(Protocol):
    """The engine for named players."""

    def ready(self, at: MultiwaySituation, *, accuracy: float) -> bool: ...

    def solution(self, at: MultiwaySituation, *, accuracy: float, watch: Watch) -> MultiwaySolution: ...

    def decision(self, at: MultiwaySituation, *, accuracy: float, watch: Watch) -> MultiwayDecision: ...


class ThreeWayScenarios(Protocol):
    @property
    def scenarios(self) -> tuple[ThreeWayScenario, ...]: ...

    def flops(self, id: str, /) -> tuple[Flop, ...]: ...

    def scenario_of(self, spot: MultiwaySpot, /) -> ThreeWayScenario | None: ...


class Journal(Protocol):
    """The user's records."""

    def record(self, attempt: Attempt, card: ReviewCard | None) -> None:
        """Stores both or neither."""

    def card(self, key: str) -> ReviewCard | None: ...

    def due_cards(self, now: datetime, limit: int) -> Sequence[ReviewCard]:
        """The costliest first."""

    def due_table_cards(self, now: datetime, limit: int) -> Sequence[TableCard]:
        """The costliest first."""

    def reviews_left(self, now: datetime) -> int:
        """How many more the day has room for."""

    def recent_flops(self, limit: int) -> Sequence[Board]:
        """Those of the latest questions, oldest first."""

    def pass_lesson(self, lesson: str) -> None: ...

    def weak_areas(self) -> Sequence[Filters]: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class Sources:
    engine: Solves
    library: Scenarios
    journal: Journal
    reads: Reads | None = None  # only the exploit modes need it
    three_way: Callable[[], tuple[ThreeWaySolves, ThreeWayScenarios]] | None = None  # for that mode
    charts: Callable[[], ChartBook] = field(default=shipped_charts)
    playbook: Callable[[], Playbook] = field(default=shipped_playbook)
    games: Callable[[], tuple[CashGame, ...]] = field(default=shipped_games)
    now: Callable[[], datetime] = field(default=local_now)
    unit: Callable[[], Unit] = field(default=Unit)  # the user's choice, which may change during a drill
    game: Callable[[], str] = field(default=str)  # the id of the user's own; the first if empty
    # The user's pool, for a worker that is about to call its kernels: it waits until they are compiled.
    pool: Callable[[Watch], Pool] = field(default=lambda _: shipped_pools()[DEFAULT_POOL])
    # Whether the pool teaches the same play as equilibrium; None while that cannot be asked.
    agrees: Callable[[Question], bool | None] = field(default=lambda _: None)

    def is_live(self, game: str) -> bool:
        games = self.games()
        return next((each for each in games if each.id == game), games[0]).live
