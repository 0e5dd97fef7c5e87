"""What the first lines of a hand say of its game, stakes and time, in any site's words."""

import re
from contextlib import suppress
from datetime import datetime

from trainer.formats.amounts import parse_amount
from trainer.formats.text import quoted
from trainer.poker.errors import InputError
from trainer.poker.sizes import PLACES

MONEY = r"(?:[^\w\s()\[\]/:-]|rs\.?)? ?[0-9](?:[.,' ]?[0-9])*(?: ?(?:[$€£]|usd|eur|gbp|cad|chips))?"

_GAME = re.compile(
    r"(?P<variant>(?:(?<![\d.,])6\+|six plus|short ?deck|fusion|swap|split|showtime|double|tempest"
    r"|deep water) ?)?(?:texas )?(?:(?P<holdem>hold ?['`]?em)"
    r"|omaha|courchevel|badugi|short ?deck|\b(?:plo|stud|razz|draw|fusion)\b)",
    re.I,
)
_LIMITED = re.compile(r"(?<!no[ -])\blimit|\b[fp]l\b", re.I)
_NO_LIMIT = re.compile(r"no[ -]?limit|\bnl\b", re.I)
_STAKES = re.compile(rf"(?<![\w/])({MONEY}) ?/ ?({MONEY})(?![0-9/]|[.,][0-9])", re.I)
_CAP = re.compile(rf"- ({MONEY}) cap", re.I)
_TOURNAMENT = re.compile(r"tournament ?#|trny ?:|tourney|buy-?in", re.I)
_SIGNS = {sign: sign for sign in "$€£¥₹"} | {"rs.": "₹"}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))?"
_TIMES = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"(?P<year>\d{{4}})[/-](?P<month>\d\d?)[/-](?P<day>\d\d?)(?: -)?[ t]{_CLOCK}",
        rf"(?P<day>\d\d?)[/. ](?P<month>\d\d?)[/. ](?P<year>\d{{4}})(?: -)? {_CLOCK}",
        rf"(?P<month>{'|'.join(_MONTHS)})[a-z]* (?P<day>\d\d?),? {_CLOCK}(?: [a-z]+)? (?P<year>\d{{4}})",
    )
]


def money(text: str) -> float:
    """No site counts tenths of a cent, so a dot before three digits marks thousands."""
    text = re.sub(r"(?<![0-9.,])([1-9][0-9]{0,2})((?:\.[0-9]{3})+)(?![0-9.,])", _undotted, text)
    return round(parse_amount(text), PLACES)


def _undotted(match: re.Match[str]) -> str:
    return match[0].replace(".", "")


def check_game(heading: str, *, limit_is_said: bool = True) -> bool:
    """Refuses all but no-limit hold'em, and says whether the limit is given.

    The names of clubs and tournaments, which may hold any word, come before the game.
    """
    games = list(_GAME.finditer(heading))
    start = games[-1].start() if games else heading.find(":") + 1
    before = re.search(r"(?i)(?:(?:no|pot|fix(?:ed)?)[ -]?limit|\b[nfp]l) $", heading[:start])
    words = heading[before.start() if before else start :]
    holdem = games and games[-1]["holdem"] and not games[-1]["variant"]
    said = bool(_NO_LIMIT.search(words))
    if not holdem or _LIMITED.search(words) or (limit_is_said and not said):
        raise InputError(f"another game than no-limit hold'em: {quoted(re.split(r' [(-]', words)[0])}")
    return said


def stakes(heading: str) -> tuple[float, float] | None:
    with suppress(InputError):
        if found := _STAKES.findall(re.sub(r"(?i)id: [0-9]+", "", heading)):
            return money(found[-1][0]), money(found[-1][1])
    return None


def cap(heading: str) -> float | None:
    return money(match[1]) if (match := _CAP.search(heading)) else None


def currency(heading: str, stacks: str) -> str:
    """Empty for tournament chips, which some sites write with a dollar sign."""
    if _TOURNAMENT.search(heading):
        return ""
    text = "".join("".join(pair) for pair in _STAKES.findall(heading)).lower() + stacks.lower()
    return next((sign for written, sign in _SIGNS.items() if written in text), "")


def time_in(text: str) -> datetime | None:
    """The first time given. A date that does not start with its year starts with its day."""
    found = [match for pattern in _TIMES if (match := pattern.search(text))]
    if not found:
        return None
    parts = min(found, key=re.Match.start).groupdict("0")
    if parts["month"].isalpha():
        parts["month"] = str(_MONTHS.index(parts["month"].lower()) + 1)
    try:
        return datetime(**{name: int(value) for name, value in parts.items()})  # type: ignore[arg-type]
    except ValueError:
        return None
