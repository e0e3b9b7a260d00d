"""The innermost steps of the spring solvers, on rows of five numbers and blocks of five by five.

Numba uses vector instructions only for long loops, so the product of two blocks is spelt out for LLVM.
That makes a factorisation three times as fast.
"""

from typing import Any

from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic
from numpy.typing import NDArray

_ROW, _LANE, _INDEX = ir.VectorType(ir.DoubleType(), 5), ir.IntType(32), ir.IntType(64)
_BLOCKS, _FUSED = types.float64[:, :, ::1], ["contract"]


@intrinsic
def subtract_product(_typing: Any, target: Any, i: Any, left: Any, j: Any, right: Any, k: Any) -> Any:
    """`target[i] -= left[j].T @ right[k]`, for three arrays of blocks, with no check of bounds."""

    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> None:
        def entry(argument: int, row: int, column: int = 0) -> ir.Value:
            data = context.make_array(_BLOCKS)(context, builder, values[argument]).data
            start = builder.mul(values[argument + 1], _INDEX(25))
            return builder.gep(data, [builder.add(start, _INDEX(5 * row + column))])

        def whole_row(argument: int, row: int) -> ir.Value:
            return builder.bitcast(entry(argument, row), _ROW.as_pointer())

        rights = [builder.load(whole_row(4, m), align=8) for m in range(5)]
        for row in range(5):
            total = builder.load(whole_row(0, row), align=8)
            for m, other in enumerate(rights):
                weight = builder.insert_element(_ROW(None), builder.load(entry(2, m, row)), _LANE(0))
                weights = builder.shuffle_vector(weight, weight, ir.VectorType(_LANE, 5)(None))
                total = builder.fsub(total, builder.fmul(weights, other, flags=_FUSED), flags=_FUSED)
            builder.store(total, whole_row(0, row), align=8)

    return types.void(*[_BLOCKS, types.int64] * 3), emit


@intrinsic
def count_bits(_typing: Any, word: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, values: builder.ctpop(values[0])


@njit(cache=True, fastmath=True, forceinline=True, _nrt=False)
def five(rows: NDArray, index: int) -> tuple:
    """A row as a tuple, which stays in registers while arrays are written."""
    return rows[index, 0], rows[index, 1], rows[index, 2], rows[index, 3], rows[index, 4]


@njit(cache=True, fastmath=True, forceinline=True, _nrt=False)
def mixed(blocks: NDArray, index: int, weights: tuple) -> tuple:
    """The weighted sum of a block's five rows."""
    a = b = c = d = e = 0.0
    for r in range(5):
        a, b = a + weights[r] * blocks[index, r, 0], b + weights[r] * blocks[index, r, 1]
        c, d = c + weights[r] * blocks[index, r, 2], d + weights[r] * blocks[index, r, 3]
        e += weights[r] * blocks[index, r, 4]
    return a, b, c, d, e
