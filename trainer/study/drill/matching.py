"""Which seats, flops and hands a drill's filters allow, and which condition is to blame when none do."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Player
from trainer.poker.cards import COMBO_COUNT, Board
from trainer.poker.draws import Draw, draws
from trainer.poker.errors import InputError
from trainer.poker.flops import Flop, flop_class
from trainer.poker.hand_classes import HandClass, hand_classes
from trainer.poker.hand_groups import HandGroup, hand_groups
from trainer.poker.spot import Spot
from trainer.poker.texture import FACETS, TAGS, texture
from trainer.strategies.playbook.price import natural_weight
from trainer.strategies.preflop.pots import PotType
from trainer.strategies.preflop.scenarios import USUAL_FLOPS, Scenario
from trainer.study.drill.sources import Scenarios
from trainer.study.drill.spec import Filters

ONLINE_SEAT = 0.35  # weight of each seat of an online scenario, beside 1 for the commonest live one
RERAISED = 0.2  # weight of an online three- or four-bet pot, which is rare at the table
RAREST = 0.1  # the least weight of a live scenario
CONDITIONS = {
    "textures": "board texture",
    "flops": "flop",
    "seats": "seat",
    "raiser": "preflop raiser",
    "pot_types": "pot type",
    "scenarios": "scenario",
    "streets": "street",
    "facing": "betting or facing a bet",
    "hand_classes": "hand class",
    "close": "close decisions only",
}
_BEFORE_THE_DEAL = ("textures", "flops", "seats", "raiser", "pot_types", "scenarios")
_SORTERS = ((HandClass, hand_classes), (HandGroup, hand_groups), (Draw, draws))


class NoMatch(InputError):
    """No question fits. `conditions` are the fields of Filters that would each help if they were dropped."""

    def __init__(self, conditions: Iterable[str] = (), message: str = "") -> None:
        self.conditions = tuple(conditions)
        names = " or ".join(f"“{CONDITIONS[condition]}”" for condition in self.conditions)
        super().__init__(message or f"no question matches these filters: relax {names}")


@dataclass(frozen=True, slots=True, kw_only=True)
class Seating:
    """One seat, and where it is played: over a scenario's flops, or in one spot."""

    hero: Player
    scenario: Scenario | None
    flops: tuple[Flop, ...] = ()
    spot: Spot | None = None
    weight: float = 1.0


def relaxed(filters: Filters, *conditions: str) -> Filters:
    return replace(filters, **{condition: getattr(Filters(), condition) for condition in conditions})


def seatings(
    filters: Filters, library: Scenarios, spot: Spot | None, live: bool | None = None
) -> list[Seating]:
    """Never empty: raises NoMatch instead. It keeps to live or to online games, if the filters allow."""
    if found := _seatings(filters, library, spot):
        own = [seat for seat in found if seat.scenario and seat.scenario.live == live]
        return found if filters.scenarios or not own else own
    if not _seatings(Filters(), library, spot):
        raise NoMatch(message="the library has no solved flops: add a pack, or build a spot and drill that")
    in_use = [name for name in _BEFORE_THE_DEAL if relaxed(filters, name) != filters]
    raise NoMatch([name for name in in_use if _seatings(relaxed(filters, name), library, spot)] or in_use)


def allowed_hands(filters: Filters, board: Board) -> NDArray[np.bool_]:
    allowed = np.full(COMBO_COUNT, not filters.hand_classes)
    for kinds, sorter in _SORTERS:
        if wanted := [kinds[name] for name in filters.hand_classes if name in kinds.__members__]:
            allowed |= np.isin(sorter(board), wanted)
    return allowed


def _seatings(filters: Filters, library: Scenarios, spot: Spot | None) -> list[Seating]:
    if spot is not None:
        scenario = library.scenario_of(spot)
        heroes = _heroes(filters, spot.raiser)
        return [Seating(hero=hero, scenario=scenario, spot=spot) for hero in heroes]
    found = [
        Seating(hero=hero, scenario=scenario, flops=flops, weight=scenario_weight(scenario, library))
        for scenario in library.scenarios
        if _allows(filters.scenarios, scenario.id) and _allows(filters.pot_types, scenario.pot_type)
        if (flops := tuple(flop for flop in library.flops(scenario.id) if _fits(filters, flop.board)))
        for hero in _heroes(filters, scenario.raiser)
    ]
    # The other seat of a live scenario holds the pool's range, and is dealt only when nothing else will do.
    own = [
        seat
        for seat in found
        if seat.scenario and (not seat.scenario.live or seat.hero is seat.scenario.user)
    ]
    return own or found


def scenario_weight(scenario: Scenario, library: Scenarios) -> float:
    """A live one comes up as its kind does in play.

    One with few solved flops comes up less, or they would repeat.
    """
    rare = scenario.pot_type in (PotType.THREE_BET, PotType.FOUR_BET)
    solved = min(1.0, len(library.flops(scenario.id)) / USUAL_FLOPS)
    natural = (
        max(natural_weight(scenario), RAREST) if scenario.live else ONLINE_SEAT * (RERAISED if rare else 1.0)
    )
    return natural * solved


def _heroes(filters: Filters, raiser: Player | None) -> list[Player]:
    return [
        hero for hero in Player if _allows(filters.seats, hero) and filters.raiser in (None, hero is raiser)
    ]


def _allows(wanted: tuple[object, ...], value: object) -> bool:
    return not wanted or value in wanted


def _fits(filters: Filters, flop: Board) -> bool:
    if filters.flops and flop_class(flop) not in map(flop_class, filters.flops):
        return False
    if not filters.textures:
        return True
    tags = [TAGS[key] for key in filters.textures if key in TAGS]
    by_facet = [[tag for tag in tags if isinstance(tag, facet)] for facet in FACETS.values()]
    return bool(tags) and all(set(some) & set(texture(flop).tags) for some in by_facet if some)
