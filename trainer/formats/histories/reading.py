"""Hand histories of any length, read a hand at a time."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from trainer.formats.histories import phh, sites
from trainer.formats.histories.found import Found, Skipped
from trainer.formats.recognise import Kind, recognise, recognise_file
from trainer.formats.text import decoder_for, plain, unpacked, unreadable
from trainer.poker.errors import InputError

MOST_FILES = 200_000
MOST_LINES = 2000  # in one hand
LONGEST_LINE = {Kind.SITE_HANDS: 400, Kind.PHH: 20_000}  # characters; the rest of a longer line is dropped
_CHUNK = 1 << 16


def parse_hands(text: str, source: str = "Pasted hand", *, whole: bool = True) -> Iterator[Found]:
    return _hands(text.splitlines(), recognise(text), source, whole)


def files_under(paths: Iterable[Path]) -> list[Path]:
    """The files themselves, and those in the folders at any depth, less hidden ones."""
    files: list[Path] = []
    for path in paths:
        if not path.is_dir():
            files.append(path)
        for folder, folders, names in os.walk(path):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            found = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
            files += filter(Path.is_file, found)
            if len(files) > MOST_FILES:
                raise InputError(f"{path} holds more than {MOST_FILES:,} files: choose a smaller folder")
    return files


def read_hands(files: list[Path], *, whole: bool = True) -> Iterator[tuple[Found, float]]:
    """Each hand, with the share of the work done so far. A file that cannot be read is skipped.

    Unless `whole`, a hand may stop anywhere, or be all-in before the flop.
    """
    for number, path in enumerate(files):
        try:
            for found, done in _read_file(path, whole):
                yield found, (number + done) / len(files)
        except (InputError, OSError) as error:
            reason = unreadable(path, error) if isinstance(error, OSError) else error
            yield Skipped(path.name, str(reason)), (number + 1) / len(files)


def _read_file(path: Path, whole: bool) -> Iterator[tuple[Found, float]]:
    kind = recognise_file(path)
    if not kind.holds_hands:
        raise InputError("not a hand history from PokerStars, GGPoker or PHH")
    size = max(path.stat().st_size, 1)
    with unpacked(path) as (file, tell):
        for found in _hands(_lines(iter(lambda: file.read(_CHUNK), b"")), kind, path.name, whole):
            yield found, min(tell() / size, 1.0)


def _lines(chunks: Iterator[bytes]) -> Iterator[str]:
    decoder, rest = None, ""
    for chunk in chunks:
        decoder = decoder or decoder_for(chunk)
        *lines, rest = re.split(r"[\r\n]", rest[:_CHUNK] + decoder.decode(chunk))
        yield from lines
    yield rest + (decoder.decode(b"", final=True) if decoder else "")


def _hands(lines: Iterable[str], kind: Kind, source: str, whole: bool) -> Iterator[Found]:
    header = phh.HEADER if kind is Kind.PHH else sites.HEADER
    # In TOML, a curly quote inside a text must stay curly.
    lines = (line.lstrip("\ufeff") for line in lines) if kind is Kind.PHH else map(plain, lines)
    tidy = (" ".join(line.split())[: LONGEST_LINE.get(kind, 0)] for line in lines)
    for block in _blocks(filter(None, tidy), header):
        if kind is Kind.PHH and all(line.startswith("#") for line in block):
            continue
        if len(block) > MOST_LINES:
            yield Skipped(source, f"a hand has more than {MOST_LINES:,} lines")
        elif kind is Kind.PHH:
            yield phh.parse_phh(block, source, whole=whole)
        elif header.match(block[0]):
            yield sites.parse_site_hand(block, whole=whole)
        elif any(line.lower().startswith("total pot") for line in block):
            yield Skipped(source, "the file starts in the middle of a hand, which is cut off")


def _blocks(lines: Iterable[str], header: re.Pattern[str]) -> Iterator[list[str]]:
    """Runs of lines, each starting at a header but the first. Past the limit, lines are dropped."""
    block: list[str] = []
    for line in lines:
        if header.match(line) and block:
            yield block
            block = []
        if len(block) <= MOST_LINES:
            block.append(line)
    if block:
        yield block
