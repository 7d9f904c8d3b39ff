"""Centred 8-bit products.

Rounding a layer's input to 8 bits ruins a score table, because a few very large activations set the scale.
But the copies of one token differ little from mask to mask. So the mean over a token's copies is multiplied
in floating point, and only each copy's difference from it is rounded. A block Hadamard rotation of both
factors first spreads what outliers remain, and leaves the product unchanged.
"""

import math
import weakref
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

from lawaudit_gui.arrays import Ints
from lawaudit_gui.models import onednn

# Rows that go through a product together: enough for oneDNN's full rate, few enough to stay in the cache.
_CHUNK_VALUES, _FEWEST_ROWS, _MOST_ROWS = 1 << 20, 128, 512
_ROTATION_BLOCK = 64
# With fewer copies of a token than this, on average, float32 centres would take a quarter of the time.
_MANY_COPIES = 10
# Rounding the centres moves all of a pass's scores alike, which matters less where no other pass is read.
_MANY_IN_LONE_PASS = 25


def is_faster(groups: Ints) -> bool:
    """Whether these rows have enough copies of each token for centring to beat a plain product."""
    if len(groups) < _FEWEST_ROWS:
        return False
    plain = onednn.BFLOAT16_COST if onednn.has_bfloat16() else 1.0
    return len(np.unique(groups)) / len(groups) * plain + onednn.int8_cost() < plain


def chunks(rows: int, width: int) -> Iterator[slice]:
    size = int(np.clip(_CHUNK_VALUES // width // 64 * 64, _FEWEST_ROWS, _MOST_ROWS))
    return (slice(start, start + size) for start in range(0, rows, size))


@cache
def _hadamard(size: int) -> Tensor:
    index = np.arange(size)
    return torch.from_numpy((-1.0) ** np.bitwise_count(index[:, None] & index) / math.sqrt(size)).float()


def _rotated(x: Tensor) -> Tensor:
    size = math.gcd(x.shape[1], _ROTATION_BLOCK)
    return onednn.product(x.reshape(-1, size), _hadamard(size)).view(x.shape)


def _row_scales(x: Tensor, largest: int) -> Tensor:
    """[rows, 1]. Two plain reductions are quicker than torch's combined or absolute ones."""
    return torch.maximum(x.amax(1, keepdim=True), x.amin(1, keepdim=True).neg_()).div_(largest).clamp_(1e-30)


def rounded_weight(weight: Tensor) -> onednn.Int8Weight:
    # From NumPy, since glibc cannot reuse the hole that torch's aligned block would leave beside each weight.
    integers, scales = torch.from_numpy(np.empty(weight.shape, np.int8)), torch.empty(len(weight), 1)
    for rows in chunks(len(weight), 4 * weight.shape[1]):
        part = _rotated(weight[rows].float())
        scales[rows] = _row_scales(part, onednn.largest_int8_weight())
        integers[rows] = part.div_(scales[rows]).round_().to(torch.int8)
    return onednn.Int8Weight.of(integers, scales[:, 0])


@dataclass(frozen=True)
class Differences:
    """Some rows' differences from their centres, rounded to bytes, with each row's scale and group."""

    values: Tensor
    scales: Tensor
    groups: Tensor

    @classmethod
    def of(cls, x: Tensor, centres: Tensor, groups: Tensor) -> "Differences":
        differences = centres.index_select(0, groups)
        differences = _rotated(torch.sub(x, differences, out=differences))
        scales = _row_scales(differences, 127)
        # The conversion truncates, so the half makes it round.
        offset = torch.full(x.shape[1:], onednn.ZERO_POINT + 0.5)
        torch.addcmul(offset, differences, 1 / scales, out=differences)
        return cls(differences.to(torch.uint8), scales, groups)

    def times(self, weight: onednn.Int8Weight, centre_products: Tensor, out: Tensor | None = None) -> Tensor:
        """The rows' own products, given those of their centres."""
        result = torch.index_select(centre_products, 0, self.groups, out=out)
        return result.addcmul_(weight.times(self.values), self.scales)


class Copies:
    """Which rows of a pass are copies of one token. Any grouping is valid; a poor one only rounds more."""

    def __init__(self, groups: Ints, is_lone_pass: bool = False) -> None:
        _, index, counts = np.unique(groups, return_inverse=True, return_counts=True)
        self.groups = torch.from_numpy(index)
        self._order = torch.from_numpy(np.argsort(index, kind="stable"))
        self._starts = torch.from_numpy(np.cumsum(counts) - counts)
        self._counts = torch.from_numpy(counts).float()[:, None]
        self.are_few = len(groups) < (_MANY_IN_LONE_PASS if is_lone_pass else _MANY_COPIES) * len(counts)
        self._buffers: dict[str, Tensor] = {}
        self._last: tuple[weakref.ref[Tensor], Tensor, list[tuple[slice, Differences]]] | None = None

    def means(self, rows: Tensor) -> Tensor:
        return embedding_bag(self._order, rows, self._starts, mode="sum").div_(self._counts)

    def buffer(self, name: str, width: int) -> Tensor:
        """Room for all the rows, which each layer uses in turn: fresh memory is slow to touch."""
        if name not in self._buffers:
            self._buffers[name] = torch.empty(len(self.groups), width)
        return self._buffers[name]

    def split(self, x: Tensor) -> tuple[Tensor, list[tuple[slice, Differences]]]:
        """The centres, and the differences by chunk. Queries, keys and values share one input's split."""
        if self._last is None or self._last[0]() is not x:
            rows = x.reshape(-1, x.shape[-1])
            centres = self.means(rows)
            parts = [
                (chunk, Differences.of(rows[chunk], centres, self.groups[chunk]))
                for chunk in chunks(len(rows), rows.shape[1])
            ]
            self._last = weakref.ref(x), centres, parts
        return self._last[1:]
