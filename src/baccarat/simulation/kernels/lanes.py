"""A Numba type for 32 small integers that are worked on together.

Numba widens every integer to 64 bits, and its vectoriser seldom narrows them back. These are LLVM's
own vectors instead, which it compiles for whatever the processor has, with the same results on all.
A comparison gives -1 in each lane where it holds, and 0 elsewhere.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

LANES = 32
GENERATORS = LANES // 4
"""Each 64-bit generator fills four lanes."""

Lanes = Any

_LANES = ir.VectorType(ir.IntType(16), LANES)
_WIDE = ir.VectorType(ir.IntType(32), LANES)
_WORDS = ir.VectorType(ir.IntType(64), GENERATORS)


class LanesType(types.Type):  # type: ignore[misc]
    pass


_lanes = LanesType("Lanes")
register_model(LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _LANES))


def _all(kind: Any, number: int) -> Any:
    return ir.Constant(kind, [number] * kind.count)


def _as_lanes(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    """A plain integer stands for itself in every lane."""
    if kind == _lanes:
        return value
    first = ir.Constant(ir.IntType(32), 0)
    one = builder.insert_element(
        _all(_LANES, 0), context.cast(builder, value, kind, types.int16), first
    )
    return builder.shuffle_vector(one, one, _all(_WIDE, 0))


def _pairwise(build: Callable[[Any, Any, Any], Any], symbol: Any = None) -> Any:
    def typed(_: Any, left: Any, right: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            pair = zip(signature.args, values, strict=True)
            result = build(builder, *(_as_lanes(context, builder, *each) for each in pair))
            return result if result.type == _LANES else builder.sext(result, _LANES)

        return _lanes(left, right), generate

    function = intrinsic(typed)
    if symbol:
        overload(symbol, jit_options={"forceinline": True})(
            lambda a, b: (lambda a, b: function(a, b)) if _lanes in (a, b) else None
        )
    return function


def _high_half(builder: Any, left: Any, right: Any) -> Any:
    product = builder.mul(builder.zext(left, _WIDE), builder.zext(right, _WIDE))
    return builder.trunc(builder.lshr(product, _all(_WIDE, 16)), _LANES)


plus = _pairwise(ir.IRBuilder.add, operator.add)
_pairwise(ir.IRBuilder.sub, operator.sub)
_pairwise(ir.IRBuilder.mul, operator.mul)
_pairwise(ir.IRBuilder.and_, operator.and_)
_pairwise(ir.IRBuilder.or_, operator.or_)
_pairwise(ir.IRBuilder.xor, operator.xor)
_pairwise(ir.IRBuilder.lshr, operator.rshift)
_pairwise(lambda builder, a, b: builder.icmp_signed(">", a, b), operator.gt)
_pairwise(lambda builder, a, b: builder.icmp_signed("==", a, b), operator.eq)
# These three take the lanes as unsigned.
times_high = _pairwise(_high_half)
below = _pairwise(lambda builder, a, b: builder.icmp_unsigned("<", a, b))
least = _pairwise(lambda builder, a, b: builder.select(builder.icmp_unsigned("<", a, b), a, b))


def _row(context: Any, builder: Any, signature: Any, values: Any, kind: Any) -> Any:
    """The address of a row of a contiguous array whose rows are one vector each."""
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    row = context.cast(builder, values[1], signature.args[1], types.intp)
    return builder.gep(builder.bitcast(data, kind.as_pointer()), [row])


def _load(_: Any, array: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_row(context, builder, signature, values, _LANES), align=2)

    return _lanes(array, row), generate


def _store(_: Any, array: Any, row: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        value = _as_lanes(context, builder, signature.args[2], values[2])
        builder.store(value, _row(context, builder, signature, values, _LANES), align=2)

    return types.void(array, row, lanes), generate


def _any_set(_: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        signs = builder.icmp_signed("<", values[0], _all(_LANES, 0))
        bits = builder.bitcast(signs, ir.IntType(LANES))
        return builder.icmp_unsigned("!=", bits, bits.type(0))

    return types.boolean(lanes), generate


def _random_lanes(_: Any, state: Any, row: Any) -> Any:
    """A step of each of Chris Doty-Humphrey's SFC64 generators, whose words are four rows."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        first = _row(context, builder, signature, values, _WORDS)
        places = [builder.gep(first, [ir.IntType(32)(word)]) for word in range(4)]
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
        return builder.bitcast(result, _LANES)

    return _lanes(state, row), generate


load, store, any_set, random_lanes = map(intrinsic, (_load, _store, _any_set, _random_lanes))
