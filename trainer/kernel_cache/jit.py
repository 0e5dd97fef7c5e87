"""The decorators that compile kernels. All release the GIL, and none checks bounds or division by zero."""

import hashlib
import pickle
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import numba
from numba.core import caching, compiler, serialize

from trainer.kernel_cache.groups import KernelGroup

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_CHECKSUM = hashlib.sha256().digest_size


def cached(group: KernelGroup, **options: Any) -> Callable[[F], F]:
    """A decorator for kernels that Python calls, which keeps them on disk. `options` are numba's.

    With `_nrt=False` a kernel cannot allocate, and so counts no references.
    """

    def decorate(function: F) -> F:
        if function.__closure__:
            raise TypeError(f"{function.__name__} is a closure, and the cache cannot tell its copies apart")
        dispatcher = numba.njit(**_OPTIONS | options)(function)
        dispatcher._cache = _CheckedCache(group, function)
        return dispatcher

    return decorate


def kernel(function: F) -> F:
    """Called only from other kernels. It cannot allocate."""
    return numba.njit(_nrt=False, no_cpython_wrapper=True, **_OPTIONS)(function)


def inlined(function: F) -> F:
    """Copied into each caller, where its constant arguments unroll its loops and settle its branches."""
    return numba.njit(_nrt=False, no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function)


class _CheckedCache(caching.NullCache):  # type: ignore[misc]
    """One file for each signature, led by its checksum.

    numba's own cache runs whatever a damaged file holds, and misses an edit to a function's callee.
    """

    def __init__(self, group: KernelGroup, function: Callable[..., Any]) -> None:
        self._group, self._function = group, function

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        path = self._path(signature, context.codegen())
        try:
            stored = path.read_bytes()
        except OSError:
            return None
        if stored[:_CHECKSUM] != _checksum(path, stored[_CHECKSUM:]):
            return None
        return compiler.CompileResult._rebuild(context, *pickle.loads(stored[_CHECKSUM:]))

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:
            raise TypeError(f"{self._function.__name__} holds an address: pass large arrays as arguments")
        path, code = self._path(signature, compiled.codegen), serialize.dumps(compiled._reduce())
        draft = path.with_name(uuid.uuid4().hex)
        with suppress(OSError):  # with nowhere to write, the next launch compiles again
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(_checksum(path, code) + code)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)

    def _path(self, signature: Any, codegen: Any) -> Path:
        arguments = tuple(getattr(signature, "args", signature))
        key = self._function.__module__, str(arguments), codegen.magic_tuple(), numba.config.BOUNDSCHECK
        digest = hashlib.sha256(repr(key).encode()).hexdigest()[:16]
        return self._group.folder / f"{self._function.__name__}-{digest}.nbc"


def _checksum(path: Path, code: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + code).digest()
