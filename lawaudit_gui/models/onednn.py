"""Matrix products on an x86 CPU, through the oneDNN operators that torch.compile emits.

torch's own float32 product goes to MKL, which leaves AVX-512 unused on AMD processors.
"""

import platform
from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor

# Activations are unsigned, with this for zero: oneDNN has no fast kernel for signed ones.
ZERO_POINT = 128
# The time of a bfloat16 product, where float32 takes 1.
BFLOAT16_COST = 0.55


@cache
def is_available() -> bool:
    return platform.machine() in ("x86_64", "AMD64") and bool(torch.backends.mkldnn.is_available())


@cache
def has_bfloat16() -> bool:
    """Whether the processor multiplies bfloat16 itself. oneDNN also emulates it, more slowly than float32."""
    return bool(
        is_available()
        and torch.cpu._is_avx512_bf16_supported()
        and torch.ops.mkldnn._is_mkldnn_bf16_supported()
    )


@cache
def has_int8() -> bool:
    return is_available() and bool(torch.cpu._is_avx2_supported())


def product(x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`x @ weight.T + bias`, by torch's own product where oneDNN does not apply."""
    if x.is_cpu and (has_bfloat16() if x.dtype == torch.bfloat16 else is_available()):
        result: Tensor = torch.ops.mkldnn._linear_pointwise(x, weight, bias, "none", [], "")
        return result
    return torch.nn.functional.linear(x, weight, bias)


def product_plus(x: Tensor, weight: Tensor, other: Tensor) -> Tensor:
    """`x @ weight.T + other` in one step, where oneDNN is available."""
    result: Tensor = torch.ops.mkldnn._linear_pointwise.binary(x, other, weight, None, "add")
    return result


class Int8Weight(NamedTuple):
    packed: Tensor
    # By output.
    scales: Tensor
    zero_points: Tensor
    # Takes off what the activations' zero point adds, which oneDNN would work out again in every product.
    bias: Tensor

    @classmethod
    def of(cls, integers: Tensor, scales: Tensor) -> "Int8Weight":
        packed = torch.ops.onednn.qlinear_prepack(integers, [256, integers.shape[1]])
        bias = -ZERO_POINT * scales * integers.sum(1, dtype=torch.int32)
        return cls(packed, scales, torch.zeros(len(scales), dtype=torch.int64), bias)

    def times(self, x: Tensor) -> Tensor:
        """[rows, outputs] in float32, from unsigned bytes."""
        result: Tensor = torch.ops.onednn.qlinear_pointwise(
            x, 1.0, 0, *self, 1.0, 0, torch.float32, "none", [], ""
        )
        return result


@cache
def largest_int8_weight() -> int:
    """Without VNNI, pairs of products are summed in 16 bits, which only 7-bit weights cannot overflow."""
    weight = Int8Weight.of(torch.full((64, 64), 127, dtype=torch.int8), torch.ones(64))
    sums = weight.times(torch.full((64, 64), 255, dtype=torch.uint8))
    return 127 if bool((sums == 64 * 127 * (255 - ZERO_POINT)).all()) else 63


def int8_cost() -> float:
    """The time of an 8-bit product with its rounding, where float32 takes 1."""
    return 0.33 if largest_int8_weight() == 127 else 0.6
