"""A profile's nights at the practice table, and the hands in which the user had a decision."""

import math
from collections.abc import Mapping
from dataclasses import asdict
from datetime import datetime
from typing import Any

from trainer.formats.hand_values import hand_from, hand_values
from trainer.formats.versions import check_version
from trainer.play.night.hand_in_play import HandInPlay
from trainer.play.night.reads import Notes
from trainer.play.night.records import Guest, Night, NightHand
from trainer.poker.cards import cards_text, parse_cards
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.table import replay
from trainer.pool.layout import STYLES
from trainer.store.damaged_values import readable
from trainer.store.db.documents import Documents
from trainer.store.profile import Profile
from trainer.strategies.preflop.games import game_from_table, game_table

VERSION = 1
_TYPES: dict[str, Any] = {
    **dict.fromkeys(("id", "pool"), str),
    **dict.fromkeys(("seed", "arrivals", "button", "hands"), int),
    **dict.fromkeys(("won", "bought", "rake", "squares"), float),
    **dict.fromkeys(("straddlers", "top_up", "ended"), bool),
    "news": tuple,
}


class Nights:
    def __init__(self, profile: Profile) -> None:
        self._profile, self._nights = profile, profile.documents("table-nights")

    def save(self, night: Night, finished: NightHand | None = None) -> None:
        """Both or neither."""
        with self._profile.transaction():
            self._nights.put(night.id, _night_values(night), -night.started.timestamp())
            if finished:
                self._hands(night.id).put(str(finished.number), _hand_values(finished), finished.number)

    def newest(self) -> tuple[list[Night], str]:
        """Those that can be read, and what is wrong with the others."""
        nights, problem = readable(self._nights, "night at the table", _night_from)
        return sorted(nights, key=lambda night: night.started.timestamp(), reverse=True), problem

    def hands(self, id: str) -> tuple[list[NightHand], str]:
        """In the order of play."""
        hands, problem = readable(self._hands(id), "hand at the table", _hand_from)
        return sorted(hands, key=lambda hand: hand.number), problem

    def delete(self, id: str) -> None:
        """Its graded decisions stay."""
        with self._profile.transaction():
            self._nights.delete(id)
            hands = self._hands(id)
            for key in list(hands.keys()):
                hands.delete(key)

    def _hands(self, id: str) -> Documents:
        return self._profile.documents(f"table-hands/{id}")


def _night_values(night: Night) -> dict[str, Any]:
    playing = night.playing
    return {
        "version": VERSION,
        **{name: getattr(night, name) for name in _TYPES},
        "started": night.started.isoformat(),
        "game": game_table(night.game),
        "seats": [guest and asdict(guest) for guest in night.seats],
        "gone": list(map(asdict, night.gone)),
        "playing": playing
        and {
            "hand": hand_values(playing.hand),
            "runout": cards_text(playing.runout),
            "styles": playing.styles,
            "seed": playing.seed,
        },
    }


def _night_from(values: Any) -> Night:
    check_version(values, VERSION, "a night at the table")
    game, playing = game_from_table(values["game"]), values["playing"]
    night = Night(
        **{name: kind(values[name]) for name, kind in _TYPES.items()},
        started=datetime.fromisoformat(values["started"]),
        game=game,
        seats=tuple(None if guest is None else _guest_from(guest) for guest in values["seats"]),
        gone=tuple(map(_guest_from, values["gone"])),
        playing=None if playing is None else _playing_from(playing, game.chip),
    )
    seated = len(night.seats) == game.players and night.seats[0] and len(night.players) >= game.players - 1
    if not seated or (night.playing and len(night.playing.styles) != len(night.players)):
        raise ValueError("its seats do not add up")
    return night


def _playing_from(values: Any, chip: float) -> HandInPlay:
    hand, runout = _whole_hand(values["hand"]), parse_cards(values["runout"])
    styles = tuple(range(STYLES)[style] for style in values["styles"])
    if len(runout) != 5 or runout[: len(hand.board)] != hand.board or len(styles) != len(hand.players):
        raise ValueError("its hand in play does not add up")
    return HandInPlay(hand=hand, runout=runout, styles=styles, seed=abs(int(values["seed"])), chip=chip)


def _guest_from(values: Any) -> Guest:
    *counts, shown = values["notes"]
    if not 0 <= values["stack"] < math.inf:
        raise ValueError("a stack is not an amount")
    return Guest(
        name=str(values["name"]),
        stack=values["stack"],
        style=range(STYLES)[values["style"]],
        notes=Notes._make((*map(int, counts), tuple(map(str, shown)))),
        belief=tuple(map(float, values["belief"])),
        guess=None if values["guess"] is None else range(STYLES)[values["guess"]],
    )


def _hand_values(kept: NightHand) -> dict[str, Any]:
    return {"version": VERSION, **vars(kept), "hand": hand_values(kept.hand)}


def _hand_from(values: Any) -> NightHand:
    check_version(values, VERSION, "a hand at the table")
    return NightHand(
        number=int(values["number"]),
        hand=_whole_hand(values["hand"]),
        shown=tuple(values["shown"]),
        won=float(values["won"]),
        total=float(values["total"]),
        beliefs={player: tuple(map(float, row)) for player, row in _by_player(values["beliefs"]).items()},
        reads=_by_player(values["reads"]),
    )


def _whole_hand(values: Any) -> PlayedHand:
    hand = hand_from(values)
    replay(hand)
    if hand.hero not in range(len(hand.players)) or not all(player.cards for player in hand.players):
        raise ValueError("its cards are missing")
    return hand


def _by_player(values: Mapping[str, Any]) -> dict[int, Any]:
    return {int(player): value for player, value in dict(values).items()}
