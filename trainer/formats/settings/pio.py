"""PioSOLVER's tree text, of both generations: lines of #Key#Value, and perhaps commands after them."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace

from trainer.formats.amounts import parse_amount
from trainer.formats.range_text import parse_range, range_notes
from trainer.formats.settings.imported import Imported, chips_behind, street_rules
from trainer.formats.settings.pio_edits import pio_size, with_lines
from trainer.formats.settings.pio_lines import line_differences, with_listed_tree
from trainer.formats.text import plain, quoted
from trainer.poker.cards import parse_cards
from trainer.poker.errors import InputError
from trainer.poker.sizes import Size
from trainer.poker.spot import Rake, Sizes, Spot, StreetRules
from trainer.poker.tree_edits import without_broken_locks

_SETTING = re.compile(r"#\s*([\w.]+)\s*#(.*)")
# These are read, or run the solver.
_HARMLESS_COMMAND = re.compile(
    r"set_(board|eff_stack|pot|range|rake|isomorphism|accuracy|threads|algorithm|info_freq|end_string)"
    r"|add_line|remove_line|clear_lines|build_tree|go|stop|wait_for_solver|is_ready|dump_tree|free_tree|add_info_line|show_\w+"
)
# Settings that mean nothing while the switch beside them is off; when it is on, the switch is named.
_DETAIL = re.compile(r"icm\.(?!enabled).*|cap|capmode|capperstreet|unified.*|mergesimilarbetsthreshold")
# Settings that only choose the bets, which add_line rows spell out.
_SHAPING = re.compile(r"#(cap|mergesimilar|useunified).*", re.I)
_HAND_EDITS = {"ExtraLines": True, "ExtraLines_2": True, "RemovedLines": False, "RemovedLines_2": False}
_OFF = ("", "false", "0")


class _Keys:
    """The file's settings. Each is taken once, so that those left over can be named."""

    def __init__(self) -> None:
        self._left: dict[str, tuple[str, str]] = {}

    def add(self, key: str, value: str) -> None:
        if self._left.setdefault(key.lower(), (key, value))[1] != value:
            raise InputError(f"#{key}# is given twice, with different values: keep one tree to a file")

    def override(self, key: str, value: str) -> None:
        self._left[key.lower()] = key, value

    def take(self, key: str, default: str = "") -> str:
        return self._left.pop(key.lower(), (key, ""))[1] or default

    def need(self, key: str, field: str) -> str:
        if value := self.take(key):
            return value
        raise InputError(f"the {field} is missing: the tree text needs a #{key}# line with a value", field)

    def number(self, key: str, default: str) -> float:
        return parse_amount(self.take(key, default).removesuffix("%"), f"#{key}#")

    def switch(self, key: str) -> bool:
        value = self.take(key, "false")
        if value.lower() not in ("true", "false"):
            raise InputError(f"#{key}# must be True or False, got {quoted(value)}")
        return value.lower() == "true"

    def in_effect(self) -> Iterator[str]:
        for name, (key, value) in self._left.items():
            if value.lower() not in _OFF and not _DETAIL.fullmatch(name):
                yield f"#{key}# is {quoted(value)}, which is not supported: the spot is built without it."


def parse_pio(text: str, board: str | None = None) -> Imported:
    """`board` takes the place of the file's."""
    keys, commands = _Keys(), []
    for line in filter(None, map(str.strip, plain(text).splitlines())):
        if setting := _SETTING.fullmatch(line):
            keys.add(setting[1], setting[2].strip())
        elif not line.startswith("#"):
            commands.append(line.lower().split())
    game = keys.take("Type", "NoLimit")
    if game.lower() != "nolimit":
        raise InputError(f"#Type# is {quoted(game)}: only no-limit trees can be read")
    keys.take("TreeBuilding")
    _run_commands(keys, commands)
    if board is not None:
        keys.override("Board", board)
    ranges = keys.need("Range0", "oop"), keys.need("Range1", "ip")
    spot = _spot(keys, *ranges)
    notes = [f"{note}." for text in ranges for note in range_notes(text)]
    spot, unused = _without_first_donk(spot)
    spot, tree_notes = _with_hand_edits(spot, keys, commands)
    return Imported(spot, (*notes, *tree_notes, *unused, *_command_notes(commands)))


def _run_commands(keys: _Keys, commands: list[list[str]]) -> None:
    """To Pio a script's # lines are comments, so what its commands set is what counts."""
    for words in commands:
        match words:
            case ["set_board", *cards] if cards:
                keys.override("Board", " ".join(cards))
            case ["set_eff_stack", stack]:
                keys.override("EffectiveStacks", stack)
            case ["set_pot", "0", "0", pot]:
                keys.override("Pot", pot)
            case ["set_range", "oop" | "ip" as player, *weights] if weights:
                keys.override("Range1" if player == "ip" else "Range0", " ".join(weights))
            case ["set_rake", rate, cap]:
                for key, value in (("Enabled", "true"), ("Fraction", rate), ("Cap", cap)):
                    keys.override(f"Rake.{key}", value)
            case ["set_board" | "set_eff_stack" | "set_pot" | "set_range" | "set_rake", *_]:
                raise InputError(
                    f"the line {quoted(' '.join(words))} cannot be read: expected one like set_board Kd8s4h,"
                    " set_eff_stack 450, set_pot 0 0 60, set_rake 0.05 30, or set_range IP and its weights"
                )


def _with_hand_edits(spot: Spot, keys: _Keys, commands: list[list[str]]) -> tuple[Spot, list[str]]:
    """Also names the settings that are left over, unless the add_line rows have made up for them."""
    notes: list[str] = []
    for key, adding in _HAND_EDITS.items():
        spot, left_out = with_lines(spot, f"#{key}#", keys.take(key), adding=adding)
        notes += left_out
    notes += keys.in_effect()
    rows = [words[1:] for words in commands if words[0] == "add_line"]
    if listed := {tuple(parse_amount(word, "add_line") for word in row) for row in rows if row}:
        spot = without_broken_locks(with_listed_tree(spot, listed)).spot
        differences = line_differences(spot, listed)
        notes = [note for note in notes if differences or not _SHAPING.match(note)] + differences
    removed = ";".join(" ".join(words[1:]) for words in commands if words[0] == "remove_line")
    spot, left_out = with_lines(spot, "remove_line", removed, adding=False)
    return spot, notes + left_out


def _spot(keys: _Keys, oop: str, ip: str) -> Spot:
    pot = parse_amount(keys.need("Pot", "pot"), "pot")
    stack = parse_amount(keys.need("EffectiveStacks", "stack"), "stack")
    # Despite its name, this is a percentage.
    all_in = Size("allin", limit=keys.number("AddAllinOnlyIfLessThanThisTimesThePot", "0") or None)
    if all_in.limit is not None and all_in.limit * pot >= 100 * stack:
        all_in = Size("allin")
    return Spot(
        board=parse_cards(keys.need("Board", "board"), "board"),
        pot=pot,
        stack=stack,
        oop=parse_range(oop, "oop"),
        ip=parse_range(ip, "ip"),
        chip=1 if pot.is_integer() and stack.is_integer() else 0.01,
        halves="even",
        big_blind=keys.number("MinimumBetsize", "0") or None,
        rake=_rake(keys),
        allin_behind=chips_behind(stack, (keys.number("AllinThreshold", "100") or 100) / 100),
        lookahead="full",
        flop=_rules(keys, "Flop", all_in),
        turn=_rules(keys, "Turn", all_in),
        river=_rules(keys, "River", all_in),
    )


def _rake(keys: _Keys) -> Rake:
    rate, cap = keys.number("Rake.Fraction", "0"), keys.take("Rake.Cap")
    if not keys.switch("Rake.Enabled"):
        return Rake()
    if rate >= 1:
        raise InputError(f"#Rake.Fraction# is {rate:g}: write a fraction, such as 0.05 for 5%", "rake.rate")
    return Rake(rate=rate, cap=parse_amount(cap, "#Rake.Cap#") if cap else math.inf)


def _rules(keys: _Keys, street: str, all_in: Size) -> StreetRules:
    oop, ip = f"{street}Config", f"{street}ConfigIP"
    adds = {player: keys.switch(f"{player}.AddAllin") for player in (oop, ip)}

    def sizes(player: str, kind: str) -> Sizes:
        listed = _sizes(keys.take(f"{player}.{kind}"), f"#{player}.{kind}#")
        return tuple(dict.fromkeys((*listed, all_in))) if listed and adds[player] else listed

    return street_rules(
        bets=(sizes(oop, "BetSize"), sizes(ip, "BetSize")),
        raises=(sizes(oop, "RaiseSize"), sizes(ip, "RaiseSize")),
        donk=sizes(oop, "DonkBetSize"),
        ip_3bet=not keys.switch(f"{ip}.Dont3bet"),
    )


def _sizes(text: str, key: str) -> Sizes:
    if comma := re.search(r"(?<![0-9.])[0-9],[0-9]x", text.lower()):
        raise InputError(f"{key}: '{comma[0]}' looks like a decimal comma: write it with a point")
    try:
        return tuple(map(pio_size, re.findall(r"[^\s,;]+", text.lower())))
    except InputError as error:
        raise InputError(f"{key}: {error}") from None


def _without_first_donk(spot: Spot) -> tuple[Spot, list[str]]:
    """Nobody has bet before the first street, so Pio gives OOP its plain bet sizes there."""
    rules, street = spot.rules(spot.street), str(spot.street)
    notes = [f"#{street.title()}Config.DonkBetSize# is not used: on the first street OOP takes its BetSize."]
    return spot.with_rules(spot.street, replace(rules, donk=None)), notes if rules.donk else []


def _command_notes(commands: list[list[str]]) -> list[str]:
    return [
        f"The line {quoted(line)} is not supported: the spot is built without it."
        for name, line in {words[0]: " ".join(words) for words in commands}.items()
        if not _HARMLESS_COMMAND.fullmatch(name)
    ]
