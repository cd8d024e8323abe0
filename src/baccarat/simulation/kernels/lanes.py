"""Numba types for 32 integers that are worked on together: of 16 bits, or wide ones of 32.

Numba widens every integer to 64 bits, and its vectoriser seldom narrows them back. These are LLVM's
own vectors instead, which it compiles for whatever the processor has, with the same results on all.
A comparison gives -1 in each lane where it holds, and 0 elsewhere. An array's type says how wide
its lanes are, and each of its rows is one vector.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

from baccarat.common.jit import inlined

LANES = 32
GENERATORS = LANES // 4
"""Each 64-bit generator fills four lanes."""

Lanes = Any

_WORDS = ir.VectorType(ir.IntType(64), GENERATORS)
_place = ir.IntType(32)


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int) -> None:
        self.bits, self.vector = bits, ir.VectorType(ir.IntType(bits), LANES)
        super().__init__(f"Lanes{bits}")


_narrow, _wide = LanesType(16), LanesType(32)
register_model(LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.vector))


def _all(kind: Any, number: int) -> Any:
    return ir.Constant(kind, [number] * kind.count)


def _as_lanes(context: Any, builder: Any, kind: Any, value: Any, lanes: LanesType) -> Any:
    """A plain integer stands for itself in every lane. Narrow lanes are widened as unsigned."""
    if isinstance(kind, LanesType):
        return (builder.zext if kind.bits < lanes.bits else builder.trunc)(value, lanes.vector)
    number = context.cast(builder, value, kind, types.Integer.from_bitwidth(lanes.bits))
    one = builder.insert_element(_all(lanes.vector, 0), number, _place(0))
    return builder.shuffle_vector(one, one, _all(_wide.vector, 0))


def _pairwise(build: Callable[[Any, Any, Any], Any], symbol: Any = None) -> Any:
    def typed(_: Any, left: Any, right: Any) -> Any:
        lanes = _wide if _wide in (left, right) else _narrow

        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            pair = zip(signature.args, values, strict=True)
            result = build(builder, *(_as_lanes(context, builder, *each, lanes) for each in pair))
            return builder.sext(result, lanes.vector)

        return lanes(left, right), generate

    function = intrinsic(typed)
    if symbol:
        overload(symbol, jit_options={"forceinline": True})(
            lambda a, b: (lambda a, b: function(a, b)) if {a, b} & {_narrow, _wide} else None
        )
    return function


def _high_half(builder: Any, left: Any, right: Any) -> Any:
    product = builder.mul(builder.zext(left, _wide.vector), builder.zext(right, _wide.vector))
    return builder.trunc(builder.lshr(product, _all(_wide.vector, 16)), _narrow.vector)


plus = _pairwise(ir.IRBuilder.add, operator.add)
_pairwise(ir.IRBuilder.sub, operator.sub)
_pairwise(ir.IRBuilder.mul, operator.mul)
_pairwise(ir.IRBuilder.and_, operator.and_)
_pairwise(ir.IRBuilder.or_, operator.or_)
_pairwise(ir.IRBuilder.xor, operator.xor)
_pairwise(ir.IRBuilder.lshr, operator.rshift)
_pairwise(lambda builder, a, b: builder.icmp_signed(">", a, b), operator.gt)
_pairwise(lambda builder, a, b: builder.icmp_signed("==", a, b), operator.eq)
_pairwise(lambda builder, a, b: builder.select(builder.icmp_signed("<", a, b), a, b), min)
_pairwise(lambda builder, a, b: builder.select(builder.icmp_signed(">", a, b), a, b), max)
# These three take the lanes as unsigned.
times_high = _pairwise(_high_half)
below = _pairwise(lambda builder, a, b: builder.icmp_unsigned("<", a, b))
least = _pairwise(lambda builder, a, b: builder.select(builder.icmp_unsigned("<", a, b), a, b))


def _lanes_of(array: Any) -> LanesType:
    return _narrow if array.dtype.bitwidth == _narrow.bits else _wide


def _row(context: Any, builder: Any, signature: Any, values: Any, kind: Any) -> Any:
    """The address of a row, from the first two arguments: a contiguous array and the row."""
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    row = context.cast(builder, values[1], signature.args[1], types.intp)
    return builder.gep(builder.bitcast(data, kind.as_pointer()), [row])


def _load(_: Any, array: Any, row: Any) -> Any:
    lanes = _lanes_of(array)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_row(context, builder, signature, values, lanes.vector), align=2)

    return lanes(array, row), generate


def _store(_: Any, array: Any, row: Any, value: Any) -> Any:
    lanes = _lanes_of(array)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        vector = _as_lanes(context, builder, value, values[2], lanes)
        builder.store(vector, _row(context, builder, signature, values, lanes.vector), align=2)

    return types.void(array, row, value), generate


def _look_up(_: Any, keys: Any, row: Any, table: Any) -> Any:
    """The table's entry for each key of a row. Entries of 64 bits come as two halves, low first."""
    entry, halves = ir.IntType(table.dtype.bitwidth), table.dtype.bitwidth == 64
    found = types.UniTuple(_wide, 2) if halves else _lanes_of(table)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = _row(context, builder, signature, values, _lanes_of(keys).vector)
        first = builder.bitcast(address, ir.IntType(keys.dtype.bitwidth).as_pointer())
        entries = context.make_array(table)(context, builder, values[2]).data
        vector = _all(ir.VectorType(entry, LANES), 0)
        for lane in map(_place, range(LANES)):
            key = builder.zext(builder.load(builder.gep(first, [lane])), ir.IntType(64))
            vector = builder.insert_element(vector, builder.load(builder.gep(entries, [key])), lane)
        if not halves:
            return vector
        both = builder.bitcast(vector, ir.VectorType(_place, 2 * LANES))
        picks = (ir.Constant(_wide.vector, [*range(half, 2 * LANES, 2)]) for half in (0, 1))
        return context.make_tuple(
            builder, found, [builder.shuffle_vector(both, both, each) for each in picks]
        )

    return found(keys, row, table), generate


def _widened(_: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _as_lanes(context, builder, lanes, values[0], _wide)

    return _wide(lanes), generate


def _any_set(_: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        signs = builder.icmp_signed("<", values[0], _all(lanes.vector, 0))
        bits = builder.bitcast(signs, ir.IntType(LANES))
        return builder.icmp_unsigned("!=", bits, bits.type(0))

    return types.boolean(lanes), generate


def _random_lanes(_: Any, state: Any, row: Any) -> Any:
    """A step of each of Chris Doty-Humphrey's SFC64 generators, whose words are four rows."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        first = _row(context, builder, signature, values, _WORDS)
        places = [builder.gep(first, [_place(word)]) for word in range(4)]
        a, b, c, counter = (builder.load(place, align=8) for place in places)
        result = builder.add(builder.add(a, b), counter)
        turned = builder.or_(builder.shl(c, _all(_WORDS, 24)), builder.lshr(c, _all(_WORDS, 40)))
        following = (
            builder.xor(b, builder.lshr(b, _all(_WORDS, 11))),
            builder.add(c, builder.shl(c, _all(_WORDS, 3))),
            builder.add(turned, result),
            builder.add(counter, _all(_WORDS, 1)),
        )
        for place, word in zip(places, following, strict=True):
            builder.store(word, place, align=8)
        return builder.bitcast(result, _narrow.vector)

    return _narrow(state, row), generate


load, store, look_up = map(intrinsic, (_load, _store, _look_up))
widened, any_set, random_lanes = map(intrinsic, (_widened, _any_set, _random_lanes))


@inlined
def choose(mask: Lanes, yes: Lanes, no: Lanes) -> Lanes:
    return (mask & yes) | ((mask ^ -1) & no)
