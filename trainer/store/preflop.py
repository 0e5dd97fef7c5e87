"""A profile's own copies of the games and charts. The shipped ones are never changed."""

from trainer.formats.versions import check_version
from trainer.poker.errors import InputError
from trainer.store.profile import Profile
from trainer.strategies.preflop.charts import (
    Chart,
    ChartBook,
    ChartKey,
    chart_table,
    charts_from_table,
    shipped_charts,
)
from trainer.strategies.preflop.games import CashGame, game_from_table, game_table, shipped_games

VERSION = 1


class UserCharts:
    def __init__(self, profile: Profile) -> None:
        self._documents = profile.documents("charts")

    def book(self) -> ChartBook:
        edited = []
        for stored in self._documents.all().values():
            check_version(stored, VERSION, "an edited chart")
            edited += charts_from_table(stored.get("chart"))
        return ChartBook(edited)

    def save(self, chart: Chart) -> None:
        """A chart that is back to the shipped one is no longer an edit."""
        if chart == shipped_charts().chart(chart.key):
            self.reset(chart.key)
        else:
            self._documents.put(_name(chart.key), {"version": VERSION, "chart": chart_table(chart)})

    def reset(self, key: ChartKey) -> None:
        self._documents.delete(_name(key))


class UserGames:
    def __init__(self, profile: Profile) -> None:
        self._documents = profile.documents("games")

    def games(self) -> tuple[CashGame, ...]:
        """The shipped games, as edited, and then the user's own."""
        games = {game.id: game for game in shipped_games()}
        for name, stored in self._documents.all().items():
            check_version(stored, VERSION, "an edited game")
            games[name] = game_from_table(stored.get("game"))
        return tuple(games.values())

    def unused_id(self) -> str:
        taken = self._documents.keys()
        return next(name for n in range(1, len(taken) + 2) if (name := f"own-{n}") not in taken)

    def save(self, game: CashGame) -> None:
        if any(
            other.id != game.id and other.name.casefold() == game.name.casefold() for other in self.games()
        ):
            raise InputError(f"there is already a game named '{game.name}'", "name")
        self._documents.put(game.id, {"version": VERSION, "game": game_table(game)})

    def remove(self, game: CashGame) -> None:
        """Deletes the user's own game, or their changes to a shipped one."""
        self._documents.delete(game.id)


def _name(key: ChartKey) -> str:
    return " ".join(str(part) for part in (key.style, key.facing, key.seat, key.against) if part is not None)
