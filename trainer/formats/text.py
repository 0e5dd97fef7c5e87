"""Bytes to text, for every reader of users' files."""

import codecs
import logging
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from trainer.poker.errors import InputError

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer
    from bs4 import UnicodeDammit

MOST_TEXT = 4_000_000  # bytes of a file that is read whole; hand histories are streamed instead
_ARCHIVES = b"PK\x03\x04", b"PK\x05\x06", b"\x1f\x8b"  # how a zip, an empty one and a gzip file start

_TYPOGRAPHY = str.maketrans(
    "\u201c\u201d\u201e\u2018\u2019\u2010\u2012\u2013\u2014\u2212",
    '"""\'\'-----',
    "\ufeff\u200b\u200e\u200f\u2060\x1a",
)
_NOT_ASCII = bytes(range(128, 256))

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of empty and binary files; so do we


def _read(data: bytes) -> "UnicodeDammit":
    """By the byte-order mark; else as UTF-8; else as Windows-1252.

    Statistical detectors misread short poker text: one euro sign or suit sign is enough.
    """
    from bs4 import UnicodeDammit  # slow to import, and starting the window needs none of it

    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])


class _PieceByPiece(codecs.BufferedIncrementalDecoder):
    """A long file's first accent may come anywhere. A piece ends on an ASCII byte, and so cuts no letter."""

    def _buffer_decode(self, input: "ReadableBuffer", errors: str, final: bool) -> tuple[str, int]:
        data = bytes(input)
        piece = data if final else data.rstrip(_NOT_ASCII) or data
        return _read(piece).unicode_markup or "", len(piece)


def decoder_for(head: bytes) -> codecs.IncrementalDecoder:
    """Decodes a file that starts with these bytes, a piece at a time."""
    wide = (_read(head).detector.sniffed_encoding or "").startswith("utf-16")
    return codecs.getincrementaldecoder("utf-16")("replace") if wide else _PieceByPiece()


def decode(data: bytes) -> str:
    """The text, with plain line ends and no byte-order mark."""
    if data.startswith(b"PK\x03\x04"):
        raise InputError(
            "this is a zip archive with no hand history in it: unpack it, and open what is inside"
        )
    text = _read(data).unicode_markup or ""
    if "\0" in text:
        raise InputError("this is not a text file, or it is UTF-16 with no byte-order mark: save it as UTF-8")
    return "\n".join(text.splitlines())


def decoded(chunks: Iterable[bytes]) -> Iterator[str]:
    decoder = None
    for chunk in chunks:
        decoder = decoder or decoder_for(chunk)
        yield decoder.decode(chunk)
    if decoder:
        yield decoder.decode(b"", final=True)


def read_bytes(path: Path | str, most: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise unreadable(path, error) from None


def read_text(path: Path | str) -> str:
    data = read_bytes(path, MOST_TEXT + 1)
    if data.startswith(_ARCHIVES):
        raise InputError(
            f"{path} is an archive, and only hand histories from the known sites are read from those:"
            " unpack it, and open what is inside"
        )
    if len(data) > MOST_TEXT:
        raise InputError(f"{path} is larger than {MOST_TEXT // 10**6} MB, the limit for this kind of file")
    return decode(data)


def unreadable(path: Path | str, error: OSError) -> InputError:
    return InputError(f"cannot read {path}: {(error.strerror or str(error)).lower()}")


def plain(text: str) -> str:
    """Undoes what word processors and web pages do to quotes, dashes, spaces and digits."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)


def tidy_name(name: str) -> str:
    """A typed name as it is stored: with single spaces, and one spelling of each accent."""
    return " ".join(unicodedata.normalize("NFC", name.encode(errors="replace").decode()).split())


def quoted(text: str) -> str:
    """The user's text, short enough for a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:60]).strip()
    return f"'{shown}{'...' if len(text) > 60 else ''}'"
