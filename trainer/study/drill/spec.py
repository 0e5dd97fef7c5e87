"""What a drill asks about, and how. Any page starts a drill by handing over one of these."""

from dataclasses import dataclass, replace
from enum import StrEnum

from trainer.poker.actions import Action, Line, Player, Street
from trainer.poker.cards import Board
from trainer.poker.errors import InputError
from trainer.poker.flops import Flop
from trainer.poker.multiway.spot import MultiwaySpot
from trainer.poker.spot import Spot
from trainer.solver.watch import DEFAULT_ACCURACY

SHORTEST_CLOCK, LONGEST_CLOCK = 5, 10
LONGEST_DRILL = 1000


class Mode(StrEnum):
    DECISION = "decision"
    STREET = "street"
    HAND = "hand"
    ROUTINE = "routine"
    PAINT = "paint"
    PREFLOP = "preflop"
    PLAYBOOK = "playbook"
    ARITHMETIC = "arithmetic"
    FIRST_STRATEGY = "first-strategy"
    EXPLOIT = "exploit"
    BLUFF_CATCH = "bluff-catch"
    REAL_PLAYERS = "real-players"
    BASICS = "basics"
    THREE_WAY = "three-way"
    TABLE = "table"


@dataclass(frozen=True, slots=True, kw_only=True)
class Filters:
    """Conditions on a question. A field left empty allows anything; within a field, any value will do."""

    scenarios: tuple[str, ...] = ()
    pot_types: tuple[str, ...] = ()
    seats: tuple[Player, ...] = ()
    raiser: bool | None = None  # whether the user raised before the flop
    flops: tuple[Board, ...] = ()  # library flops, whatever their suits are called
    textures: tuple[str, ...] = ()  # of the flop; tags of different facets must all hold
    streets: tuple[Street, ...] = ()
    facing: bool | None = None  # True: fold, call or raise. False: check or bet
    hand_classes: tuple[str, ...] = ()  # names in HandClass, HandGroup or Draw
    close: bool = False
    table_kinds: tuple[str, ...] = ()  # of situation at a full table; they must all hold


@dataclass(frozen=True, slots=True, kw_only=True)
class DrillSpec:
    """With no arguments, the default drill: due reviews, weak areas and new material from the library."""

    name: str = ""
    mode: Mode = Mode.DECISION
    filters: Filters = Filters()
    length: int = 20  # in deals; 0 is endless
    natural: bool = False  # hands as they come, instead of chosen questions
    dice: bool = False
    clock: int = 0  # seconds for each decision; 0 is no clock
    reviews_only: bool = False
    spot: Spot | None = None  # drilled instead of the library
    multiway: MultiwaySpot | None = None  # the same, in the three-way mode
    line: Line | None = None  # with a spot: only this decision
    boards: tuple[Flop, ...] = ()  # with a line: on any of these, in place of the first cards of its board
    accuracy: float = DEFAULT_ACCURACY
    mix: tuple[Filters, ...] = ()  # a fixed rotation that takes the place of `filters`
    game: str = ""  # the id of the game that is asked about; the user's own if empty
    opponent: str = ""  # the id of the player type that an exploit drill is against; any if empty
    part: str = ""  # of a mode that has parts, such as "outs" of the basics; all of them if empty
    tag: str = ""  # copied to every attempt

    def __post_init__(self) -> None:
        if not 0 <= self.length <= LONGEST_DRILL:
            raise InputError(f"a drill has at most {LONGEST_DRILL} questions, got {self.length}", "length")
        if self.clock and not SHORTEST_CLOCK <= self.clock <= LONGEST_CLOCK:
            raise InputError(
                f"the shot clock runs for {SHORTEST_CLOCK} to {LONGEST_CLOCK} seconds, got {self.clock}",
                "clock",
            )
        if self.line is not None and self.spot is None and self.multiway is None:
            raise InputError("a drill of one decision needs the spot that its line belongs to", "line")

    @property
    def lesson(self) -> str:
        """The id of the lesson that it closes, if any."""
        source, _, named = self.tag.partition(":")
        return named if source == "lesson" else ""

    def as_dealt(self) -> "DrillSpec":
        """With its mode's own filters. A read on a flop needs a long solve, so it must be asked for."""
        if self.mode is Mode.BLUFF_CATCH:
            return replace(self, filters=replace(self.filters, streets=(Street.RIVER,), facing=True))
        if self.mode in (Mode.EXPLOIT, Mode.REAL_PLAYERS) and not (self.spot or self.filters.streets):
            return replace(self, filters=replace(self.filters, streets=(Street.TURN, Street.RIVER)))
        return self

    def on_board(self, board: Board) -> "DrillSpec":
        """The spot's cards are replaced first, and then those that the line deals."""
        assert self.spot and self.line is not None
        later = list(board[len(self.spot.board) :])
        line = tuple(later.pop(0) if later and not isinstance(step, Action) else step for step in self.line)
        return replace(
            self, spot=replace(self.spot, board=board[: len(self.spot.board)]), line=line, boards=()
        )

    def filters_for(self, deal: int) -> Filters:
        return self.mix[deal % len(self.mix)] if self.mix else self.filters
