"""The Build page's model: what is typed in each field, and the Spot that it comes to. No Qt."""

import copy
import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from trainer.formats.spot_file import format_spot, read_spot, spot_from_table
from trainer.formats.toml_table import Table, load_toml
from trainer.formats.typed_sizes import NO_SIZES, with_units
from trainer.paths import RESOURCES
from trainer.poker.actions import Street
from trainer.poker.cards import Board, parse_cards
from trainer.poker.errors import InputError
from trainer.poker.multiway.spot import MultiwaySpot
from trainer.poker.short_lines import short_text
from trainer.poker.situation import review_locks
from trainer.poker.sizes import amount_text
from trainer.poker.spot import SIZE_LISTS, STUDY_RULES, Spot
from trainer.solver.watch import DEFAULT_ACCURACY
from trainer.strategies.preflop.scenarios import Scenario

EXAMPLE_TITLE = "Example (approximate ranges)"
LISTED = {"lock": "Lock", "edit": "Edit"}  # kept keys that hold a table for each decision

PLACES = ("oop", "middle", "ip")  # of three players
THREE_WAY_FIELDS = ("middle", *(f"{part}.{place}" for part in ("name", "stack") for place in PLACES))

# Fields are named after the spot file's keys. This is what each holds when the file leaves it out.
BLANK = {
    **dict.fromkeys(("board", "pot", "stack", "oop", "ip", "big_blind", "chip"), ""),
    **dict.fromkeys(("rake.rate", "rake.cap", "force_allin", "raiser"), ""),
    **{f"{street!s}.{key}": "" for street in Street for key in SIZE_LISTS},
    **{f"{street!s}.max_raises": str(STUDY_RULES.max_raises) for street in Street},
    **dict.fromkeys(THREE_WAY_FIELDS, ""),
    "players": "2",
    "donk": "true",
    "lookahead": "lean",
    "accuracy": f"{DEFAULT_ACCURACY}%",
}
STREET_FIELDS = tuple(name for name in BLANK if name.partition(".")[0] in map(str, Street))
TREE_FIELDS = (*STREET_FIELDS, "donk", "force_allin", "lookahead")  # what a preset holds
_PERCENT_FIELDS = ("rake.rate", "force_allin", "accuracy")
_PREFLOP_FIELDS = [
    "oop",
    "ip",
    "pot",
    "stack",
    "big_blind",
    "chip",
    "rake.rate",
    "rake.cap",
    "force_allin",
    "raiser",
]
# Put in place of a faulty field, so that the fields after it get checked too.
_SOUND = BLANK | {"board": "2c 2d 2h", "pot": "1", "stack": "1", "oop": "22+,A2+", "ip": "22+,A2+"}


@dataclass(frozen=True, slots=True)
class FormReading:
    """A spot, or else every fault by its field. A fault of no field is under the empty name."""

    spot: Spot | None
    accuracy: float = DEFAULT_ACCURACY
    errors: Mapping[str, InputError] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    three_way: MultiwaySpot | None = None  # in place of `spot`

    @property
    def any_spot(self) -> Spot | MultiwaySpot | None:
        return self.spot or self.three_way


@dataclass(frozen=True, slots=True, kw_only=True)
class Form:
    texts: Mapping[str, str]
    kept: Mapping[str, Any] = field(default_factory=dict)  # a spot file's keys that have no field
    title: str = ""

    @property
    def board(self) -> Board:
        """As many cards as can be read."""
        try:
            return parse_cards(self.texts["board"])[: Street.RIVER]
        except InputError:
            return ()

    @property
    def three(self) -> bool:
        return self.texts["players"] == "3"

    def with_texts(self, texts: Mapping[str, str]) -> "Form":
        """The title goes once the ranges or the pot are no longer those that it names."""
        merged = {**self.texts, **texts}
        same = all(merged[name] == self.texts[name] for name in (*PLACES, "pot", "players"))
        return replace(self, texts=merged, title=self.title if same else "")

    def with_scenario(self, scenario: Scenario) -> "Form":
        """Takes all that the preflop action settles. The board, sizes and edits stay; locks do not."""
        given = form_of(scenario.spot(parse_cards(_SOUND["board"]))).texts
        texts = {**self.texts, **{name: given[name] for name in _PREFLOP_FIELDS}}
        kept = {key: value for key, value in self.kept.items() if key not in ("lock", "aggressor")}
        return Form(texts=texts, kept=kept, title=scenario.label)

    def with_tree_of(self, spot: Spot) -> "Form":
        """Takes the spot's edits and locks."""
        given = {key: value for key, value in form_of(spot).kept.items() if key in LISTED}
        return replace(
            self, kept={key: value for key, value in self.kept.items() if key not in LISTED} | given
        )

    def without_kept(self, key: str, number: int = 0) -> "Form":
        """Of the locks or edits, only the one with that number goes."""
        left = [each for at, each in enumerate(self.kept[key]) if at != number] if key in LISTED else []
        kept = {
            name: left if name == key else value for name, value in self.kept.items() if left or name != key
        }
        return replace(self, kept=kept)

    def kept_texts(self) -> dict[tuple[str, int], str]:
        """By the key and number that remove each."""
        texts = {}
        for key, value in self.kept.items():
            for number, each in enumerate(value if key in LISTED else [value]):
                if key in LISTED:
                    sizes = f": {_text(each['sizes'])}" if key == "edit" else ""
                    texts[key, number] = f"{LISTED[key]} at {each['line'] or 'the first decision'}{sizes}"
                else:
                    texts[key, number] = f"{key} = {_text(each)}"
        return texts

    def read(self) -> FormReading:
        errors: dict[str, InputError] = {}
        texts = dict(self.texts)
        while True:
            try:
                accuracy, spot = _accuracy(texts["accuracy"]), spot_from_table(_table(texts, self.kept))
                return FormReading(None if errors else spot, accuracy, errors, tuple(review_locks(spot)))
            except InputError as error:
                name = error.field or ""
                if name in _SOUND and name not in errors:
                    if not ("board" in errors and "this board" in str(error)):
                        errors[name] = error
                    texts[name] = _SOUND[name]
                else:  # such as a lock that the tree lacks, which the stand-ins may be to blame for
                    return FormReading(None, errors=errors or {name if name in self.kept else "": error})


def form_of(spot: Spot, title: str = "") -> Form:
    values: dict[str, Any] = {}
    for key, value in load_toml(format_spot(spot)).items():
        if isinstance(value, dict):
            values |= {f"{key}.max_raises": ""} if f"{key}.max_raises" in BLANK else {}
            values |= {f"{key}.{inner}": part for inner, part in value.items()}
        elif key != "version":
            values[key] = value
    texts = {key: _text(value) for key, value in values.items() if key in BLANK}
    kept = {key: value for key, value in values.items() if key not in BLANK}
    for table, edit in zip(kept.get("edit", ()), spot.edits, strict=True):
        table["line"] = short_text(spot, edit.line)
    return Form(texts=BLANK | texts, kept=kept, title=title)


def example_form() -> Form:
    return form_of(read_spot(RESOURCES / "example.toml"), EXAMPLE_TITLE)


def dump_form(form: Form) -> dict[str, Any]:
    return {"texts": dict(form.texts), "kept": dict(form.kept), "title": form.title}


def load_form(stored: Mapping[str, Any]) -> Form:
    """What `dump_form` gave, or the example if it is of no use."""
    try:
        given = {**stored["texts"], **stored["kept"]}  # what was once kept may have a field by now
        texts = BLANK | {name: _text(value) for name, value in given.items() if name in BLANK}
        kept = {key: value for key, value in stored["kept"].items() if key not in BLANK}
        form = Form(texts=texts, kept=kept, title=str(stored["title"]))
        form.kept_texts()
    except (KeyError, TypeError, ValueError, AttributeError):
        return example_form()
    return form if "board" in given else example_form()


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(value) or NO_SIZES
    if isinstance(value, bool):
        return str(value).lower()
    return (
        amount_text(value) if isinstance(value, float) and float(amount_text(value)) == value else str(value)
    )


def _percent(text: str) -> str:
    """The field's label says what the number means, so it may be typed without its sign."""
    return text if text.rstrip().endswith("%") else text.strip() + "%"


def _accuracy(text: str) -> float:
    try:
        value = round(100 * Table({"accuracy": _percent(text)}, ("accuracy",)).share("accuracy"), 9)
    except InputError:
        value = math.nan
    if not 0 < value <= 100:
        raise InputError("the accuracy must be a percentage above zero, such as 0.3%", "accuracy")
    return value


def _table(texts: Mapping[str, str], kept: Mapping[str, Any]) -> dict[str, Any]:
    values = copy.deepcopy({key: value for key, value in kept.items() if value != PLACES[1]})
    for name, text in texts.items():
        if name in ("oop", "ip") or (text.strip() and name not in ("accuracy", "players", *THREE_WAY_FIELDS)):
            sizes = name.partition(".")[2] in SIZE_LISTS
            values[name] = (
                with_units(text, name) if sizes else _percent(text) if name in _PERCENT_FIELDS else text
            )
    table: dict[str, Any] = {"rake": {"rate": "0%"}, **{str(street): {} for street in Street}}
    for name, value in values.items():
        outer, _, inner = name.rpartition(".")
        (table.setdefault(outer, {}) if outer else table)[inner] = value
    return table
