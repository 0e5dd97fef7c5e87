"""Explicit float32 vectors for numba, on LLVM's portable vector types.

`load` and `store` take a flat array, or a pointer, and an index into it. An array of uint16 holds IEEE
half floats; arithmetic is always float32.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

Vector = Any  # in annotations of kernels
Typed = tuple[Any, Callable[..., Any]]  # an intrinsic's signature, and its code generator

intrinsic: Callable[[Callable[..., Typed]], Callable[..., Any]] = extending.intrinsic
_INT, _FLOAT = ir.IntType(32), ir.FloatType()


class VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"Vector{width}")


@extending.register_model(VectorType)
class _VectorModel(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: VectorType) -> None:
        super().__init__(manager, vector, ir.VectorType(_FLOAT, vector.width))


def _element(context: Any, builder: Any, kind: Any, memory: Any, index: Any) -> Any:
    data = (
        context.make_array(kind)(context, builder, memory).data if isinstance(kind, types.Array) else memory
    )
    return builder.gep(data, [index], inbounds=True)


def _stored_as(kind: Any, width: int) -> Any:
    return ir.VectorType(ir.HalfType() if kind.dtype == types.uint16 else _FLOAT, width)


def _shuffle(builder: Any, first: Any, second: Any, picks: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.Constant(ir.VectorType(_INT, len(picks)), picks))


def _loader(width: int) -> Any:
    def load(_: Any, memory: Any, index: Any) -> Typed:
        def code(context: Any, builder: Any, _: Any, args: Any) -> Any:
            stored, wanted = _stored_as(memory, width), ir.VectorType(_FLOAT, width)
            address = builder.bitcast(_element(context, builder, memory, *args), stored.as_pointer())
            value = builder.load(address, align=2)
            return value if stored == wanted else builder.fpext(value, wanted)

        return VectorType(width)(memory, types.intp), code

    return intrinsic(load)


def _splatter(width: int) -> Any:
    def splat(_: Any, number: Any) -> Typed:
        def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
            one = builder.insert_element(ir.Constant(ir.VectorType(_FLOAT, width), None), args[0], _INT(0))
            return _shuffle(builder, one, one, [0] * width)

        return VectorType(width)(types.float32), code

    return intrinsic(splat)


load, load16, splat, splat16 = _loader(8), _loader(16), _splatter(8), _splatter(16)


@intrinsic
def store(_: Any, memory: Any, index: Any, value: Any) -> Typed:
    def code(context: Any, builder: Any, _: Any, args: Any) -> None:
        stored = _stored_as(memory, value.width)
        address = builder.bitcast(_element(context, builder, memory, *args[:2]), stored.as_pointer())
        builder.store(
            args[2] if stored == args[2].type else builder.fptrunc(args[2], stored), address, align=2
        )

    return types.void(memory, types.intp, value), code


@intrinsic
def if_above(_: Any, left: Any, right: Any, yes: Any, no: Any) -> Typed:
    """Lane by lane, `yes if left > right else no`."""

    def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", args[0], args[1]), args[2], args[3])

    return left(left, right, yes, no), code


@intrinsic
def maximum(_: Any, left: Any, right: Any) -> Typed:
    def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *args), *args)

    return left(left, right), code


@intrinsic
def lane_sum(_: Any, vector: Any) -> Typed:
    def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
        total = args[0]
        for step in (8, 4, 2, 1)[vector.width == 8 :]:
            swapped = [lane ^ step for lane in range(vector.width)]
            total = builder.fadd(total, _shuffle(builder, total, total, swapped))
        return builder.extract_element(total, _INT(0))

    return types.float32(vector), code


def transposed(builder: Any, rows: list[Any]) -> list[Any]:
    """Code for a square of 8 or 16, in the shuffles that x86 has: within fours of lanes, then of fours."""
    width, fours = len(rows), range(0, len(rows), 4)
    singles = [[at + lane + pick for at in fours for pick in (0, width, 1, width + 1)] for lane in (0, 2)]
    pairs = [[at + lane + pick for at in fours for pick in (0, 1, width, width + 1)] for lane in (0, 2)]
    alternate = [[at + lane for at in range(odd, 2 * width, 8) for lane in range(4)] for odd in (0, 4)]
    rows = [_shuffle(builder, rows[i], rows[i + 1], mix) for i in range(0, width, 2) for mix in singles]
    rows = [_shuffle(builder, rows[i], rows[i + 2], mix) for i in range(width) if not i & 2 for mix in pairs]
    for _ in range(width // 8):
        firsts = [i for i in range(width) if not i & 4]
        rows = [_shuffle(builder, rows[i], rows[i + 4], mix) for mix in alternate for i in firsts]
    return rows


@intrinsic
def transpose(_: Any, rows: Any) -> Typed:
    """An 8 x 8 block, given and returned as a tuple of vectors."""

    def code(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return context.make_tuple(builder, rows, transposed(builder, cgutils.unpack_tuple(builder, args[0])))

    return rows(rows), code


@intrinsic
def prefetch(_: Any, pointer: Any) -> Typed:
    """Asks for a cache line early. An address past the end is harmless."""

    def code(context: Any, builder: Any, _: Any, args: Any) -> None:
        byte = ir.IntType(8).as_pointer()
        kind = ir.FunctionType(ir.VoidType(), [byte, _INT, _INT, _INT])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [builder.bitcast(args[0], byte), _INT(0), _INT(2), _INT(1)])

    return types.void(pointer), code


@intrinsic
def peek(_: Any, memory: Any, index: Any) -> Typed:
    """One unsigned number, from the array taken as flat, with no test for a negative index."""

    def code(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.zext(builder.load(_element(context, builder, memory, *args)), ir.IntType(64))

    return types.int64(memory, types.intp), code


@intrinsic
def opaque(_: Any, number: Any) -> Typed:
    """The number itself, hidden from the optimiser, which then leaves a short loop over it rolled up."""

    def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.asm(ir.FunctionType(args[0].type, [args[0].type]), "", "=r,0", args, side_effect=False)

    return types.int64(types.int64), code


@intrinsic
def fence(_: Any) -> Typed:
    """Keeps the compiler from moving loads across it, and so from running out of registers."""

    def code(_: Any, builder: Any, __: Any, ___: Any) -> None:
        builder.asm(ir.FunctionType(ir.VoidType(), []), "", "~{memory}", [], side_effect=True)

    return types.void(), code


def _define(symbol: Callable[[Any, Any], Any], instruction: str) -> None:
    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Typed:
        def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
            return getattr(builder, instruction)(*args, flags=["contract"])

        return left(left, right), code

    def on_vectors(left: Any, right: Any) -> Any:
        return (
            (lambda left, right: apply(left, right))
            if isinstance(left, VectorType) and left == right
            else None
        )

    extending.overload(symbol, strict=False, jit_options={"forceinline": True})(on_vectors)


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")
