"""Teaches numba to take a Record, and to work with the bare pointers that it holds."""

from functools import cache
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core.imputils import lower_getattr_generic
from numba.core.typing import templates

from trainer.solver.kernels.records import Record, members
from trainer.solver.kernels.vectors import Typed, intrinsic

_WORD, _BYTES = ir.IntType(64), ir.IntType(8).as_pointer()


class _RecordType(types.Type):  # type: ignore[misc]
    def __init__(self, record: type[Record]) -> None:
        self.record = record
        super().__init__(f"{record.__name__}Record")


@extending.register_model(_RecordType)
class _RecordModel(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _RecordType) -> None:
        super().__init__(manager, kind, _WORD.as_pointer())


@cache
def _type_of(kind: Any) -> Any:
    if hasattr(kind, "__metadata__"):
        return types.CPointer(getattr(types, kind.__metadata__[0]))
    return types.int64 if kind is int else _RecordType(kind)


@templates.infer_getattr
class _Members(templates.AttributeTemplate):  # type: ignore[misc]
    key = _RecordType

    def generic_resolve(self, kind: _RecordType, name: str) -> Any:
        return _type_of(dict(members(kind.record))[name])


def _read_member(context: Any, builder: Any, kind: _RecordType, words: Any, name: str) -> Any:
    kinds = dict(members(kind.record))
    wanted = context.get_value_type(_type_of(kinds[name]))
    address = builder.gep(words, [_WORD(list(kinds).index(name))], inbounds=True)
    value = builder.load(builder.bitcast(address, wanted.as_pointer()))
    value.set_metadata("invariant.load", builder.module.add_metadata([]))
    return value


def _unbox(_: Any, record: Any, call: Any) -> Any:
    address = call.pyapi.object_getattr_string(record, "address")
    words = call.builder.bitcast(call.pyapi.long_as_voidptr(address), _WORD.as_pointer())
    call.pyapi.decref(address)
    return extending.NativeValue(words)


extending.typeof_impl.register(Record)(lambda record, _: _type_of(record.__class__))
extending.unbox(_RecordType)(_unbox)
lower_getattr_generic(_RecordType)(_read_member)


@intrinsic
def pointer_to(_: Any, array: Any) -> Typed:
    def code(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return context.make_array(array)(context, builder, args[0]).data

    return types.CPointer(array.dtype)(array), code


@intrinsic
def ahead(_: Any, pointer: Any, items: Any) -> Typed:
    def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.gep(args[0], [args[1]])

    return pointer(pointer, types.intp), code


@intrinsic
def bytes_ahead(_: Any, pointer: Any, count: Any) -> Typed:
    def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.bitcast(builder.gep(builder.bitcast(args[0], _BYTES), [args[1]]), args[0].type)

    return pointer(pointer, types.intp), code


@intrinsic
def take_number(_: Any, counter: Any) -> Typed:
    """Counts one up, and gives the number before. No two threads get the same."""

    def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.atomic_rmw("add", args[0], _WORD(1), "monotonic")

    return types.int64(counter), code
