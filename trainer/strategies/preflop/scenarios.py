"""A scenario: two seats in a game and how they got to the flop. With a board, it is a spot."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from trainer.formats.range_text import format_range, parse_range
from trainer.formats.text import quoted
from trainer.formats.toml_table import Table, load_toml
from trainer.formats.versions import check_version
from trainer.paths import RESOURCES
from trainer.poker.actions import Move, Player
from trainer.poker.cards import COMBOS, RANKS, Board
from trainer.poker.errors import InputError
from trainer.poker.money import money_text
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.table import replay
from trainer.poker.ranges import CELL_COMBOS, CELL_OF_COMBO, Range
from trainer.poker.seats import Seat, parse_seat, postflop_order
from trainer.poker.spot import Spot
from trainer.strategies.preflop.chart_keys import Style
from trainer.strategies.preflop.chart_strategy import ChartStrategy, range_after, style_for
from trainer.strategies.preflop.charts import ChartBook, shipped_charts
from trainer.strategies.preflop.games import CashGame, find_game, game_from_table, game_table, shipped_games
from trainer.strategies.preflop.pots import PotType, pot_kind, preflop_hand

__all__ = ["PotType", "Scenario"]

FORCE_ALL_IN = 0.2
USUAL_FLOPS = 32
LEFT_OUT = 0.15  # of a pool's range, at most
SOLVED_LIST, SOLVED_VERSION = "library/scenarios.json", 1
_FIRST_OF_CELL = [CELL_COMBOS[cell][0] for cell in CELL_OF_COMBO]
_TRAPS = np.array([high == low or low >= RANKS.index("T") for high, low in COMBOS // 4])


@dataclass(frozen=True, slots=True, kw_only=True)
class Scenario:
    """It stands alone: a later change to a chart or a game does not reach it."""

    id: str
    game: CashGame
    pot_type: PotType
    user_seat: Seat
    opponent_seat: Seat
    oop: Range
    ip: Range
    pot: float
    stack: float
    note: str = ""  # what had to be assumed, if anything

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,79}", self.id):
            raise InputError(f"{quoted(self.id)} is not a scenario's id: use a to z, digits and dashes")
        preflop_hand(self.game, (self.user_seat, self.opponent_seat), self.pot_type)  # checks the seats

    @property
    def live(self) -> bool:
        return self.game.live

    @property
    def user(self) -> Player:
        return self._player_in(self.user_seat)

    @property
    def raiser(self) -> Player | None:
        """Who raised last before the flop."""
        raisers = [act.player for act in self.hand.acts if act.move is Move.RAISE]
        return self._player_in(self.hand.seats[raisers[-1]]) if raisers else None

    @property
    def hand(self) -> PlayedHand:
        """The play up to the flop."""
        return preflop_hand(self.game, (self.user_seat, self.opponent_seat), self.pot_type)

    @property
    def label(self) -> str:
        return f"{self.game.name} · {self.user_seat!s} vs {self.opponent_seat!s} · {self.pot_type.label}"

    @property
    def title(self) -> str:
        place, opponent = self.user_seat.place, self.opponent_seat.words
        verb = str(self.pot_type) if self.pot_type in (PotType.THREE_BET, PotType.FOUR_BET) else "raise"
        if self.raiser is None:
            return f"A limped pot {place}, against {opponent}"
        if self.raiser is self.user:
            caller = "a limper" if self.pot_type is PotType.OVER_LIMPER else opponent
            return f"You {verb} {place}, {caller} calls"
        limp = " your limp" if self.pot_type is PotType.OVER_LIMPER else ""
        return f"{opponent.capitalize()} {verb}s{limp}, you call {place}"

    @property
    def fingerprint(self) -> str:
        """A hash of all that defines the scenario. Its id, its note and its game's name are no part of it."""
        return _fingerprint(self)

    @property
    def favours_a_suit(self) -> bool:
        return any((hands.weights != hands.weights[_FIRST_OF_CELL]).any() for hands in (self.oop, self.ip))

    @property
    def kind(self) -> str:
        """What its share of real flops is counted by."""
        return pot_kind(self.pot_type, raised=self.raiser is self.user, last=self.user is Player.IP)

    def seat_of(self, player: Player) -> Seat:
        return postflop_order((self.user_seat, self.opponent_seat))[player]

    def spot(self, board: Board) -> Spot:
        """With the study sizes and a lean look-ahead. Either player may lead."""
        return Spot(
            board=board,
            pot=self.pot,
            stack=self.stack,
            oop=self.oop,
            ip=self.ip,
            chip=self.game.chip,
            big_blind=self.game.big_blind,
            rake=self.game.rake,
            force_allin=FORCE_ALL_IN,
            raiser=self.raiser,
        )

    def _player_in(self, seat: Seat) -> Player:
        return Player.OOP if self.seat_of(Player.OOP) is seat else Player.IP


@lru_cache(maxsize=256)
def _fingerprint(scenario: Scenario) -> str:
    table: dict[str, Any] = scenario_table(scenario) | {"id": "", "note": ""}
    table["game"] |= {"id": "", "name": ""}
    return hashlib.sha256(json.dumps(table, sort_keys=True).encode()).hexdigest()[:16]


def make_scenario(
    game: CashGame, user_seat: Seat, opponent_seat: Seat, pot_type: PotType, book: ChartBook | None = None
) -> Scenario:
    """Ranges from the charts: in a live game, the user's own against the pool's."""
    seats = (user_seat, opponent_seat)
    hand = preflop_hand(game, seats, pot_type)
    flop = replay(hand)[-1]
    if flop.over:
        raise InputError(f"with a stack of {money_text(game.stack)}, this is all-in before the flop", "stack")
    book, chart_seats = book or shipped_charts(), tuple(_chart_seat(game, seat, seats) for seat in hand.seats)
    styles = {player: style_for(game.live, hand.seats[player] is user_seat) for player in flop.left}
    found = {
        each: range_after(ChartStrategy(book, styles[each], chart_seats), hand, each) for each in flop.left
    }
    oop, ip = (
        likely_hands(own.hands) if styles[each] is Style.POOL else own.hands for each, own in found.items()
    )
    notes = [own.note for own in found.values()]
    if pot_type is PotType.LIMPED and game.seats[-1] not in seats:
        notes.append("The last blind would see this flop for free, and is left out: this spot is for two.")
    scenario = Scenario(
        id=f"{user_seat.name}-{opponent_seat.name}-{pot_type}".lower(),
        game=game,
        pot_type=pot_type,
        user_seat=user_seat,
        opponent_seat=opponent_seat,
        oop=oop,
        ip=ip,
        pot=flop.pot,
        stack=flop.behind[flop.actor],
        note=" ".join(filter(None, notes)),
    )
    return replace(scenario, id=f"{scenario.id}-{scenario.fingerprint[:6]}")


def likely_hands(hands: Range) -> Range:
    """The pool plays every hand now and then. The least likely add little to a range, and much to its solve.

    Pairs and two cards from ten up always stay: without its traps, a range would be capped.
    """
    rising = np.sort(hands.weights)
    least = rising[np.searchsorted(rising.cumsum(), LEFT_OUT * rising.sum())]
    return Range(hands.weights * ((hands.weights >= least) | _TRAPS))


def _chart_seat(game: CashGame, seat: Seat, seats: tuple[Seat, Seat]) -> Seat:
    """A straddler closes the action, and so plays the big blind's charts; the others keep their order."""
    if not game.straddle or game.seats[-1] not in seats:
        return seat
    return Seat.BB if seat is game.seats[-1] else min(seat, Seat.SB)


@cache
def shipped_scenarios() -> tuple[Scenario, ...]:
    """Those of the solved library, each with the ranges that it was solved for."""
    return tuple(read_solved(RESOURCES / SOLVED_LIST))


def shipped_flop_count(scenario: Scenario) -> int:
    """How many of the chosen flops the shipped library holds for it."""
    return read_solved(RESOURCES / SOLVED_LIST)[scenario]


def read_solved(path: Path) -> dict[Scenario, int]:
    """A library's scenarios, and how many flops each has."""
    values = json.loads(path.read_bytes())
    check_version(values, SOLVED_VERSION, path.name)
    return {scenario_from_table(row["scenario"]): row["flops"] for row in values["solved"]}


def format_solved(counts: Mapping[Scenario, int]) -> str:
    rows = [{"flops": count, "scenario": scenario_table(scenario)} for scenario, count in counts.items()]
    return json.dumps({"version": SOLVED_VERSION, "solved": rows}, indent=1) + "\n"


@cache
def wanted_scenarios() -> dict[Scenario, int]:
    """What a rebuild solves, from the shipped games and charts, and how many flops of each."""
    rows = load_toml((RESOURCES / "scenarios.toml").read_text("utf-8"))["scenario"]
    return {_wanted_scenario(row): row.get("flops", USUAL_FLOPS) for row in rows}


def _wanted_scenario(row: dict[str, str]) -> Scenario:
    game = find_game(shipped_games(), row["game"])
    made = make_scenario(game, parse_seat(row["user"]), parse_seat(row["opponent"]), PotType(row["pot"]))
    return replace(made, id=row["id"])


def scenario_table(scenario: Scenario) -> dict[str, Any]:
    """Plain data, for JSON."""
    return {
        "id": scenario.id,
        "game": game_table(scenario.game),
        "pot_type": str(scenario.pot_type),
        "user": str(scenario.user_seat),
        "opponent": str(scenario.opponent_seat),
        "oop": format_range(scenario.oop),
        "ip": format_range(scenario.ip),
        "pot": float(scenario.pot),
        "stack": float(scenario.stack),
        "note": scenario.note,
    }


def scenario_from_table(values: object) -> Scenario:
    keys = ("id", "game", "pot_type", "user", "opponent", "oop", "ip", "pot", "stack", "note")
    table = Table(values, keys, "scenario")
    return Scenario(
        id=table.text("id"),
        game=game_from_table(table["game"]),
        pot_type=PotType(table.choice("pot_type", tuple(PotType))),
        user_seat=parse_seat(table.text("user")),
        opponent_seat=parse_seat(table.text("opponent")),
        oop=parse_range(table.text("oop"), "oop"),
        ip=parse_range(table.text("ip"), "ip"),
        pot=table.amount("pot"),
        stack=table.amount("stack"),
        note=table.text("note")[:500],
    )
