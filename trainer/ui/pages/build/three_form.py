"""The form with a third player: its texts as a MultiwaySpot, and back. No Qt."""

from dataclasses import replace

from trainer.formats.range_text import format_range, parse_range
from trainer.formats.text import plain
from trainer.formats.toml_table import Table
from trainer.poker.actions import Street
from trainer.poker.cards import parse_cards
from trainer.poker.errors import InputError
from trainer.poker.multiway.spot import Contender, MultiwaySpot, StreetMenu
from trainer.poker.sizes import amount_text
from trainer.poker.spot import SIZE_LISTS, Spot
from trainer.strategies.preflop.three_way import THREE_WAY_ACCURACY, ThreeWayScenario
from trainer.ui.pages.build.form import LISTED, PLACES, Form, FormReading, form_of

USUAL_NAMES = dict(zip(PLACES, ("First", "Middle", "Last"), strict=True))
HEADS_UP_ONLY = (
    "{} for two players only. To play against opponents who are not at equilibrium, enter a hand on the"
    " Hands page, which gives the pool's advice"
)
_NAMING = ("aggressor", "raiser")


def read_form(form: Form) -> FormReading:
    """What two and three players have in common is read as a heads-up form, with the same faults."""
    if not form.three:
        return form.read()
    texts, kept = form.texts, form.kept
    unused = {
        f"{street!s}.{key}": "" for street in Street for key in SIZE_LISTS if key not in ("oop", "raise")
    }
    stacks_given = all(texts[f"stack.{place}"].strip() for place in PLACES)
    shared = Form(
        texts={**texts, **unused, "stack": "1" if stacks_given else texts["stack"]},
        kept={key: value for key, value in kept.items() if key not in (*LISTED, *_NAMING)},
    ).read()
    errors = dict(shared.errors)
    errors |= {key: InputError(HEADS_UP_ONLY.format(f"{key}s are"), key) for key in LISTED if key in kept}
    for place in PLACES:
        try:
            _player(form, place, 1.0)
        except InputError as error:
            errors.setdefault(error.field or "", error)
    if errors or shared.spot is None:
        return FormReading(None, shared.accuracy, errors)
    try:
        return FormReading(None, shared.accuracy, three_way=_spot(form, shared.spot))
    except InputError as error:
        field = "middle" if "range" in str(error) else "name.middle" if "name" in str(error) else ""
        return FormReading(None, shared.accuracy, {field: error})


def three_way_form(spot: MultiwaySpot, title: str = "") -> Form:
    first, middle, last = spot.players
    form = form_of(spot.heads_up(spot.board, spot.pot, first.stack, first.hands, last.hands))
    texts = {**form.texts, "players": "3", "middle": format_range(middle.hands)}
    for place, player in zip(PLACES, spot.players, strict=True):
        texts[f"name.{place}"] = player.name
        texts[f"stack.{place}"] = "" if player.stack == first.stack else amount_text(player.stack)
    kept = dict(form.kept)
    if spot.raiser is not None:
        (kept if spot.raiser == 1 else texts)["raiser"] = PLACES[spot.raiser]
    if spot.aggressor is not None:
        kept["aggressor"] = PLACES[spot.aggressor]
    return Form(texts=texts, kept=kept, title=title)


def with_three_way_scenario(form: Form, scenario: ThreeWayScenario) -> Form:
    """The board stays. The sizes and the accuracy are the library's, so that its flops need no solve."""
    given = three_way_form(scenario.spot(parse_cards("2c 3d 4h")), scenario.label)
    return replace(
        given, texts={**given.texts, "board": form.texts["board"], "accuracy": f"{THREE_WAY_ACCURACY}%"}
    )


def _player(form: Form, place: str, stack: float) -> Contender:
    name, field = plain(form.texts[f"name.{place}"]).strip() or USUAL_NAMES[place], f"stack.{place}"
    if form.texts[field].strip():
        try:
            stack = Table({"stack": form.texts[field]}, ("stack",)).amount("stack")
        except InputError as error:
            raise InputError(f"{name}: {error}", field) from None
    return Contender(name, parse_range(form.texts[place], place), stack)


def _spot(form: Form, shared: Spot) -> MultiwaySpot:
    named = {"raiser": form.texts["raiser"], **form.kept}
    aggressor, raiser = (PLACES.index(named[key]) if named.get(key) in PLACES else None for key in _NAMING)
    flop, turn, river = (
        StreetMenu(bets=rules.oop, raises=rules.raises, max_raises=rules.max_raises)
        for rules in map(shared.rules, Street)
    )
    return MultiwaySpot(
        board=shared.board,
        pot=shared.pot,
        players=tuple(_player(form, place, shared.stack) for place in PLACES),
        chip=shared.chip,
        halves=shared.halves,
        big_blind=shared.big_blind,
        rake=shared.rake,
        force_allin=shared.force_allin,
        allin_behind=shared.allin_behind,
        donk=shared.donk,
        lookahead="full" if shared.lookahead == "full" else "lean",
        flop=flop,
        turn=turn,
        river=river,
        aggressor=aggressor,
        raiser=raiser,
    )
