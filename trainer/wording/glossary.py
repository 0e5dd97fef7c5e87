"""The glossary, and links to it from any text."""

import html
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from trainer.paths import RESOURCES

TERM_SCHEME = "term:"


@dataclass(frozen=True, slots=True, kw_only=True)
class Term:
    key: str
    name: str
    aliases: tuple[str, ...]  # the wordings that become links
    meaning: str
    lesson: str  # the id of the lesson that teaches it


@cache
def terms() -> Mapping[str, Term]:
    """Every term by its key, in the alphabetical order of their names."""
    table = tomllib.loads((RESOURCES / "glossary.toml").read_text("utf-8"))
    found = (
        Term(key=key, name=row["name"], aliases=tuple(row["links"]), meaning=row["is"], lesson=row["lesson"])
        for key, row in table["terms"].items()
    )
    return {term.key: term for term in sorted(found, key=lambda term: term.name.casefold())}


def find_terms(query: str) -> list[Term]:
    """The terms that are called so, and after them those whose meaning mentions it."""
    wanted = _plain(query)
    named = [term for term in terms().values() if wanted in _plain(" ".join((term.name, *term.aliases)))]
    return named + [term for term in terms().values() if term not in named and wanted in _plain(term.meaning)]


def link_terms(text: str, seen: set[str] | None = None) -> str:
    """Turns plain text into HTML in which the first mention of each term is a link.

    Terms whose keys are in `seen` are left alone, and those that get a link are added to it.
    """
    seen = set() if seen is None else seen
    pieces, done = [], 0
    for match in _mentions().finditer(text):
        key = _keys().get(match[0].lower())
        if key and key not in seen:
            seen.add(key)
            link = f'<a href="{TERM_SCHEME}{key}">{html.escape(match[0])}</a>'
            pieces += [html.escape(text[done : match.start()]), link]
            done = match.end()
    return "".join((*pieces, html.escape(text[done:]))).replace("\n", "<br>")


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("-", " ").split())


@cache
def _keys() -> dict[str, str]:
    return {alias.lower(): term.key for term in terms().values() for alias in term.aliases}


@cache
def _mentions() -> re.Pattern[str]:
    longest_first = sorted(_keys(), key=len, reverse=True)
    return re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, longest_first))})(?![\w-])", re.IGNORECASE)
