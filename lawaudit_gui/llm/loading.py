"""Loading a model's weights, from safetensors or GGUF only."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
import transformers
from transformers import AutoModelForCausalLM

from lawaudit_gui.language import tr
from lawaudit_gui.llm.scoring import kernels
from lawaudit_gui.llm.scoring.linear import Arithmetic
from lawaudit_gui.llm.scoring.scorer import Scorer
from lawaudit_gui.llm.source import reading, source_of
from lawaudit_gui.models.folder import ModelFolder, damaged
from lawaudit_gui.models.gguf import rope_factors
from lawaudit_gui.models.machine import is_out_of_memory, out_of_memory
from lawaudit_gui.models.memory import keep_freed_memory
from lawaudit_gui.models.placement import Placement


@contextmanager
def _loading(folder: ModelFolder) -> Iterator[None]:
    with reading(folder):
        try:
            yield
        except Exception as error:
            if is_out_of_memory(error):
                raise out_of_memory() from error
            raise


def loading_options(placement: Placement) -> dict[str, Any]:
    dtype = torch.float32 if placement.precision in ("float32", "int8") else torch.bfloat16
    options: dict[str, Any] = {"dtype": dtype}
    if placement.device == "cuda":
        options["device_map"] = "auto" if placement.gpu is None else {"": placement.gpu}
    elif placement.device == "mps":
        options["device_map"] = {"": "mps"}
    if placement.precision == "4bit":
        # Unlike int8, NF4 rounds the weights alone, so the rows of a batch cannot affect one another.
        options["quantization_config"] = transformers.BitsAndBytesConfig(
            load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_compute_dtype=dtype
        )
    return options


def load_weights(folder: ModelFolder, options: dict[str, Any]) -> Any:
    with _loading(folder):
        if folder.is_gguf:
            options = options | {"quantization_config": transformers.GgufConfig(dequantize=True)}
        model, info = AutoModelForCausalLM.from_pretrained(
            **source_of(folder), use_safetensors=True, output_loading_info=True, **options
        )
        # transformers would fill the gap with random numbers and carry on.
        if info["missing_keys"]:
            raise damaged(
                folder.name, tr("{count} of its weights are missing").format(count=len(info["missing_keys"]))
            )
        # transformers passes over these, and would audit another model.
        if folder.is_gguf and (factors := rope_factors(folder.path)):
            frequencies = model.get_decoder().rotary_emb.inv_freq
            frequencies /= frequencies.new_tensor(factors)
        return model.eval().requires_grad_(False)


def load_scorer(folder: ModelFolder, placement: Placement) -> Scorer:
    keep_freed_memory()
    arithmetic = Arithmetic(placement.precision == "int8", not placement.streamed)
    if placement.device == "cpu" and placement.precision != "bfloat16":
        # In the type that they are stored in, transformers leaves the weights mapped from their file.
        is_unpacked = folder.is_gguf and placement.precision == "float32"
        model = load_weights(
            folder, {"dtype": torch.float32 if is_unpacked else getattr(torch, folder.dtype)}
        )
        with _loading(folder):
            kernels.prepare_float32(model, arithmetic)
    else:
        model = load_weights(folder, loading_options(placement))
        kernels.prepare_as_loaded(model)
    return Scorer(model, arithmetic)
