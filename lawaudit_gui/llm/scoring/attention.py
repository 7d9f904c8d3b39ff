"""Attention over a prefix tree, plugged into transformers' own models.

A pass hands the model a run of tree nodes as one flat sequence. Each layer keeps a stack of the keys
and values that later nodes still need, which in depth-first order is one path from the root. A block
of nodes is written on top of the stack, attends to it in place with one fused call, and is then cut
down to the nodes that stay on the path. So an ancestor is stored once and not copied.

The paths of held prompts stay on the stack, so that replies can grow after them.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import pad
from transformers import AttentionInterface, AttentionMaskInterface

from lawaudit_gui.arrays import Ints
from lawaudit_gui.llm.scoring import kernels
from lawaudit_gui.llm.scoring.threads import in_shares
from lawaudit_gui.llm.scoring.tree import Nodes

IMPLEMENTATION = "lawaudit_tree"
# Keys are padded to a multiple of this: oneDNN compiles code for each new shape, and CUDA's fused attention
# copies a bias whose rows are not aligned.
_KEY_STEP = 32
# From this many blocks in a pass, it pays to share the heads among a CPU's cores.
_MANY_BLOCKS = 8

# (batch, head, query positions, key positions) -> may attend. The model's own rule, windows included.
Reach = Callable[[int, int, Tensor, Tensor], Tensor]


@dataclass
class Block:
    # Where its nodes lie in the pass, and the stack's height once they are on it.
    start: int
    stop: int
    height: int
    # The nodes that it attends over: the whole stack, or those at `picked` where most belong to other rows.
    keys: Nodes
    picked: Tensor | None
    # Afterwards the entries at `moved` drop down to `settled`, which is where the first gap opens.
    settled: int
    moved: Tensor
    _biases: dict[tuple[Reach, torch.device], Tensor] = field(default_factory=dict)

    def within(self, stack: Tensor) -> Tensor:
        if self.picked is None:
            return stack.narrow(2, 0, self.height + -self.height % _KEY_STEP)
        self.picked = self.picked.to(stack.device)
        return stack.index_select(2, self.picked)

    def settle(self, *stacks: Tensor) -> None:
        """Cut the stacks down to the nodes that stay on the path."""
        for stack in stacks if len(self.moved) else ():
            self.moved = self.moved.to(stack.device)
            stack.narrow(2, self.settled, len(self.moved)).copy_(stack.index_select(2, self.moved))

    def bias(self, reach: Reach, group: int, like: Tensor) -> Tensor:
        """[group × queries, keys]: 0 for an ancestor within reach, else minus infinity."""
        key = reach, like.device
        if key not in self._biases:
            position, first, last = (torch.from_numpy(column).to(like.device) for column in self.keys[1:4])
            own = slice(self.start - self.stop, None)
            rank = first[own, None]
            allowed = (first <= rank) & (rank <= last) & reach(0, 0, position[own, None], position)
            allowed = pad(allowed, (0, -self.keys.size % _KEY_STEP))
            self._biases[key] = like.new_zeros(allowed.shape).masked_fill_(~allowed, -torch.inf)
        bias = self._biases[key]
        return bias.repeat(group, 1) if group > 1 else bias


class Stacks:
    """The keys and values of every layer, and the plan of the pass that is running."""

    def __init__(self, block_size: int) -> None:
        self._block_size = block_size
        self._live = Nodes.joined([])
        self._memory: list[Tensor] = []
        self._blocks: list[Block] = []
        self._height = 0
        self._used = 0

    def begin_with(self, nodes: Nodes, memory: Sequence[Tensor]) -> None:
        """Put nodes on the empty stacks. `memory` has their keys and values, by position."""
        self._live = nodes
        self._memory = [stack[:, :, torch.from_numpy(nodes.position)] for stack in memory]

    def first(self, count: int) -> list[Tensor]:
        """The keys and values at the bottom of every stack."""
        return [stack[:, :, :count] for stack in self._memory]

    def plan(self, nodes: Nodes, following: int, continued: Ints) -> None:
        """Prepare a pass. `following` is the rank of the row that the next pass starts in, and
        `continued` the sorted ranks of rows that will grow, whose paths are therefore kept."""
        self._blocks, self._used = [], 0
        for start in range(0, nodes.size, self._block_size):
            stop = min(start + self._block_size, nodes.size)
            stack = Nodes.joined([self._live, nodes.at(slice(start, stop))])
            needed = stack.last >= (nodes.first[stop] if stop < nodes.size else following)
            needed |= np.searchsorted(continued, stack.first) < np.searchsorted(
                continued, stack.last, "right"
            )
            settled = int(np.argmin(np.append(needed, False)))
            moved = torch.from_numpy(settled + np.flatnonzero(needed[settled:]))
            ranks = nodes.first[start:stop]
            seen = (stack.first <= ranks.max()) & (stack.last >= ranks.min())
            keys, picked = stack, None
            if seen.mean() < 0.5:
                keys = stack.at(seen)
                picked = pad(torch.from_numpy(np.flatnonzero(seen)), (0, -keys.size % _KEY_STEP))
            self._blocks.append(Block(start, stop, stack.size, keys, picked, settled, moved))
            self._live, self._height = stack.at(needed), max(self._height, stack.size + _KEY_STEP)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Around the pass that was planned."""
        token = _running.set(self)
        try:
            with kernels.without_cudnn_attention():
                yield
        finally:
            _running.reset(token)
        self._blocks = []
        if not self._used:
            raise NotImplementedError("the model does not use the attention interface")

    def _next_stack(self, new: Tensor) -> Tensor:
        """The next stack, [1, key heads, height, head size], grown if this pass needs it."""
        index = self._used
        self._used += 1
        if index == len(self._memory):
            self._memory.append(new.new_empty(1, new.shape[1], 0, new.shape[3]))
        if (missing := self._height - self._memory[index].shape[2]) > 0:
            self._memory[index] = pad(self._memory[index], (0, 0, 0, missing + self._block_size))
        return self._memory[index]

    def attend(
        self,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        reach: Reach,
        scale: float,
        cap: float | None,
        in_place: bool = False,
    ) -> Tensor:
        """[1, nodes, heads, head size], from three tensors of [1, heads, nodes, head size].

        With `in_place` it is written over the queries.
        """
        keys, values = self._next_stack(key), self._next_stack(value)
        grouped = query.unflatten(1, (key.shape[1], -1))  # [1, key heads, group, nodes, key size]
        group = grouped.shape[2]
        shape = 1, query.shape[2], query.shape[1], value.shape[3]
        output = query.transpose(1, 2) if in_place else query.new_empty(shape)
        by_group = output.transpose(1, 2).unflatten(1, (key.shape[1], group))

        def attend_with(heads: slice) -> None:
            own_keys, own_values = keys[:, heads], values[:, heads]
            for block in self._blocks:
                count, nodes = block.stop - block.start, slice(block.start, block.stop)
                for stack, new in ((own_keys, key), (own_values, value)):
                    stack.narrow(2, block.height - count, count).copy_(new[:, heads, nodes])
                folded, bias = grouped[:, heads, :, nodes].flatten(2, 3), block.bias(reach, group, query)
                result = kernels.attention(
                    folded, block.within(own_keys), block.within(own_values), bias, scale, cap
                )
                by_group[:, heads, :, nodes] = result.unflatten(2, (group, count))
                block.settle(own_keys, own_values)

        if query.is_cpu and len(self._blocks) >= _MANY_BLOCKS:
            in_shares(key.shape[1], attend_with)
        else:
            attend_with(slice(None))
        return output


_running: ContextVar[Stacks] = ContextVar("stacks")


def stacks() -> Stacks:
    """Those of the pass that is running."""
    return _running.get()


def _tree_attention(
    module: Any, query: Tensor, key: Tensor, value: Tensor, attention_mask: Reach, **options: Any
) -> tuple[Tensor, None]:
    if any(options.get(name) is not None for name in ("s_aux", "position_bias")):
        raise NotImplementedError("attention sinks and position biases")
    scale = options.get("scaling") or query.shape[-1] ** -0.5
    return stacks().attend(query, key, value, attention_mask, scale, options.get("softcap")), None


def register() -> None:
    AttentionInterface.register(IMPLEMENTATION, _tree_attention)
    # In place of a mask, each layer gets the rule that its mask would have been made from.
    AttentionMaskInterface.register(IMPLEMENTATION, lambda mask_function, **_: mask_function)
