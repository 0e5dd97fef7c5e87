"""The folders that hold compiled kernels. Does not load numba."""

import hashlib
import platform
import shutil
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from trainer.kernel_cache.target import processor
from trainer.paths import kernel_home

UNUSED_SECONDS = 30 * 24 * 3600
_PACKAGE = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class KernelGroup:
    """Kernels that are outdated together.

    `sources` are patterns under `trainer/`. They must cover every function and constant that the kernels
    use, since those are compiled in.
    """

    name: str
    sources: tuple[str, ...]

    @cached_property
    def folder(self) -> Path:
        """One for each state of the sources, the compiler and the target, wherever the app is installed."""
        tools = self.name, processor(), platform.python_version(), version("numba"), version("llvmlite")
        digest = hashlib.sha256(repr(tools).encode())
        for source in self._files():
            digest.update(source.read_bytes())
        return kernel_home() / digest.hexdigest()[:16] / f"kernels_{self.name}"

    def is_compiled(self) -> bool:
        """Whether a warm-up has run to its end, so that the next one takes only a moment."""
        return self.folder.with_name("ready").exists()

    def note_compiled(self) -> None:
        """Marks this folder as in use, and deletes others that have long been out of use."""
        with suppress(OSError):  # with nowhere to write, the next launch compiles again
            self.folder.with_name("ready").touch()
            for folder in {part.parent for part in kernel_home().glob(f"{'[0-9a-f]' * 16}/kernels_*")}:
                if all(time.time() - part.stat().st_mtime > UNUSED_SECONDS for part in folder.iterdir()):
                    shutil.rmtree(folder)

    def _files(self) -> list[Path]:
        found = [sorted(_PACKAGE.glob(pattern)) for pattern in ("kernel_cache/jit.py", *self.sources)]
        if getattr(sys, "frozen", False):  # the sources that do not lie beside the program are inside it
            found.append([Path(sys.executable)])
        elif not all(found):
            raise FileNotFoundError(f"one of the sources of the {self.name} kernels matches no file")
        return [file for files in found for file in files]
