"""The decorators that compile the solver's kernels, with as little work for the compiler as will do."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, TypeVar

from numba import types
from numba.core import codegen, compiler

from trainer.kernel_cache import jit
from trainer.solver.compiling import KERNELS

F = TypeVar("F", bound=Callable[..., Any])

entry = jit.cached(KERNELS, _nrt=False)


def kernel(function: F) -> F:
    return _as_part(jit.kernel(function))


def inlined(function: F) -> F:
    return _as_part(jit.inlined(function))


def _as_part(dispatcher: Any) -> Any:
    """numba would also compile a copy for each constant argument, which LLVM folds in any case."""
    typed = dispatcher.get_call_template
    dispatcher.get_call_template = lambda args, named: typed(tuple(map(types.unliteral, args)), named)
    dispatcher._compiler.pipeline_class = _PartCompiler
    return dispatcher


class _Part(codegen.JITCodeLibrary):  # type: ignore[misc]
    """Code that is only linked into an entry, and is optimised and made into machine code there.

    numba would do both for every function, and again for each of its callers in turn.
    """

    codegen = SimpleNamespace(set_env=lambda *_: None)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0


class _PartCompiler(compiler.Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        self.state.library = _Part(self.state.targetctx.codegen(), self.state.func_id.func_qualname)
        return super().define_pipelines()
