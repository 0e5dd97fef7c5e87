"""Vectors of sixteen 16-bit integers, which wrap around, and the ways between them and floats.

A *pair* is two such integers, of neighbouring lanes, in the place of one float.
"""

import operator
from typing import Any

from llvmlite import ir
from numba import extending, types

from trainer.solver.kernels.vectors import Typed, VectorType, intrinsic

_SHORTS, _INT = ir.VectorType(ir.IntType(16), 16), ir.IntType(32)


class _ShortsType(types.Type):  # type: ignore[misc]
    pass


@extending.register_model(_ShortsType)
class _ShortsModel(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _ShortsType) -> None:
        super().__init__(manager, kind, _SHORTS)


_TYPE = _ShortsType("Shorts")


def _lanes_of(memory: Any) -> Any:
    return _TYPE if memory.dtype == types.int16 else VectorType(16)


def _address(context: Any, builder: Any, memory: Any, args: Any) -> Any:
    vector = context.get_value_type(_lanes_of(memory))
    return builder.bitcast(builder.gep(args[0], [args[1]], inbounds=True), vector.as_pointer())


def _ints(like: Any, number: int) -> Any:
    return ir.Constant(ir.VectorType(_INT, like.type.count), number)


@intrinsic
def get_lanes(_: Any, memory: Any, index: Any) -> Typed:
    """Sixteen numbers of the kind that the pointer has, floats or shorts."""

    def code(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, memory, args), align=2)

    return _lanes_of(memory)(memory, types.intp), code


@intrinsic
def set_lanes(_: Any, memory: Any, index: Any, value: Any) -> Typed:
    def code(context: Any, builder: Any, _: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, memory, args), align=2)

    return types.void(memory, types.intp, _lanes_of(memory)), code


@intrinsic
def no_lanes(_: Any, memory: Any) -> Typed:
    def code(context: Any, *_: Any) -> Any:
        return ir.Constant(context.get_value_type(_lanes_of(memory)), None)

    return _lanes_of(memory)(memory), code


@intrinsic
def times_fraction(_: Any, left: Any, right: Any) -> Typed:
    """The unsigned product, over 65,536."""

    def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
        product = builder.mul(*(builder.zext(each, ir.VectorType(_INT, 16)) for each in args))
        return builder.trunc(builder.lshr(product, _ints(product, 16)), _SHORTS)

    return _TYPE(_TYPE, _TYPE), code


@intrinsic
def pair_up(_: Any, first: Any, second: Any) -> Typed:
    """Rounds down floats from 0 to 32,767."""

    def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
        low, high = (builder.fptosi(each, _ints(each, 0).type) for each in args)
        return builder.bitcast(builder.or_(low, builder.shl(high, _ints(high, 16))), args[0].type)

    return first(first, second), code


@intrinsic
def split_pairs(_: Any, pairs: Any) -> Typed:
    """The two signed numbers as floats, times 65,536."""
    both = types.UniTuple(pairs, 2)

    def code(context: Any, builder: Any, _: Any, args: Any) -> Any:
        bits = builder.bitcast(args[0], _ints(args[0], 0).type)
        halves = builder.shl(bits, _ints(bits, 16)), builder.and_(bits, _ints(bits, -65536))
        return context.make_tuple(builder, both, [builder.sitofp(each, args[0].type) for each in halves])

    return both(pairs), code


for _symbol, _instruction in ((operator.add, "add"), (operator.sub, "sub")):
    extending.type_callable(_symbol)(lambda _: lambda left, right: _TYPE if left == right == _TYPE else None)
    extending.lower_builtin(_symbol, _ShortsType, _ShortsType)(
        lambda _, builder, __, args, name=_instruction: getattr(builder, name)(*args)
    )
