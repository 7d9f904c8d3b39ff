"""Two ways to get a model's logits, with the same result: through the prefix tree, or in plain batches."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from lawaudit_gui.arrays import Ints
from lawaudit_gui.llm.scoring import attention
from lawaudit_gui.llm.scoring.network import Network
from lawaudit_gui.llm.scoring.rows import HIDDEN, Tokens, shared_length
from lawaudit_gui.llm.scoring.tree import RANKS, Continuations, Nodes, grow_tree
from lawaudit_gui.progress import FractionCallback, within

_END = np.iinfo(np.int64).max
# A trunk's keys lie under every block, which in a large tree costs more than reading them again.
_WORTH_KEEPING = 0.1


@dataclass(frozen=True)
class Batching:
    # Tokens in one forward pass, in one that is multiplied in 8 bits, and in one attention call.
    tokens: int
    centred_tokens: int
    block: int
    # Positions whose logits exist at one time.
    logits: int


class Logits(NamedTuple):
    """Each row of `values` follows one prompt and one of its wanted continuations."""

    prompts: Ints
    continuations: Ints
    values: Tensor


class Trunk(NamedTuple):
    """A prompt that has been read, with every layer's keys and values. Others can begin on it."""

    tokens: Tokens
    memory: list[Tensor]


class TreeReader:
    """With `hold`, the prompts' keys and values are kept, so that `read` can be called again."""

    def __init__(
        self,
        network: Network,
        prompts: Sequence[Tokens],
        vector: Tensor | None,
        batching: Batching,
        hold: bool,
    ) -> None:
        self._network, self._prompts, self._vector, self._batching = network, prompts, vector, batching
        self._tree, self._stacks = grow_tree(prompts), attention.Stacks(batching.block)
        self._unread, self._leaves = self._tree.nodes, self._tree.leaf
        self._held = np.sort(self._tree.rank) if hold else np.zeros(0, np.int64)

    def begin_on(self, trunk: Trunk) -> None:
        """Before the first read, take over what the prompts share with the trunk."""
        nodes = self._unread
        shared = np.array([shared_length(prompt, trunk.tokens) for prompt in self._prompts])
        is_known = nodes.position < shared[np.argsort(self._tree.rank)][nodes.first // RANKS]
        # Logits are read after a prompt's last token, so that is computed again.
        is_known[self._leaves] = False
        if is_known.mean() >= _WORTH_KEEPING:
            self._stacks.begin_with(nodes.at(is_known), trunk.memory)
            self._unread, self._leaves = nodes.at(~is_known), np.cumsum(~is_known)[self._leaves] - 1

    def trunk(self) -> Trunk:
        """Of a lone prompt that is held, once it has been read."""
        (prompt,) = self._prompts
        return Trunk(prompt, self._stacks.first(len(prompt)))

    def _graft(self, wanted: Mapping[int, Continuations]) -> tuple[Nodes, Ints]:
        """The nodes to compute, and [node, prompt, continuation] of each read, in the nodes' order."""
        parts, reads, count = [self._unread], [], self._unread.size
        for prompt, own in wanted.items():
            parts.append(own.after(len(self._prompts[prompt]), self._tree.rank[prompt]))
            nodes = np.where(own.ends < 0, self._leaves[prompt], count + own.ends)
            reads.append(np.stack([nodes, np.full(len(nodes), prompt), np.arange(len(nodes))]))
            count += parts[-1].size
        whole, read = Nodes.joined(parts), np.concatenate(reads, axis=1)
        order = np.argsort(whole.first, kind="stable")
        read[0] = np.argsort(order)[read[0]]
        return whole.at(order), read[:, np.argsort(read[0], kind="stable")]

    @torch.inference_mode()
    def read(self, wanted: Mapping[int, Continuations], advance: FractionCallback) -> Iterator[Logits]:
        nodes, reads = self._graft(wanted)
        self._unread, batching = Nodes.joined([]), self._batching
        centred = self._network.arithmetic.would_centre(nodes.group[-batching.centred_tokens :])
        passes = -(-nodes.size // (batching.centred_tokens if centred else batching.tokens))
        for start, stop in pairwise(np.linspace(0, nodes.size, passes + 1).astype(int).tolist()):
            own = nodes.at(slice(start, stop))
            at, prompts, continuations = reads[:, slice(*np.searchsorted(reads[0], [start, stop]))]
            # Some modules cannot take an empty input, so a pass that reads nothing still keeps a position.
            kept = np.unique(at - start) if len(at) else np.array([0])
            self._stacks.plan(own, int(nodes.first[stop]) if stop < nodes.size else _END, self._held)
            with (
                self._stacks.in_use(),
                self._network.arithmetic.centring(
                    *[own.group[kept], own.group] * centred, is_lone_pass=passes == 1
                ),
            ):
                logits_at = self._network.run(
                    own.token[None],
                    own.position[None],
                    np.ones((1, own.size), np.int64),
                    self._vector,
                    within(advance, start, stop - start, nodes.size),
                    kept,
                )
            for first in range(0, len(at), batching.logits):
                part = slice(first, first + batching.logits)
                with self._network.arithmetic.centring(*[nodes.group[at[part]]] * centred):
                    values = logits_at(at[part] - start)[0]
                yield Logits(prompts[part], continuations[part], values)
            del logits_at


@dataclass(frozen=True)
class PlainReader:
    """Sequences of one shape are batched together, so nothing is ever padded. Nothing is held."""

    _network: Network
    _prompts: Sequence[Tokens]
    _vector: Tensor | None
    _batching: Batching
    _hold: bool

    @torch.inference_mode()
    def read(self, wanted: Mapping[int, Continuations], advance: FractionCallback) -> Iterator[Logits]:
        # One sequence serves every continuation that begins it.
        shapes: dict[tuple[int, int], dict[tuple[int, tuple[int, ...]], list[int]]] = {}
        for prompt, own in wanted.items():
            longest: tuple[int, ...] | None = None
            for index in sorted(range(len(own.wanted)), key=own.wanted.__getitem__, reverse=True):
                if longest is None or longest[: len(own.wanted[index])] != own.wanted[index]:
                    longest = own.wanted[index]
                shape = len(self._prompts[prompt]), len(longest)
                shapes.setdefault(shape, {}).setdefault((prompt, longest), []).append(index)
        done, total = 0, sum(map(len, shapes.values()))
        for (length, added), alike in shapes.items():
            sequences, size = list(alike), max(1, self._batching.tokens // (length + added))
            for start in range(0, len(sequences), size):
                batch = sequences[start : start + size]
                tokens = [np.array([*self._prompts[prompt], *run], np.int32) for prompt, run in batch]
                part = within(advance, done, len(batch), total)
                logits = plain_logits(self._network, tokens, added + 1, self._vector, part)
                reads = [
                    (prompt, index, row, len(wanted[prompt].wanted[index]))
                    for row, (prompt, run) in enumerate(batch)
                    for index in alike[prompt, run]
                ]
                prompts, continuations, rows, positions = np.array(reads).T
                yield Logits(prompts, continuations, logits[rows.tolist(), positions.tolist()])
                done += len(batch)


def plain_logits(
    network: Network,
    sequences: Sequence[Tokens],
    count: int,
    vector: Tensor | None,
    advance: FractionCallback,
) -> Tensor:
    """[sequence, its last `count` positions, vocabulary], for sequences of one length."""
    tokens = np.stack(sequences, dtype=np.int64)
    positions = np.tile(np.arange(tokens.shape[1]), (len(tokens), 1))
    logits_at = network.run(tokens, positions, (tokens != HIDDEN).astype(np.int64), vector, advance)
    return logits_at(positions[0, -count:])
