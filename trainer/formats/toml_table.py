"""TOML as people type it, read one checked key at a time."""

import difflib
import re
import tomllib
from collections.abc import Collection, Mapping
from decimal import Decimal
from typing import Any

from trainer.formats.amounts import parse_amount
from trainer.formats.text import MOST_TEXT, plain, quoted
from trainer.poker.errors import InputError

DEEPEST = 12  # tables and lists within one another

_TOO_DEEP = f"this TOML is nested too deeply: the limit is {DEEPEST} levels"
_LONG_KEY = re.compile(rf"""(?:\.[ \t]*(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*){{{DEEPEST}}}""")
_KEY = r"(?:^|(?<=[{,]))[ \t]{0,40}[\w.]{1,40}[ \t]{0,40}=[ \t]{0,40}"
_END = r"(?=[ \t]{0,40}(?:[#}]|,[ \t]{0,40}[a-zA-Z]|$))"
_BARE_AMOUNT = re.compile(rf"({_KEY})([$€£]? ?[0-9](?:[0-9.,' ]{{0,24}}[0-9])?(?: ?[$€£%])?){_END}", re.M)
_BARE_TRUTH = re.compile(rf"({_KEY})(true|false){_END}", re.M | re.I)


def load_toml(text: str) -> dict[str, Any]:
    """Text that is not TOML gets a second try, with curly quotes, `True` and a bare `$1,200` put right."""
    if len(text) > MOST_TEXT:
        raise InputError(f"the text is longer than {MOST_TEXT:,} characters")
    text = "\n".join(text.removeprefix("\ufeff").splitlines())
    try:
        try:
            return _shallow(text)
        except tomllib.TOMLDecodeError:
            return _shallow(_mended(plain(text)))
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    except InputError:
        raise
    except ValueError as error:
        raise _syntax_error(str(error), text) from None


def _shallow(text: str) -> dict[str, Any]:
    """The time and memory that a dotted key takes grow with the square of its parts."""
    if _LONG_KEY.search(text):
        raise InputError(f"a key has more than {DEEPEST} dotted parts")
    values = tomllib.loads(text)
    level: list[Any] = [values]
    for _ in range(DEEPEST + 1):
        inner = (part for each in level for part in (each.values() if isinstance(each, dict) else each))
        if not (level := [part for part in inner if isinstance(part, dict | list)]):
            return values
    raise InputError(_TOO_DEEP)


def _mended(text: str) -> str:
    def quote(match: re.Match[str]) -> str:
        return match[0] if re.fullmatch(r"[0-9]+(\.[0-9]+)?", match[2]) else f'{match[1]}"{match[2]}"'

    text = re.sub(r"(?m)^```.*", "", text)  # the fence of a block copied from Markdown
    return _BARE_TRUTH.sub(lambda match: match[1] + match[2].lower(), _BARE_AMOUNT.sub(quote, text))


def _syntax_error(message: str, text: str) -> InputError:
    place = re.search(r"at line (\d+)", message)
    lines = text.split("\n")
    line = lines[min(int(place[1]), len(lines)) - 1] if place else ""
    key = re.match(r"\s*(\w+)\s*=", line)
    where = f" in {quoted(line)}" if line else ""
    hint = "; text needs quotes around it" if key and message.startswith("Invalid value") else ""
    return InputError(f"this is not valid TOML{where}: {message[:200]}{hint}", key[1] if key else None)


def unknown_word(kind: str, word: str, known: Collection[str]) -> str:
    """A message that names the word, and the nearest known one."""
    near = difflib.get_close_matches(word[:60], known, 1)
    advice = f"did you mean '{near[0]}'?" if near else f"expected one of {', '.join(known)}"
    return f"unknown {kind} {quoted(word)}: {advice}"


class Table:
    """A TOML table whose keys are all known, in any letter case. Errors carry the key's full name."""

    def __init__(self, values: object, known: Collection[str], name: str = "") -> None:
        if not isinstance(values, Mapping):
            raise InputError(f"{name} must be a table of keys, such as {', '.join(known)}", name)
        self._name = name
        self._values: dict[str, Any] = {}
        for written, value in values.items():
            key = written.strip().lower().replace("-", "_")
            if key not in known:
                kind = f"key in {name}," if name else "key"
                raise InputError(unknown_word(kind, written, known), self.field(key))
            if key in self._values:
                raise InputError(f"the key '{self.field(key)}' is given twice", self.field(key))
            self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __getitem__(self, key: str) -> Any:
        if key not in self._values:
            raise InputError(f"the {self.field(key)} is missing", self.field(key))
        return self._values[key]

    def field(self, key: str) -> str:
        return f"{self._name}.{key}" if self._name else key

    def text(self, key: str) -> str:
        """A list of texts reads as one, joined by commas."""
        value = self[key]
        if isinstance(value, list) and all(isinstance(part, str) for part in value):
            return ", ".join(value)
        if not isinstance(value, str):
            raise self._wrong(key, "text in quotes")
        return value

    def amount(self, key: str) -> float:
        value = self[key]
        if isinstance(value, str):
            return parse_amount(value, self.field(key))
        if type(value) is float or (type(value) is int and abs(value) < 10**18):
            return float(value)
        raise self._wrong(key, "a number")

    def share(self, key: str) -> float:
        """A percentage as a fraction. A bare 5 could be 5% or 500%, so only 0 may go without its sign."""
        value = self[key]
        if value in (0, "0") and value is not False:
            return 0.0
        match = isinstance(value, str) and re.fullmatch(r"([0-9]{1,15}[.,]?[0-9]*) ?%", plain(value).strip())
        if not match:
            raise self._wrong(key, 'a percentage with its sign, such as "10%"')
        return float(Decimal(match[1].replace(",", ".")).scaleb(-2))

    def count(self, key: str) -> int:
        value = self[key]
        if not re.fullmatch(r"[0-9]{1,6}(\.0)?", str(value).strip()):
            raise self._wrong(key, "a whole number, zero or more")
        return int(float(value))

    def truth(self, key: str) -> bool:
        return self.choice(key, ("true", "false")) == "true"

    def choice(self, key: str, choices: Collection[str]) -> str:
        word = str(self[key]).strip().lower()
        if word not in choices:
            raise self._wrong(key, " or ".join(choices))
        return word

    def _wrong(self, key: str, expected: str) -> InputError:
        field = self.field(key)
        return InputError(f"{field} must be {expected}, got {quoted(str(self[key]))}", field)
