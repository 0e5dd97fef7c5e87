"""TexasSolver's command files."""

import re

from trainer.formats.amounts import parse_amount
from trainer.formats.range_text import parse_range, range_notes
from trainer.formats.settings.imported import Imported, chips_behind, street_rules
from trainer.formats.text import plain, quoted
from trainer.poker.cards import parse_cards
from trainer.poker.errors import InputError
from trainer.poker.sizes import ALL_IN, PLACES, Size, parse_size
from trainer.poker.spot import Sizes, Spot, StreetRules

RAISE_LIMIT = "4"  # TexasSolver's default, which counts the opening bet

_NEEDED = {
    "set_pot": "pot",
    "set_effective_stack": "stack",
    "set_board": "board",
    "set_range_oop": "oop",
    "set_range_ip": "ip",
}
_OPTIONAL = ("set_allin_threshold", "set_raise_limit")
_RUN_CONTROL = re.compile(
    r"set_(thread_num|accuracy|max_iteration|print_interval|use_isomorphism|use_halffloats|dump_rounds)"
    r"|start_solve|dump_result"
)
_TIMES = re.compile(r"(?<![\w.])[0-9]{0,6}\.?[0-9]{1,6}x\b", re.I)
_Lists = dict[tuple[str, str, str], Sizes]  # by player, street and kind


def parse_texas(text: str) -> Imported:
    values: dict[str, str] = {}
    lists: _Lists = {}
    notes, built = [], False
    for line in filter(None, map(str.strip, plain(text).splitlines())):
        command, value = [*line.split(maxsplit=1), ""][:2]
        command = command.lower()
        if line.startswith("#") or _RUN_CONTROL.fullmatch(command):
            continue
        if command == "build_tree" and built:
            raise InputError("the file builds more than one tree: keep one to a file")
        if command == "build_tree":
            built = True
        elif command == "set_bet_sizes":
            lists |= _size_list(value)
            notes += [
                f"{word} is read as TexasSolver's window reads it: as {_size(word.lower())} of the pot."
                for word in _TIMES.findall(value)
            ]
        elif command in (*_NEEDED, *_OPTIONAL):
            values[command] = value
        else:
            notes.append(f"The line {quoted(line)} is not supported: the spot is built without it.")
    spot = _spot(values, lists)
    notes += [f"{note}." for key in ("set_range_oop", "set_range_ip") for note in range_notes(values[key])]
    if spot.allin_behind:
        notes.append(
            "set_allin_threshold is read as Pio reads it: a bet past that share of the stack becomes all-in. "
            "TexasSolver also counts half the starting pot towards it, so its largest raises may differ."
        )
    return Imported(spot, tuple(dict.fromkeys(notes)))


def _size_list(value: str) -> _Lists:
    words = re.findall(r"[^\s,;]+", value.lower())
    place = re.fullmatch(r"(oop|ip) (flop|turn|river) (bet|raise|donk|allin)", " ".join(words[:3]))
    if not place:
        raise InputError(f"set_bet_sizes {quoted(value)} should read like oop,flop,bet,50,100")
    sizes = tuple(map(_size, words[3:]))
    return {(place[1], place[2], place[3]): (ALL_IN,) if place[3] == "allin" else sizes}


def _size(word: str) -> Size:
    """To TexasSolver, 2.5x is 250% of the pot, and not a multiple of the bet."""
    if _TIMES.fullmatch(word):
        return Size("%", round(100 * float(word[:-1]), PLACES))
    return parse_size(word + "%" if word[-1].isdigit() else word)


def _spot(values: dict[str, str], lists: _Lists) -> Spot:
    for command, field in _NEEDED.items():
        if not values.get(command):
            raise InputError(f"the {field} is missing: the file needs a {command} line", field)
    stack = parse_amount(values["set_effective_stack"], "stack")
    threshold = parse_amount(values.get("set_allin_threshold", "0.67"), "set_allin_threshold")
    if threshold > 2:
        raise InputError(f"set_allin_threshold is {threshold:g}: write a fraction, such as 0.67 for 67%")
    max_raises = max(0, int(parse_amount(values.get("set_raise_limit", RAISE_LIMIT), "set_raise_limit")) - 1)
    return Spot(
        board=parse_cards(values["set_board"], "board"),
        pot=parse_amount(values["set_pot"], "pot"),
        stack=stack,
        oop=parse_range(values["set_range_oop"], "oop"),
        ip=parse_range(values["set_range_ip"], "ip"),
        chip=1,  # TexasSolver bets whole chips, whatever the pot
        allin_behind=chips_behind(stack, threshold),
        lookahead="full",
        flop=_rules(lists, "flop", max_raises),
        turn=_rules(lists, "turn", max_raises),
        river=_rules(lists, "river", max_raises),
    )


def _rules(lists: _Lists, street: str, max_raises: int) -> StreetRules:
    def sizes(player: str, kind: str) -> Sizes:
        # Unlike Pio, TexasSolver adds its all-in to an empty list too.
        return lists.get((player, street, kind), ()) + lists.get((player, street, "allin"), ())

    return street_rules(
        bets=(sizes("oop", "bet"), sizes("ip", "bet")),
        raises=(sizes("oop", "raise"), sizes("ip", "raise")),
        donk=sizes("oop", "bet" if street == "flop" else "donk"),
        max_raises=max_raises,
    )
