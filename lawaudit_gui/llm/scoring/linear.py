"""Linear layers for a CPU that leave the weights in the model's file.

safetensors maps the file into memory, so the system reads a layer when it is used and drops it when memory
is short. Weights are widened to float32 a slice at a time, and the only lasting copy is the 8-bit one.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import torch
from torch import Tensor, nn

from lawaudit_gui.arrays import Ints
from lawaudit_gui.llm.scoring import int8
from lawaudit_gui.models import onednn

# Weights widened at once.
_SLICE = 1 << 22
# Rounding the weights takes as long as reading a thousand tokens or so, which a small job would never regain.
_ROWS_WORTH_ROUNDING = 2000


@dataclass
class Arithmetic:
    """How the layers of one model multiply at present."""

    # Whether products may be rounded: to 8 bits where tokens have copies, and else to bfloat16.
    approximate: bool = False
    # False where memory is short. Each layer's 8-bit weights are then made anew for every pass.
    keeps_int8: bool = True
    # Whether a small pass is centred too: once the weights are rounded, or a table has asked for it.
    centres_small_passes: bool = False
    # By number of rows, since the last layers see only the rows that are read.
    _copies: dict[int, int8.Copies] = field(default_factory=dict)

    def would_centre(self, groups: Ints) -> bool:
        """Whether a pass with these rows is to be multiplied in 8 bits."""
        is_worth_it = self.centres_small_passes or len(groups) >= _ROWS_WORTH_ROUNDING
        return self.approximate and is_worth_it and int8.is_faster(groups)

    @contextmanager
    def centring(self, *groupings: Ints, is_lone_pass: bool = False) -> Iterator[None]:
        """Within this, an input with as many rows as one of the groupings is multiplied in 8 bits."""
        self._copies = {
            len(groups): int8.Copies(groups, is_lone_pass)
            for groups in groupings
            if self.approximate and int8.is_faster(groups)
        }
        try:
            yield
        finally:
            self._copies = {}

    def copies_in(self, x: Tensor) -> int8.Copies | None:
        return self._copies.get(x.shape[:-1].numel())


def float32_product(x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    """On any device, without ever holding all of the weight in float32."""
    if weight.dtype == torch.float32:
        return onednn.product(x, weight, bias)
    slices = weight.chunk(-(-weight.numel() // _SLICE))
    parts = [onednn.product(x, part.float()) for part in slices]
    result = torch.cat(parts, -1) if len(parts) > 1 else parts[0]
    return result if bias is None else result.add_(bias)


class MappedLinear(nn.Module):
    """Takes and gives float32, whatever the type of its stored weights."""

    def __init__(self, weight: Tensor, bias: Tensor | None, arithmetic: Arithmetic, is_head: bool) -> None:
        super().__init__()
        self.stored, self.bias = weight.detach(), None if bias is None else bias.float()
        self.out_features, self.in_features = weight.shape
        self.arithmetic = arithmetic
        # Logits rounded to bfloat16 would be noise in every score.
        self._takes_bfloat16 = weight.dtype == torch.bfloat16 and onednn.has_bfloat16() and not is_head
        self._int8: onednn.Int8Weight | None = None

    @property
    def weight(self) -> Tensor:
        """For the few models that use a layer's weight themselves."""
        return self.stored.float()

    def product(self, x: Tensor, may_round: bool) -> Tensor:
        """In bfloat16 if that is allowed and quicker, and else in float32."""
        if not (may_round and self._takes_bfloat16):
            return float32_product(x, self.stored, self.bias)
        result = onednn.product(x.bfloat16(), self.stored).float()
        return result if self.bias is None else result.add_(self.bias)

    def int8_weight(self) -> onednn.Int8Weight:
        """Made on first use, so that the model's answer does not wait for it."""
        weight = self._int8 or int8.rounded_weight(self.stored)
        if self.arithmetic.keeps_int8:
            self._int8, self.arithmetic.centres_small_passes = weight, True
        return weight

    def forward(self, x: Tensor) -> Tensor:
        if copies := self.arithmetic.copies_in(x):
            centres, parts = copies.split(x)
            products, weight = self.product(centres, copies.are_few), self.int8_weight()
            result = x.new_empty(len(copies.groups), self.out_features)
            for rows, differences in parts:
                differences.times(weight, products, result[rows])
            return result.view(*x.shape[:-1], -1)
        return self.product(x, self.arithmetic.approximate)


class Float32Head(nn.Module):
    """The output layer of a half-precision model. Rounded logits would be noise in every score."""

    def __init__(self, head: nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = head.weight, head.bias

    def forward(self, x: Tensor) -> Tensor:
        x = x.to(self.weight.device)
        if not x.is_cuda or torch.cuda.get_device_capability(x.device) < (8, 0):
            return float32_product(x.float(), self.weight, self.bias)
        # From Ampere on, cuBLAS can give its float32 sums of bfloat16 products as they are.
        rows = x.flatten(0, -2).to(self.weight.dtype)
        logits: Tensor = torch.mm(rows, self.weight.T, out_dtype=torch.float32).unflatten(0, x.shape[:-1])
        return logits if self.bias is None else logits.add_(self.bias)
