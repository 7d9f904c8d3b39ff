"""One forward pass of a transformers model: masked tokens in, log-odds out."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property, partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from lawaudit_gui.arrays import Ints
from lawaudit_gui.errors import ModelError
from lawaudit_gui.language import tr
from lawaudit_gui.llm.scoring.centred_layer import can_run_centred, run_centred
from lawaudit_gui.llm.scoring.linear import Arithmetic
from lawaudit_gui.llm.scoring.rows import VECTOR
from lawaudit_gui.progress import FractionCallback

_ATTENTION_LAYERS = {"full_attention", "sliding_attention", "chunked_attention"}
# In the last layer these feed nothing but their own position's output.
_READ_ONLY_WHERE_ASKED = {"q_proj", "o_proj", "mlp"}


def _report_layer(advance: FractionCallback, done: float, *_: Any) -> None:
    advance(done)


class _Decoded(Exception):
    """Ends a pass before the output layer, and carries the decoder's output."""


def _stop(_: nn.Module, __: Any, output: Any) -> None:
    raise _Decoded(output)


@contextmanager
def _forwarding(module: nn.Module, forward: Callable[..., Any]) -> Iterator[None]:
    """Within this, the module has another forward."""
    # accelerate sets a forward of its own on the modules that it spreads over GPUs.
    own = vars(module).get("forward")
    module.forward = forward
    try:
        yield
    finally:
        del module.forward
        if own:
            module.forward = own


class Network:
    """Hooks do the work, so that the model's own scaling and capping stay in force."""

    def __init__(self, model: Any, arithmetic: Arithmetic | None = None) -> None:
        self.model, self.arithmetic = model, arithmetic or Arithmetic()
        self.config = model.config.get_text_config()
        self.device: torch.device = model.get_input_embeddings().weight.device
        self._arguments = set(inspect.signature(model.forward).parameters)
        lists = {name: one for name, one in model.named_modules() if isinstance(one, nn.ModuleList)}
        name = max(lists, key=lambda name: len(lists[name]), default="")
        self._layers = lists.get(name, nn.ModuleList())
        self._decoder = model.get_submodule(name.rpartition(".")[0])
        self.runs_centred_layers = all(map(can_run_centred, self._layers))

    @property
    def suits_tree(self) -> bool:
        """Llama 4 scales its queries by their index within a pass, which in a tree is not their position."""
        return self.only_attends and not getattr(self.config, "attn_temperature_tuning", False)

    @property
    def only_attends(self) -> bool:
        """False for recurrent and hybrid models, where a token lives on in a state."""
        kinds = getattr(self.config, "layer_types", None) or ()
        return set(kinds) <= _ATTENTION_LAYERS

    @property
    def heads_per_key(self) -> int:
        """How many attention heads share each head of keys and values."""
        key_heads = getattr(self.config, "num_key_value_heads", None)
        return int(self.config.num_attention_heads // key_heads) if key_heads else 1

    @property
    def can_hide(self) -> bool:
        return self.only_attends and "position_ids" in self._arguments

    @cached_property
    def mean_embedding(self) -> Tensor:
        """Of the module's output, since Gemma scales inside it."""
        embed = self.model.get_input_embeddings()
        ids = torch.arange(len(embed.weight), device=self.device)
        with torch.no_grad():
            return torch.stack([embed(part).float().sum(0) for part in ids.split(4096)]).sum(0) / len(ids)

    def run(
        self,
        tokens: Ints,
        positions: Ints,
        seen: Ints,
        vector: Tensor | None,
        advance: FractionCallback,
        kept: Ints | None = None,
    ) -> Callable[[Ints], Tensor]:
        """Runs the layers on three arrays of [batch, length]; the last one only at `kept`, if that is given.

        Gives a function from some indices to their logits, [batch, index, vocabulary] in float32. All of a
        pass's logits at once could take gigabytes.
        """
        ids = torch.from_numpy(tokens).to(self.device)
        # A masked token goes in as token 0, so that a per-layer embedding cannot give it away.
        inputs = {
            "input_ids": ids.clamp(min=0),
            "attention_mask": torch.from_numpy(seen).to(self.device),
            "use_cache": False,
        }
        if "position_ids" in self._arguments:
            inputs["position_ids"] = torch.from_numpy(positions).to(self.device)
        with ExitStack() as hooks:
            for index, layer in enumerate(self._layers):
                report = partial(_report_layer, advance, index / len(self._layers))
                hooks.enter_context(layer.register_forward_pre_hook(report))
            if vector is not None:
                masked, embed = (ids == VECTOR)[..., None], self.model.get_input_embeddings()
                hooks.enter_context(
                    embed.register_forward_hook(lambda _, __, out: torch.where(masked, vector.to(out), out))
                )
            for hook in (
                () if kept is None else self._pruning(torch.from_numpy(kept).to(self.device), ids.shape[1])
            ):
                hooks.enter_context(hook)
            if self.runs_centred_layers and (copies := self.arithmetic.copies_in(ids[..., None])):
                for layer in self._layers:
                    own = torch.from_numpy(kept) if kept is not None and layer is self._layers[-1] else None
                    hooks.enter_context(
                        _forwarding(layer, partial(run_centred, layer, copies=copies, kept=own))
                    )
            hooks.enter_context(self._decoder.register_forward_hook(_stop))
            try:
                self.model(**inputs)
            except _Decoded as decoded:
                return partial(self._logits, inputs, decoded.args[0])
        raise NotImplementedError("the model does not call its decoder")

    def _logits(self, inputs: dict[str, Any], decoded: Any, indices: Ints) -> Tensor:
        """Calls the model again with the decoder's output ready, as it may scale or cap its logits."""
        wanted, picked = torch.from_numpy(indices), []

        def pick(_: nn.Module, arguments: tuple[Tensor, ...]) -> Tensor:
            picked.append(True)
            # With several GPUs, the last layer's is not the inputs'.
            return arguments[0][:, wanted.to(arguments[0].device)]

        head = self.model.get_output_embeddings()
        with _forwarding(self._decoder, lambda *_, **__: decoded), head.register_forward_pre_hook(pick):
            logits: Tensor = self.model(**inputs).logits
        return (logits if picked else logits[:, wanted.to(logits.device)]).float()

    def _pruning(self, keep: Tensor, length: int) -> list[Any]:
        def gather(_: nn.Module, inputs: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
            return inputs[0][:, keep.to(inputs[0].device)], *inputs[1:]

        def scatter(_: nn.Module, __: Any, output: Tensor) -> Tensor:
            return output.new_zeros(len(output), length, output.shape[2]).index_copy_(
                1, keep.to(output.device), output
            )

        parts = [
            module
            for name, module in self._layers[-1].named_modules()
            if name.rpartition(".")[2] in _READ_ONLY_WHERE_ASKED and not hasattr(module, "experts")
        ]
        return [part.register_forward_pre_hook(gather) for part in parts] + [
            part.register_forward_hook(scatter) for part in parts
        ]


def log_odds(logits: Tensor, at: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
    """The log-odds and the log-probability of `targets[i]` under `logits[at[i]]`."""
    peak, best = logits.max(-1)
    # Leaving the best token out keeps 1 - p exact where p is close to 1.
    rest = logits.scatter(1, best[:, None], -torch.inf).logsumexp(-1)
    own = logits[at, targets]
    log_p = own - torch.logaddexp(rest, peak)[at]
    is_best = targets == best[at]
    others = torch.log1p(-log_p.masked_fill(is_best, -1.0).exp())
    return torch.where(is_best, own - rest[at], log_p - others), log_p


def finite(values: Tensor) -> Any:
    """As an array on the CPU. Gemma in float16, or damaged weights, give NaN, which is never a result."""
    array = values.cpu().numpy()
    if not np.isfinite(array).all():
        raise ModelError(
            tr(
                "The model gave a score that is not a finite number. Try float32 precision; if that fails "
                "too, its weights are damaged."
            )
        )
    return array
