"""A Llama-like layer in 8 bits, a chunk of rows at a time.

Centring wants a pass of many thousand tokens. On so many, a model's own layer makes a dozen temporaries of
hundreds of megabytes each. This takes the same steps, with the layer's own norms, rotation and weights, on
chunks that stay in the processor's cache, and adds to the hidden states in place.
"""

import sys
from collections.abc import Callable
from typing import Any

from torch import Tensor
from torch.nn.functional import silu

from lawaudit_gui.llm.scoring import attention
from lawaudit_gui.llm.scoring.int8 import Copies, Differences, chunks
from lawaudit_gui.llm.scoring.kernels import has_silu, is_like_llama
from lawaudit_gui.llm.scoring.linear import MappedLinear


def can_run_centred(layer: Any) -> bool:
    return (
        is_like_llama(layer, "DecoderLayer")
        and isinstance(layer.mlp.up_proj, MappedLinear)
        and has_silu(layer.mlp)
    )


def _centred(
    layer: MappedLinear, centres: Tensor, copies: Copies
) -> tuple[Tensor, Callable[[Differences], Tensor]]:
    """The layer's output for the centres, and the function that gives it for rows near them."""
    products, weight = layer.product(centres, copies.are_few), layer.int8_weight()
    return products, lambda differences: differences.times(weight, products)


def _attended(
    layer: Any, hidden: Tensor, copies: Copies, rotation: tuple[Tensor, Tensor], reach: Any
) -> Tensor:
    """[rows, heads × head size]: the attention's output, before its projection."""
    own, norm = layer.self_attn, layer.input_layernorm
    rotate = sys.modules[type(own).__module__].apply_rotary_pos_emb
    # Any vector near a token's copies can be their centre, so the norm of their mean serves.
    centres = norm(copies.means(hidden))
    projections = own.q_proj, own.k_proj, own.v_proj
    products = [_centred(one, centres, copies)[1] for one in projections]
    # Each [1, heads, rows, head size].
    wholes = [
        copies.buffer(name, one.out_features).view(1, len(hidden), -1, own.head_dim).transpose(1, 2)
        for name, one in zip("qkv", projections, strict=True)
    ]
    for rows in chunks(*hidden.shape):
        differences = Differences.of(norm(hidden[rows]), centres, copies.groups[rows])
        query, key, value = (one(differences).unflatten(1, (-1, own.head_dim))[None] for one in products)
        if hasattr(own, "q_norm"):
            query, key = own.q_norm(query), own.k_norm(key)
        if getattr(own, "use_rope", True):
            query, key = rotate(query, key, *(part[:, rows] for part in rotation), unsqueeze_dim=2)
        for whole, part in zip(wholes, (query, key, value), strict=True):
            whole[:, :, rows] = part.transpose(1, 2)
    query, key, value = wholes
    return attention.stacks().attend(query, key, value, reach, own.scaling, None, in_place=True)[0].flatten(1)


def _add_outputs(layer: Any, hidden: Tensor, attended: Tensor, copies: Copies) -> None:
    """Adds the attention's projection, and then the MLP's output."""
    mlp, norm, scale = layer.mlp, layer.post_attention_layernorm, getattr(layer, "residual_multiplier", 1.0)
    attended_centres = copies.means(attended)
    projected, project = _centred(layer.self_attn.o_proj, attended_centres, copies)
    centres = norm(copies.means(hidden).add_(projected, alpha=scale))
    (gates, gate), (ups, up) = (
        _centred(mlp.gate_proj, centres, copies),
        _centred(mlp.up_proj, centres, copies),
    )
    middles = silu(gates) * ups
    down = _centred(mlp.down_proj, middles, copies)[1]
    for rows in chunks(*hidden.shape):
        own, groups = hidden[rows], copies.groups[rows]
        own.add_(project(Differences.of(attended[rows], attended_centres, groups)), alpha=scale)
        differences = Differences.of(norm(own), centres, groups)
        middle = silu(gate(differences), inplace=True).mul_(up(differences))
        own.add_(down(Differences.of(middle, middles, groups)), alpha=scale)


def run_centred(
    layer: Any, hidden_states: Tensor, copies: Copies, kept: Tensor | None, **options: Any
) -> Tensor:
    """The layer's output, written over its input. With `kept`, only those rows of it are computed."""
    hidden = hidden_states[0]
    attended = _attended(layer, hidden, copies, options["position_embeddings"], options["attention_mask"])
    if kept is None:
        _add_outputs(layer, hidden, attended, copies)
    else:
        read = hidden[kept]
        _add_outputs(layer, read, attended[kept], Copies(copies.groups[kept].numpy()))
        hidden[kept] = read
    return hidden_states
