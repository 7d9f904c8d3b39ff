"""Scoring many prompts with a loaded model: picking the reader, sizing batches, surviving a full memory."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np
import psutil
import torch
from numpy.typing import NDArray
from torch import Tensor

from lawaudit_gui.arrays import Floats
from lawaudit_gui.errors import ModelError
from lawaudit_gui.language import tr
from lawaudit_gui.llm.masks import Mask
from lawaudit_gui.llm.scoring import attention
from lawaudit_gui.llm.scoring.linear import Arithmetic
from lawaudit_gui.llm.scoring.network import Network, finite, log_odds
from lawaudit_gui.llm.scoring.readers import Batching, Logits, PlainReader, TreeReader, Trunk
from lawaudit_gui.llm.scoring.rows import HIDDEN, VECTOR, TargetReadings, Tokens
from lawaudit_gui.llm.scoring.tree import Continuations
from lawaudit_gui.models.machine import is_out_of_memory, out_of_memory
from lawaudit_gui.progress import FractionCallback, within

Target = tuple[int, ...]
_SMALLEST_BATCH = 16
# What an architecture raises when it is given the tree's attention in place of its own.
_OBJECTIONS = TypeError, AttributeError, ValueError, LookupError, RuntimeError, AssertionError


def _quiet(fraction: float) -> None:
    pass


class _Steps:
    """The distinct steps of some targets. A step is a prefix of a target and the token after it."""

    def __init__(self, targets: Sequence[Target]) -> None:
        paths = [[(target[:at], token) for at, token in enumerate(target)] for target in targets]
        steps = {step: place for place, step in enumerate(sorted({step for path in paths for step in path}))}
        prefixes = {prefix: place for place, prefix in enumerate(dict.fromkeys(step[0] for step in steps))}
        self.continuations, self.count = Continuations(list(prefixes)), len(steps)
        self._tokens = np.array([token for _, token in steps])
        self._after = np.split(
            np.arange(len(steps)), np.flatnonzero(np.diff([prefixes[p] for p, _ in steps])) + 1
        )
        self._paths = np.array([steps[step] for path in paths for step in path])
        self._starts = np.cumsum([0, *map(len, paths[:-1])])

    def read(self, logits: Logits, known: Floats) -> None:
        """Fills in `known`, which is [log-odds or log-probability, prompt, step]."""
        steps = [self._after[prefix] for prefix in logits.continuations.tolist()]
        rows, step = np.repeat(np.arange(len(steps)), list(map(len, steps))), np.concatenate(steps)
        indices = (torch.from_numpy(array).to(logits.values.device) for array in (rows, self._tokens[step]))
        known[:, logits.prompts[rows], step] = finite(torch.stack(log_odds(logits.values, *indices)))

    def summed(self, known: Floats) -> Floats:
        """From [..., step] to [..., target]."""
        return np.add.reduceat(known[..., self._paths], self._starts, axis=-1)


class Scorer:
    def __init__(self, model: Any, arithmetic: Arithmetic | None = None) -> None:
        """`model` comes from `llm.loading`, with the arithmetic that its layers follow."""
        self.network = Network(model, arithmetic)
        self.batching = self._affordable()
        # The last prompt that was asked about alone. It is never rounded, and serves only reads that are not.
        self.trunk: Trunk | None = None
        self.uses_tree = self.network.suits_tree and self._passes_self_check()

    def _room(self) -> int:
        """The bytes that a pass may take, and as many again the prompts that are held."""
        if self.network.device.type != "cuda":
            return int(min(700_000_000, psutil.virtual_memory().available // 4))
        gpus = {part.device for part in self.network.model.parameters() if part.is_cuda}
        return min(torch.cuda.mem_get_info(gpu)[0] for gpu in gpus) // 3

    def held_tokens(self) -> int:
        """For how many tokens there is room to keep every layer's keys and values."""
        config = self.network.config
        size = 8 * config.hidden_size * config.num_hidden_layers // self.network.heads_per_key
        return int(np.clip(self._room() // size, 3000, 16000))

    def _affordable(self) -> Batching:
        device, config, room = self.network.device, self.network.config, self._room()
        width = config.hidden_size
        if device.type == "cuda":
            tokens = int(np.clip(room // (64 * width), 4 * _SMALLEST_BATCH, 16384))
            return Batching(tokens, tokens, 1024, int(np.clip(room // (16 * config.vocab_size), 1, 2048)))
        # Centring wants many copies of each token in a pass. A plain pass gains nothing from being larger.
        centred = int(
            np.clip(room // (4 * width * (5 if self.network.runs_centred_layers else 24)), 2048, 20480)
        )
        return Batching(1024 if device.type == "cpu" else 2048, centred, 128, 2**25 // config.vocab_size)

    def _passes_self_check(self) -> bool:
        """Whether the tree agrees with plain passes, across passes and blocks, under both kinds of mask."""
        network, usual = self.network, self.network.model.config._attn_implementation
        tokens = np.random.default_rng(0).integers(3, min(network.config.vocab_size, 1000), 8, dtype=np.int32)
        prompts, steps = [tokens[:6]], _Steps([tuple(tokens[6:].tolist())])
        for place, stand_in in ((2, VECTOR), (4, HIDDEN if network.can_hide else VECTOR)):
            prompts += [np.where(np.arange(6) == place, np.int32(stand_in), prompt) for prompt in prompts]
        vector = network.model.get_input_embeddings()(torch.tensor(1, device=network.device))

        def scores(kind: type[TreeReader | PlainReader], batching: Batching) -> Floats:
            known, reader = np.zeros((2, 4, steps.count)), kind(network, prompts, vector, batching, False)
            with self.full_precision():
                for logits in reader.read(dict.fromkeys(range(4), steps.continuations), _quiet):
                    steps.read(logits, known)
            return steps.summed(known[0])

        try:
            plain = scores(PlainReader, Batching(64, 64, 64, 64))
        except Exception as error:
            raise out_of_memory() if is_out_of_memory(error) else error from None
        attention.register()
        network.model.config._attn_implementation = attention.IMPLEMENTATION
        try:
            # Half precision rounds differently in batches of different shapes.
            allowed = 1e-3 if vector.dtype == torch.float32 else 0.03 * np.abs(plain).max()
            if np.abs(scores(TreeReader, Batching(12, 12, 4, 64)) - plain).max() <= allowed:
                return True
        except Exception as error:
            # Plain batches serve an architecture that objects to the tree, but mend no fault of the machine.
            if is_out_of_memory(error):
                raise out_of_memory() from error
            if isinstance(error, torch.AcceleratorError) or not isinstance(error, _OBJECTIONS):
                raise
        network.model.config._attn_implementation = usual
        return False

    def stand_in(self, mask: Mask) -> tuple[int, Tensor | None]:
        """What takes a masked token's place in a prompt, and the vector that goes with it."""
        if mask.name == "hidden":
            if not self.network.can_hide:
                raise ModelError(
                    tr("This kind of model cannot hide a word from its attention. Use the mean mask.")
                )
            return HIDDEN, None
        if mask.vector is None:
            return VECTOR, self.network.mean_embedding
        return VECTOR, torch.tensor(mask.vector, device=self.network.device)

    @property
    def is_approximate(self) -> bool:
        """Whether products are rounded to 8 bits, so that an audit has to check some scores."""
        return self.network.arithmetic.approximate

    def prefer_centring(self) -> None:
        """Round the weights even for a small job. Centred scores are less noisy than those in bfloat16."""
        self.network.arithmetic.centres_small_passes = True

    @contextmanager
    def full_precision(self) -> Iterator[None]:
        """Within this, a model in 8 bits computes in float32."""
        arithmetic = self.network.arithmetic
        before, arithmetic.approximate = arithmetic.approximate, False
        try:
            yield
        finally:
            arithmetic.approximate = before

    def reader(
        self, prompts: Sequence[Tokens], vector: Tensor | None, hold: bool
    ) -> TreeReader | PlainReader:
        batching = self.batching
        if self.network.device.type == "cpu" and max(map(len, prompts)) < 250:
            batching = replace(batching, block=max(batching.block // 2, 1))
        if not self.uses_tree:
            return PlainReader(self.network, prompts, vector, batching, hold)
        reader = TreeReader(self.network, prompts, vector, batching, hold)
        if self.trunk and not self.is_approximate:
            reader.begin_on(self.trunk)
        return reader

    def read_targets(
        self,
        prompts: Sequence[Tokens],
        targets: Sequence[Target],
        vector: Tensor | None = None,
        advance: FractionCallback = _quiet,
    ) -> Iterator[TargetReadings]:
        """Every target after every prompt, each prompt once and as soon as it is finished.

        Targets cost one token for each distinct proper prefix, so alternatives for the next token are free.
        Prompts that were finished before memory ran out are not read again.
        """
        steps, waiting = _Steps(targets), np.ones(len(prompts), bool)
        while len(left := np.flatnonzero(waiting)):
            known = np.zeros((2, len(left), steps.count))
            unread = np.full(len(left), len(steps.continuations.wanted))
            part = within(advance, len(prompts) - len(left), len(left), len(prompts))
            try:
                reader = self.reader([prompts[index] for index in left.tolist()], vector, hold=False)
                for logits in reader.read(dict.fromkeys(range(len(left)), steps.continuations), part):
                    steps.read(logits, known)
                    np.subtract.at(unread, logits.prompts, 1)
                    if len(done := np.unique(logits.prompts[unread[logits.prompts] == 0])):
                        waiting[left[done]] = False
                        yield TargetReadings(left[done], *steps.summed(known[:, done]))
            except Exception as error:
                self.shrink_after(error)

    def hold(self, prompts: Sequence[Tokens]) -> "HeldPrompts":
        return HeldPrompts(self, prompts)

    def shrink_after(self, error: Exception) -> None:
        """Halve the batches if the error was a full memory and there is anything left to halve."""
        if not is_out_of_memory(error):
            raise error
        old, self.trunk = self.batching, None
        if old.tokens <= _SMALLEST_BATCH:
            self.batching = self._affordable()
            raise out_of_memory() from error
        tokens = old.tokens // 2
        self.batching = Batching(tokens, old.centred_tokens // 2, min(old.block, tokens), -(-old.logits // 2))


class HeldPrompts:
    """Prompts whose keys and values are kept, so that replies can grow and branch after them."""

    def __init__(self, scorer: Scorer, prompts: Sequence[Tokens]) -> None:
        self._scorer, self._prompts = scorer, prompts
        self._reader: TreeReader | PlainReader | None = None

    def read(
        self, requests: Sequence[tuple[int, Target]], advance: FractionCallback = _quiet
    ) -> NDArray[np.float32]:
        """[request, vocabulary]: the next token's log-probabilities after a prompt and a continuation."""
        places: dict[int, list[int]] = {}
        for place, (prompt, _) in enumerate(requests):
            places.setdefault(prompt, []).append(place)
        # A prompt's last token is not held but begins each continuation, so that every read has a new node.
        wanted = {
            prompt: Continuations([(int(self._prompts[prompt][-1]), *requests[place][1]) for place in own])
            for prompt, own in places.items()
        }
        while True:
            # A read that is broken off leaves the held keys incomplete.
            reader, self._reader = self._reader, None
            try:
                reader = reader or self._scorer.reader([one[:-1] for one in self._prompts], None, hold=True)
                found = np.empty((len(requests), 0), np.float32)
                for logits in reader.read(wanted, advance):
                    if not found.size:
                        found = np.empty((len(requests), logits.values.shape[1]), np.float32)
                    rows = [places[prompt][at] for prompt, at in zip(*logits[:2], strict=True)]
                    found[rows] = finite(logits.values.log_softmax(-1))
            except Exception as error:
                self._scorer.shrink_after(error)
            else:
                self._reader = reader
                return found

    def keep_as_trunk(self) -> None:
        """Let later reads begin on this lone prompt, if there is room for it beside theirs."""
        if isinstance(self._reader, TreeReader) and len(self._prompts[0]) <= self._scorer.held_tokens():
            self._scorer.trunk = self._reader.trunk()
