"""Vectors of WIDTH floats, the widest that the processor has, and the tables that are read with them."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from trainer.kernel_cache.target import has_half_floats, has_sixteen_lanes
from trainer.solver.kernels import vectors
from trainer.solver.kernels.vectors import Typed, VectorType, intrinsic, transposed

WIDTH = 16 if has_sixteen_lanes() else 8
MOST_ACTIONS = 32

load, splat = (vectors.load16, vectors.splat16) if WIDTH == 16 else (vectors.load, vectors.splat)
_INT, _WORD = ir.IntType(32), ir.IntType(64)
_SINGLES, _HALVES = ir.VectorType(ir.FloatType(), WIDTH), ir.VectorType(ir.HalfType(), WIDTH)


@intrinsic
def stack(_: Any) -> Typed:
    """Room for a vector for each action. Once the loops over actions unroll, it becomes registers."""

    def code(_: Any, builder: Any, __: Any, ___: Any) -> Any:
        room = cgutils.alloca_once(builder, ir.ArrayType(_SINGLES, MOST_ACTIONS))
        return builder.bitcast(room, ir.FloatType().as_pointer())

    return types.CPointer(types.float32)(), code


def _at(builder: Any, memory: Any, index: Any, vector: Any) -> Any:
    items = builder.bitcast(memory, vector.element.as_pointer())
    return builder.bitcast(builder.gep(items, [index], inbounds=True), vector.as_pointer())


def _either_precision(builder: Any, half: Any, work: Any) -> None:
    """Where the target has no half floats, no code for them may be emitted."""
    if not has_half_floats():
        work(_SINGLES)
        return
    with builder.if_else(builder.icmp_signed("!=", half, _WORD(0))) as branches:
        for branch, vector in zip(branches, (_HALVES, _SINGLES), strict=True):
            with branch:
                work(vector)


@intrinsic
def read(_: Any, table: Any, half: Any, index: Any) -> Typed:
    """Past the end of a row it reads the next one, whose numbers are finite and go nowhere."""

    def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
        result = cgutils.alloca_once(builder, _SINGLES)

        def fetch(vector: Any) -> None:
            value = builder.load(_at(builder, args[0], args[2], vector), align=2)
            builder.store(value if vector == _SINGLES else builder.fpext(value, _SINGLES), result)

        _either_precision(builder, args[1], fetch)
        return builder.load(result)

    return VectorType(WIDTH)(table, types.int64, types.intp), code


@intrinsic
def write(_: Any, table: Any, half: Any, index: Any, left: Any, value: Any) -> Typed:
    """Stores no more than the `left` numbers that remain of the row, a multiple of eight."""

    def code(_: Any, builder: Any, __: Any, args: Any) -> None:
        def put(vector: Any) -> None:
            value = args[4] if vector == _SINGLES else builder.fptrunc(args[4], vector)
            address = _at(builder, args[0], args[2], vector)
            if WIDTH == 8:
                builder.store(value, address, align=2)
            else:
                _store_eight_or_all(builder, value, address, builder.icmp_signed(">", args[3], _WORD(8)))

        _either_precision(builder, args[1], put)

    return types.void(table, types.int64, types.intp, types.intp, value), code


def _store_eight_or_all(builder: Any, value: Any, address: Any, whole: Any) -> None:
    bits, short = 32 if value.type == _SINGLES else 16, ir.IntType(16)
    raw, flags = ir.VectorType(ir.IntType(bits), 16), ir.VectorType(ir.IntType(1), 16)
    kind = ir.FunctionType(ir.VoidType(), [raw, raw.as_pointer(), _INT, flags])
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.masked.store.v16i{bits}.p0")
    mask = builder.bitcast(builder.select(whole, short(0xFFFF), short(0xFF)), flags)
    address = builder.bitcast(address, raw.as_pointer())
    builder.call(function, [builder.bitcast(value, raw), address, _INT(2), mask])


@intrinsic
def times_root(_: Any, factor: Any, part: Any, whole: Any, roots: Any) -> Typed:
    """`factor` times part / whole under so many square roots, within a tenth. All must be above zero.

    A float's bits are nearly its logarithm.
    """

    def code(_: Any, builder: Any, __: Any, args: Any) -> Any:
        bits = [builder.bitcast(each, ir.VectorType(_INT, WIDTH)) for each in args[:3]]
        shift = builder.insert_element(ir.Constant(bits[0].type, None), builder.trunc(args[3], _INT), _INT(0))
        shift = builder.shuffle_vector(shift, shift, ir.Constant(bits[0].type, None))
        return builder.bitcast(builder.add(bits[0], builder.ashr(builder.sub(*bits[1:]), shift)), _SINGLES)

    return factor(factor, part, whole, types.int64), code


def _turner(width: int) -> Any:
    vector = ir.VectorType(ir.FloatType(), width)

    def place(builder: Any, kind: Any, given: Any, index: int) -> Any:
        if kind == types.intp:
            return builder.mul(given, _WORD(index))
        places, gap = cgutils.unpack_tuple(builder, given, 2)
        found = builder.load(builder.gep(places, [builder.mul(gap, _WORD(index))], inbounds=True))
        return found if found.type == _WORD else builder.zext(found, _WORD)

    def turn(_: Any, source: Any, taken: Any, target: Any, put: Any) -> Typed:
        """Transposes a square. `taken` and `put` are gaps in floats, or (a list of places, its gap)."""

        def code(_: Any, builder: Any, signature: Any, args: Any) -> None:
            def address(side: int, index: int) -> Any:
                at = place(builder, signature.args[side + 1], args[side + 1], index)
                return _at(builder, args[side], at, vector)

            square = transposed(builder, [builder.load(address(0, index), align=4) for index in range(width)])
            for index, row in enumerate(square):
                builder.store(row, address(2, index), align=4)

        return types.void(source, types.unliteral(taken), target, types.unliteral(put)), code

    return intrinsic(turn)


turn_square, turn_eight = _turner(WIDTH), _turner(8)
