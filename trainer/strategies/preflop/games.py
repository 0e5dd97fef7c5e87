"""A game: the stakes, stacks, open size and rake of one kind of table."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from trainer.formats.text import quoted
from trainer.formats.toml_table import Table, load_toml
from trainer.paths import RESOURCES
from trainer.poker.errors import InputError
from trainer.poker.money import money_text
from trainer.poker.played.stakes import Stakes
from trainer.poker.seats import Seat, seats_at
from trainer.poker.sizes import amount_text
from trainer.poker.spot import Rake

LEAST_MONEY, MOST_MONEY = 0.01, 1e7
LONGEST_NAME = 60
AMOUNTS = {
    "small_blind": "small blind",
    "big_blind": "big blind",
    "stack": "stack",
    "open_size": "open size",
    "straddle": "straddle",
    "dead_money": "dead money",
    "chip": "smallest chip",
}
_MAY_BE_ZERO = ("straddle", "dead_money")


@dataclass(frozen=True, slots=True, kw_only=True)
class CashGame(Stakes):
    """Amounts are dollars. In a live game the opponents play the pool's charts."""

    id: str
    name: str
    live: bool
    stack: float  # before the blinds are posted
    open_size: float  # what the first raiser makes it
    dead_money: float = 0.0  # antes, and the chips of limpers who fold
    chip: float = 1.0

    def __post_init__(self) -> None:
        if not 0 < len(self.name.strip()) <= LONGEST_NAME:
            raise InputError(f"a game needs a name of at most {LONGEST_NAME} characters", "name")
        if not 3 <= self.players <= len(Seat):
            raise InputError(f"a game seats 3 to {len(Seat)} players, not {self.players}", "players")
        for field, words in AMOUNTS.items():
            amount = getattr(self, field)
            if not (LEAST_MONEY <= amount <= MOST_MONEY or (amount == 0 and field in _MAY_BE_ZERO)):
                limits = f"from {money_text(LEAST_MONEY)} to {money_text(MOST_MONEY)}"
                raise InputError(f"the {words} must be {limits}, not {amount:g}", field)
        if self.ante or self.button_straddles:
            raise InputError("a game counts antes as dead money, and only its first seat may straddle")
        Stakes.__post_init__(self)
        self._check_order()

    @property
    def seats(self) -> tuple[Seat, ...]:
        """In order of play before the flop."""
        seats = seats_at(self.players)
        return (*seats[1:], seats[0]) if self.straddle else seats

    @property
    def limp_size(self) -> float:
        return self.straddle or self.big_blind

    def _check_order(self) -> None:
        if self.chip > self.big_blind:
            raise InputError("the smallest chip cannot be more than the big blind", "chip")
        if self.open_size < 2 * self.limp_size:
            blind = "straddle" if self.straddle else "big blind"
            least = money_text(2 * self.limp_size)
            raise InputError(f"the open size must be at least {least}, twice the {blind}", "open_size")
        if self.stack <= self.open_size:
            raise InputError("the stack must be more than the open size", "stack")


_PLAIN = ("id", "name", "live", "players", *AMOUNTS)


def game_from_table(values: object) -> CashGame:
    table = Table(values, (*_PLAIN, "rake_percent", "rake_cap"))
    cap = table.amount("rake_cap") if "rake_cap" in table else math.inf
    return CashGame(
        id=table.text("id"),
        name=table.text("name").strip(),
        live=table.truth("live"),
        players=table.count("players"),
        button_straddles=False,
        rake=Rake(rate=table.amount("rake_percent") / 100, cap=cap),
        **{key: table.amount(key) for key in AMOUNTS if key in table or key not in _MAY_BE_ZERO},
    )


def game_table(game: CashGame) -> dict[str, Any]:
    table = {key: float(getattr(game, key)) if key in AMOUNTS else getattr(game, key) for key in _PLAIN}
    table["rake_percent"] = round(100.0 * game.rake.rate, 9)
    return table | ({"rake_cap": float(game.rake.cap)} if game.rake.cap < math.inf else {})


def game_texts(game: CashGame) -> dict[str, str]:
    """The game as a form shows it."""
    amounts = {key: value for key, value in game_table(game).items() if isinstance(value, float)}
    texts = {"name": game.name, "players": str(game.players), "live": str(game.live).lower(), "rake_cap": ""}
    return texts | {key: amount_text(amount) for key, amount in amounts.items()}


def game_from_texts(game_id: str, texts: Mapping[str, str]) -> CashGame:
    """The game as it was typed. What is optional may be blank. An error's field is one of the keys."""
    values = {key: text for key, text in texts.items() if text.strip() or key == "name"}
    values["rake_percent"] = values.get("rake_percent", "0").strip().removesuffix("%")
    try:
        return game_from_table(values | {"id": game_id})
    except InputError as error:
        field = {"rake.rate": "rake_percent", "rake.cap": "rake_cap"}.get(error.field or "", error.field)
        raise InputError(str(error).replace("_", " "), field) from None


@cache
def shipped_games() -> tuple[CashGame, ...]:
    return tuple(map(game_from_table, load_toml((RESOURCES / "games.toml").read_text("utf-8"))["game"]))


def find_game(games: tuple[CashGame, ...], name: str) -> CashGame:
    """By its id or its name, in any letter case."""
    for game in games:
        if name.strip().casefold() in (game.id.casefold(), game.name.casefold()):
            return game
    known = ", ".join(game.id for game in games)
    raise InputError(f"there is no game {quoted(name)}: choose one of {known}", "game")
