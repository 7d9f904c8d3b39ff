"""Faster arithmetic for a model's own modules. The results are the same up to rounding."""

from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.functional import rms_norm, scaled_dot_product_attention, silu
from transformers.pytorch_utils import Conv1D

from lawaudit_gui.llm.scoring.linear import Arithmetic, Float32Head, MappedLinear
from lawaudit_gui.models import onednn

# Families whose source has exactly Llama's formulas for the layer, the MLP and the norm.
_LIKE_LLAMA = ("Llama", "Mistral", "Qwen2", "Qwen3", "SmolLM3", "Granite")
# Queries times keys, for one key head, from which two oneDNN products beat torch's fused CPU attention.
_LARGE_ATTENTION = 45_000


def is_like_llama(module: nn.Module, kind: str) -> bool:
    return type(module).__name__ in (family + kind for family in _LIKE_LLAMA)


def has_silu(mlp: Any) -> bool:
    return bool(mlp.config.hidden_act == "silu")


def prepare_float32(model: Any, arithmetic: Arithmetic) -> None:
    """Make a model on the CPU compute in float32 or 8 bits, while its matrices stay as they are stored."""
    head, embeddings = model.get_output_embeddings(), model.get_input_embeddings()
    for name, module in list(model.named_modules()):
        if type(module) in (nn.Linear, Conv1D):
            weight = module.weight.T.contiguous() if type(module) is Conv1D else module.weight
            model.set_submodule(name, MappedLinear(weight, module.bias, arithmetic, module is head))
    for module in model.modules():
        # A subclass may scale its output, which has to happen in float32.
        if module is embeddings and type(module) is nn.Embedding:
            module.register_forward_hook(lambda _, __, output: output.float())
        else:
            module._apply(lambda part: part.float() if part.is_floating_point() else part, recurse=False)
        if is_like_llama(module, "MLP") and has_silu(module):
            module.forward = partial(_gated_mlp, module.gate_proj, module.up_proj, module.down_proj)
        elif is_like_llama(module, "RMSNorm"):
            module.forward = partial(_cpu_norm, module.weight, module.variance_epsilon)


def prepare_as_loaded(model: Any) -> None:
    """For a model on a GPU, or in bfloat16, which computes in the type of its weights."""
    if model.dtype != torch.float32:
        model.set_output_embeddings(Float32Head(model.get_output_embeddings()))
    for module in model.modules():
        # Across several GPUs a module's forward is accelerate's, which moves its input.
        if is_like_llama(module, "RMSNorm") and module.weight.is_cuda and "forward" not in vars(module):
            module.forward = partial(_cuda_norm, module.weight, module.variance_epsilon)


# None of these refers to the module that it is set on: a cycle would keep an unloaded model in memory.
def _gated_mlp(gate: nn.Module, up: nn.Module, down: nn.Module, x: Tensor) -> Any:
    return down(silu(gate(x), inplace=True).mul_(up(x)))


def _cpu_norm(weight: Tensor, epsilon: float, x: Tensor) -> Tensor:
    mean_square = torch.linalg.vector_norm(x, dim=-1, keepdim=True).square_().div_(x.shape[-1])
    return x.mul(mean_square.add_(epsilon).rsqrt_()).mul_(weight)


def _cuda_norm(weight: Tensor, epsilon: float, x: Tensor) -> Tensor:
    return rms_norm(x, weight.shape, weight, epsilon)


class _FrozenProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
        context.weight = weight
        return onednn.product(x, weight, bias)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return onednn.product(gradient.contiguous(), context.weight.T), None, None


def speed_up_gradients(model: Any) -> None:
    """oneDNN's products for training an input while the weights stay as they are."""
    for module in model.modules():
        if type(module) is nn.Linear and _has_onednn(module.weight):
            module.forward = partial(_frozen_linear, module.weight, module.bias)  # type: ignore[method-assign]


def _frozen_linear(weight: Tensor, bias: Tensor | None, x: Tensor) -> Any:
    return _FrozenProduct.apply(x, weight, bias)


def _has_onednn(like: Tensor) -> bool:
    return like.is_cpu and like.dtype == torch.float32 and onednn.is_available()


def without_cudnn_attention() -> Any:
    """A context. cuDNN builds a plan for each new shape, and the tree's blocks all differ."""
    return sdpa_kernel([SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH])


def attention(
    query: Tensor, keys: Tensor, values: Tensor, bias: Tensor, scale: float, cap: float | None
) -> Tensor:
    """[1, heads, queries, head size]. Heads that share their keys come folded into the queries."""
    if cap is not None:
        # No fused kernel caps the logits as Gemma 2 does.
        logits = torch.tanh(query @ keys.mT * (scale / cap)) * cap + bias
        return logits.softmax(-1, dtype=torch.float32).to(query.dtype) @ values
    if bias.numel() >= _LARGE_ATTENTION and _has_onednn(query):
        # oneDNN falls back to a reference kernel, hundreds of times slower, unless each head is dense.
        heads = zip(query[0] * scale, keys[0], values[0], strict=True)
        return torch.stack(
            [onednn.product(onednn.product_plus(q, k, bias).softmax(-1), v.T) for q, k, v in heads]
        )[None]
    return scaled_dot_product_attention(query, keys, values, bias, scale=scale)
