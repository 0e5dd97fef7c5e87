"""The files inside a zip, gzip or tar archive, as streams. A plain file holds just itself."""

import gzip
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from trainer.formats.text import unreadable
from trainer.poker.errors import InputError

MOST_MEMBERS = 200_000
MOST_UNPACKED = 2_000_000_000  # bytes
MOST_GROWTH = 200  # times the archive's size. Real histories grow about 15 times
SMALL = 100_000_000  # bytes that any archive may unpack to, however much it grows
CHUNK = 1 << 16

_ZIP, _GZIP, _TAR = b"PK\x03\x04", b"\x1f\x8b", b"ustar"
_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile, zipfile.BadZipFile, tarfile.TarError)


class Member(NamedTuple):
    name: str
    chunks: Iterator[bytes]  # may raise InputError, which spares the other members
    done: Callable[[], float]  # the share of the file on disk that has been read


class TooLarge(InputError):
    """Ends the whole archive."""


def files_in(path: Path) -> Iterator[Member]:
    """Each must be read before the next is asked for. Nothing is written to disk."""
    with _errors(path), path.open("rb") as file:
        archive = _Archive(path)

        def done() -> float:
            return min(file.tell() / archive.size, 1.0)

        head = file.peek(len(_ZIP))
        if head.startswith(_ZIP):
            streams = archive.zipped(file)
        elif head.startswith(_GZIP):
            streams = archive.gzipped(file)
        else:
            yield Member(path.name, _chunks(path, lambda: file), done)
            return
        for name, opener in streams:
            yield Member(name, archive.counted(_chunks(name, opener)), done)


_Streams = Iterator[tuple[str, Callable[[], Any]]]


class _Archive:
    """Holds one archive to the limits: by the sizes that it declares, and then by what it gives."""

    def __init__(self, path: Path) -> None:
        self._path, self._unpacked = path, 0
        self.size = max(path.stat().st_size, 1)

    def zipped(self, file: IO[bytes]) -> _Streams:
        with zipfile.ZipFile(file) as archive:
            listed = [info for info in archive.infolist() if not info.is_dir() and _shown(info.filename)]
            self._check(sum(info.file_size for info in listed), len(listed))
            for info in listed:
                yield f"{self._path.name}/{info.filename}", partial(_open_zipped, archive, info)

    def gzipped(self, file: IO[bytes]) -> _Streams:
        stream = gzip.GzipFile(fileobj=file)
        is_tar = stream.read(262).endswith(_TAR)
        stream.seek(0)
        if not is_tar:
            yield self._path.name, lambda: stream
            return
        with tarfile.open(fileobj=stream, mode="r|") as archive:
            for count, info in enumerate(archive, 1):
                self._check(info.offset_data + info.size, count)
                if info.isfile() and _shown(info.name):
                    yield f"{self._path.name}/{info.name}", partial(archive.extractfile, info)

    def counted(self, chunks: Iterator[bytes]) -> Iterator[bytes]:
        for chunk in chunks:
            self._unpacked += len(chunk)
            self._check(self._unpacked)
            yield chunk

    def _check(self, unpacked: int, count: int = 1) -> None:
        most = min(MOST_UNPACKED, max(SMALL, MOST_GROWTH * self.size))
        if unpacked > most:
            raise TooLarge(
                f"{self._path.name} unpacks to more than {most // 10**6:,} MB, the limit for an archive of "
                "its size: unpack it, and open what is inside"
            )
        if count > MOST_MEMBERS:
            raise TooLarge(f"{self._path.name} holds more than {MOST_MEMBERS:,} files")


def _shown(name: str) -> bool:
    return not any(part[0] == "." != part[-1] or part == "__MACOSX" for part in PurePosixPath(name).parts)


def _open_zipped(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Any:
    if info.flag_bits & 1:
        raise InputError("it is locked with a password: unpack the archive, and open what is inside")
    stream: Any = archive.open(info)
    if stream.peek(len(_ZIP)).startswith(_ZIP):
        raise InputError("it is an archive inside an archive: unpack the outer one")
    return gzip.GzipFile(fileobj=stream) if stream.peek(len(_GZIP)).startswith(_GZIP) else stream


def _chunks(name: Path | str, opener: Callable[[], Any]) -> Iterator[bytes]:
    with _errors(name):
        yield from iter(partial(opener().read, CHUNK), b"")


@contextmanager
def _errors(name: Path | str) -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, UnicodeDecodeError):
        raise InputError(f"the archive {name} is damaged or cut off") from None
    except NotImplementedError:
        raise InputError(f"{name} is packed in a way that cannot be read: unpack it first") from None
    except OSError as error:
        raise unreadable(name, error) from None
