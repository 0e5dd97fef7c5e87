"""Writing a file so that a crash leaves either the old one or the new one."""

import os
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

DRAFTS = ".bluffcatcher-*.part"
ABANDONED_SECONDS = 24 * 3600  # a younger draft may belong to another running copy


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """What is written takes the file's place when the block ends, unless it ends in an error."""
    with draft_in(path.parent) as draft:
        with draft.open("xb") as file:  # tempfile's would be readable by its owner alone
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """An unused name for a file or a folder. What is still there at the end of the block is deleted."""
    folder.mkdir(parents=True, exist_ok=True)
    _sweep_once(folder.absolute())
    draft = folder / DRAFTS.replace("*", uuid.uuid4().hex[:16])
    try:
        yield draft
    finally:
        _delete(draft)


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """A draft that is an empty folder: for a database, which makes more files beside itself."""
    with draft_in(folder) as scratch:
        scratch.mkdir()
        yield scratch


def sweep_drafts(folder: Path, seconds: float = ABANDONED_SECONDS) -> None:
    """Deletes the drafts that killed processes left at least so long ago."""
    with suppress(OSError):
        for draft in folder.glob(DRAFTS):
            if time.time() - draft.stat().st_mtime >= seconds:
                _delete(draft)


_sweep_once = lru_cache(64)(sweep_drafts)  # an import may write thousands of files to one folder


def _delete(draft: Path) -> None:
    with suppress(OSError):
        if draft.is_dir():
            shutil.rmtree(draft)
        else:
            draft.unlink()
