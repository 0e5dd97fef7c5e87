"""Which kind of history some text is, by its content alone."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice

from trainer.formats.histories import ohh, pokernow, sites
from trainer.formats.text import plain

HEAD = 100_000  # how much of a file is looked at
SOURCES = "PokerStars, GGPoker, Ignition, WPN, 888, partypoker, BetOnline, PokerNow, Open Hand History or PHH"

_PHH = re.compile(r"(variant|starting_stacks) ?=", re.I)


class Layout(Enum):
    SITE = auto()
    PHH = auto()
    POKERNOW = auto()
    OHH = auto()


def head_of(texts: Iterator[str]) -> str:
    """Takes the first pieces of a file."""
    return "".join(islice(texts, 2))


def head_lines(text: str) -> list[str]:
    """The first lines that hold anything, with single spaces."""
    return [" ".join(line.split()) for line in plain(text[:HEAD]).splitlines() if line.strip()]


def layout_of(text: str) -> Layout | None:
    lines = head_lines(text)
    if any(map(sites.HEADER.match, lines)):
        return Layout.SITE
    if any(map(_PHH.match, lines)):
        return Layout.PHH
    if any(map(pokernow.is_header, lines[:20])):
        return Layout.POKERNOW
    return Layout.OHH if ohh.START.search(" ".join(lines)) else None
