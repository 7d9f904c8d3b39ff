"""A language model, loaded in two steps: its tokenizer at once, and its weights when they are needed."""

import gc
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import Span
from lawaudit_gui.errors import ModelError, UserError
from lawaudit_gui.language import tr
from lawaudit_gui.llm.answers.answer_list import forget_answer_lists
from lawaudit_gui.llm.loading import load_scorer
from lawaudit_gui.llm.prompting.encoding import Encoded, Encoder
from lawaudit_gui.llm.prompting.prompts import Prompt
from lawaudit_gui.llm.scoring.linear import MappedLinear
from lawaudit_gui.llm.scoring.scorer import Scorer
from lawaudit_gui.llm.source import load_encoder
from lawaudit_gui.models import onednn
from lawaudit_gui.models.folder import ModelFolder
from lawaudit_gui.models.machine import OutOfMemory, release_memory, this_machine, working_rate
from lawaudit_gui.models.placement import DeviceChoice, Placement, Precision, place
from lawaudit_gui.progress import Progress, ProgressCallback

# Room left in the context for the model's answer.
ANSWER_TOKENS = 32


class TooLong(UserError):
    """The prompt does not fit the model's context."""


class LanguageModel:
    def __init__(
        self,
        folder: ModelFolder,
        precision: Precision | None = None,
        device: DeviceChoice | None = None,
        encoder: Encoder | None = None,
    ) -> None:
        self.folder = folder
        self.asked_precision, self.asked_device = precision, device
        self.encoder = encoder or load_encoder(folder)
        self._scorer: Scorer | None = None

    @cached_property
    def placement(self) -> Placement:
        return self._placed(self.asked_device)

    def _placed(self, device: DeviceChoice | None) -> Placement:
        folder = self.folder
        # A GGUF file is unpacked, and transformers cannot round it to 4 bits again.
        machine = this_machine(device)
        machine = replace(machine, has_4bit=False) if folder.is_gguf else machine
        return place(folder.parameters, machine, self.asked_precision, folder.storage)

    @property
    def identity(self) -> tuple[str, ...]:
        """All of the model that a cached score depends on."""
        return self.folder.fingerprint, self.placement.device, self.placement.precision

    @property
    def device_name(self) -> str:
        return "CPU" if self.placement.device == "cpu" else this_machine().device_name

    @property
    def context(self) -> int | None:
        """Past its original length a long-RoPE model re-encodes every position, which no prefix survives."""
        rope = self.folder.config.get("rope_parameters") or self.folder.config.get("rope_scaling") or {}
        if "long_factor" in rope:
            return rope.get("original_max_position_embeddings") or self.folder.setting(
                "original_max_position_embeddings"
            )
        return self.folder.context

    def scorer(self, report: ProgressCallback) -> Scorer:
        if self._scorer is None:
            report(Progress(tr("Loading {name}").format(name=self.folder.name)))
            scorer = self._load()
            if self.encoder.largest_token >= len(scorer.network.model.get_input_embeddings().weight):
                raise ModelError(
                    tr("The tokenizer of {name} belongs to another model.").format(name=self.folder.name)
                )
            self._scorer = scorer
        return self._scorer

    def prepare(self, report: ProgressCallback) -> None:
        """Load the weights and round them to 8 bits ahead of an audit, where that takes only seconds."""
        if self.placement.precision == "int8" and not (self.placement.streamed or self.folder.is_gguf):
            for module in self.scorer(report).network.model.modules():
                if isinstance(module, MappedLinear):
                    report(Progress(tr("Loading {name}").format(name=self.folder.name)))
                    module.int8_weight()

    def _load(self) -> Scorer:
        """A GPU that turns out too small leaves the model to the CPU."""
        try:
            return load_scorer(self.folder, self.placement)
        except OutOfMemory:
            if self.placement.device == "cpu" or self.asked_precision == "4bit":
                raise
        # Outside the handler, whose traceback would keep the half-loaded weights on the GPU.
        gc.collect()
        release_memory()
        self.placement = self._placed("cpu")
        return load_scorer(self.folder, self.placement)

    def unload(self) -> None:
        self._scorer = None
        forget_answer_lists()
        release_memory()

    def encode(self, prompt: Prompt, case: Case, phrases: Sequence[Sequence[Span]] | None = None) -> Encoded:
        """The case or its excerpt, never cut to fit, with its own phrases unless others are given."""
        encoded = self.encoder.encode(
            prompt, case, [phrase.spans for phrase in case.phrases] if phrases is None else phrases
        )
        needed = len(encoded.tokens) + max(ANSWER_TOKENS, len(self.target(encoded, case.judgment or "")))
        if self.context and needed > self.context:
            raise TooLong(
                tr(
                    "The case needs {needed:,} tokens, and {name} reads {limit:,} at most. Audit an "
                    "excerpt, or choose a model with a longer context."
                ).format(needed=needed, name=self.folder.name, limit=self.context)
            )
        return encoded

    def target(self, encoded: Encoded, answer: str) -> tuple[int, ...]:
        return self.encoder.continuation(encoded.gap + answer)

    def expected_seconds(self, tokens: float, length: int, full_precision: bool = False) -> float:
        """For this many tree tokens, in a prompt of this length."""
        products = 2.0 * self.folder.working_parameters
        if self.placement.precision == "int8" and not full_precision:
            # About one token in each place of the prompt is a centre, which is multiplied in float32.
            centred = onednn.int8_cost() + length / max(tokens, 1)
            products *= min(centred, onednn.BFLOAT16_COST if onednn.has_bfloat16() else 1)
        # Attention's products run at about half the rate of the layers'.
        attention = 8 * self.folder.width * self.folder.depth * length
        return tokens * (products + attention) / working_rate(self.placement.device)
