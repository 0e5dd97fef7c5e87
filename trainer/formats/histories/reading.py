"""Hand histories of any length, read a hand at a time."""

import glob
import logging
import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path

from trainer.formats.archives import CHUNK, Member, TooLarge, files_in
from trainer.formats.histories import ohh, phh, pokernow, sites
from trainer.formats.histories.found import MOST_LINES, TOO_LONG, Found, Skipped
from trainer.formats.histories.layouts import SOURCES, Layout, head_of, layout_of
from trainer.formats.text import decoded, plain, quoted, tidy_name
from trainer.poker.errors import InputError

MOST_FILES = 200_000
LONGEST_LINE = {Layout.SITE: 400, Layout.PHH: 20_000}  # characters; the rest of a longer line is dropped

# The first line of a hand from a site that has no reader: a game, a long number and a time of day.
_FOREIGN = re.compile(r"(?=.*\d:\d\d)(?=.*\d{6})(?!.* (said|says)\b).*(hold ?'?em|omaha|\b(nlh|plo)\b)", re.I)
_FIRST_LINES = 5  # of a hand, which may look like that too

_log = logging.getLogger(__name__)


def parse_hands(text: str, source: str = "Pasted hand", *, whole: bool = True) -> Iterator[Found]:
    return _hands([text], layout_of(text), source, whole)


def files_under(paths: Iterable[Path]) -> list[Path]:
    """The files themselves, and those in the folders at any depth, less hidden ones."""
    files: list[Path] = []
    for path in chain.from_iterable(map(_expanded, paths)):
        if not path.is_dir():
            files.append(path)
        for folder, folders, names in os.walk(path):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            found = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
            files += filter(Path.is_file, found)
            if len(files) > MOST_FILES:
                raise InputError(f"{path} holds more than {MOST_FILES:,} files: choose a smaller folder")
    return files


def _expanded(path: Path) -> list[Path]:
    """Windows leaves wildcards to the program. Brackets are common in names, so they stand for themselves."""
    if not {"*", "?"} & set(str(path)) or os.path.lexists(path):
        return [path]
    return sorted(map(Path, glob.glob(str(path).replace("[", "[[]")))) or [path]  # noqa: PTH207


def read_hands(files: list[Path], *, whole: bool = True) -> Iterator[tuple[Found, float]]:
    """Each hand, with the share of the work done so far. A file that cannot be read is skipped.

    Unless `whole`, a hand may stop anywhere, or be all-in before the flop.
    """
    for number, path in enumerate(files):
        try:
            for member in files_in(path):
                for found in _read(member, whole):
                    yield found, (number + member.done()) / len(files)
        except Exception as error:  # whatever one file does, the others are still read
            yield Skipped(tidy_name(path.name), reason_for(error)), (number + 1) / len(files)


def reason_for(error: Exception) -> str:
    """Why a file is skipped."""
    if not isinstance(error, InputError):
        _log.debug("a file could not be read", exc_info=error)
    return tidy_name(str(error)) if isinstance(error, InputError) else f"it cannot be read: {error!r}"[:200]


def _read(member: Member, whole: bool) -> Iterator[Found]:
    texts, name = decoded(member.chunks), tidy_name(member.name)
    try:
        head = head_of(texts)
        if (layout := layout_of(head)) is None:
            raise InputError(f"not a hand history from {SOURCES}")
        yield from _hands(chain([head], texts), layout, name, whole)
    except TooLarge:
        raise
    except InputError as error:
        yield Skipped(name, reason_for(error))


def _hands(texts: Iterable[str], layout: Layout | None, source: str, whole: bool) -> Iterator[Found]:
    if layout is Layout.OHH:
        return ohh.parse_ohh(texts, source, whole=whole)
    if layout is Layout.POKERNOW:
        return pokernow.parse_pokernow(_lines(texts), source, whole=whole)
    if layout is Layout.PHH:  # in TOML, a curly quote inside a text must stay curly
        return _phh_hands(_tidy(_lines(texts), layout), source, whole)
    return _site_hands(_tidy(map(plain, _lines(texts)), Layout.SITE), source, whole)


def _phh_hands(lines: Iterable[str], source: str, whole: bool) -> Iterator[Found]:
    for block in _blocks(lines, lambda line, _: bool(phh.HEADER.match(line))):
        if len(block) > MOST_LINES:
            yield Skipped(source, TOO_LONG)
        elif not all(line.startswith("#") for line in block):
            yield phh.parse_phh(block, source, whole=whole)


def _site_hands(lines: Iterable[str], source: str, whole: bool) -> Iterator[Found]:
    for block in _blocks(lines, _starts_hand):
        if len(block) > MOST_LINES:
            yield Skipped(source, TOO_LONG)
        elif sites.HEADER.match(block[0]):
            yield sites.parse_site_hand(block, whole=whole)
        elif len(block) > _FIRST_LINES and _is_foreign(block[0]):
            yield Skipped(source, f"a hand from a site that cannot be read: {quoted(block[0])}")
        elif any(re.match(r"(?i)total pot|\W+summary", line) for line in block):
            yield Skipped(source, "the file starts in the middle of a hand, which is cut off")


def _starts_hand(line: str, before: int) -> bool:
    return bool(sites.HEADER.match(line)) or (before > _FIRST_LINES and _is_foreign(line))


def _is_foreign(line: str) -> bool:
    return (bool(_FOREIGN.match(line)) and not sites.HEADER.search(line)) or line.lower().endswith(
        " is the button"
    )


def _lines(texts: Iterable[str]) -> Iterator[str]:
    rest = ""
    for text in texts:
        *lines, rest = re.split(r"[\r\n]", rest[:CHUNK] + text.replace("\ufeff", ""))
        yield from (line[:CHUNK] for line in lines)
    yield rest[:CHUNK]


def _tidy(lines: Iterable[str], layout: Layout) -> Iterator[str]:
    return filter(None, (" ".join(line.split())[: LONGEST_LINE[layout]] for line in lines))


def _blocks(lines: Iterable[str], starts: Callable[[str, int], bool]) -> Iterator[list[str]]:
    """Runs of lines. `starts` is told the length of the run so far. Past the limit, lines are dropped."""
    block: list[str] = []
    for line in lines:
        if block and starts(line, len(block)):
            yield block
            block = []
        if len(block) <= MOST_LINES:
            block.append(line)
    if block:
        yield block
