"""GGUF files, as Ollama and LM Studio keep them. transformers' own reader opens them."""

import hashlib
import json
import math
import os
import re
from contextlib import suppress
from pathlib import Path

import numpy as np

from lawaudit_gui.errors import ModelError, first_line
from lawaudit_gui.language import tr
from lawaudit_gui.models.folder import ModelFolder, damaged, sampled

# What is added to a model's name to say which file was audited.
NAME_SUFFIX = re.compile(r" \(GGUF \w*\)$")
_OLLAMA_WEIGHTS = "application/vnd.ollama.image.model"
_ROPE_FACTORS = "rope_freqs.weight"
# The keys of a configuration, by their names in a GGUF header.
_SETTINGS = {
    "context_length": "max_position_embeddings",
    "embedding_length": "hidden_size",
    "block_count": "num_hidden_layers",
    "expert_count": "num_experts",
}


def _ollama_models() -> dict[str, Path]:
    """A manifest lies at host/owner/model/tag, and names its weights among the blobs."""
    found = {}
    # The second is that of Linux's system service.
    roots = [Path.home() / ".ollama" / "models", Path("/usr/share/ollama/.ollama/models")]
    for root in [Path(os.environ["OLLAMA_MODELS"])] if os.environ.get("OLLAMA_MODELS") else roots:
        with suppress(OSError):
            for manifest in sorted(root.glob("manifests/*/*/*/*")):
                owner, model, tag = manifest.parts[-3:]
                with suppress(OSError, ValueError, LookupError, TypeError):
                    layers = json.loads(manifest.read_bytes())["layers"]
                    digest = {layer["mediaType"]: layer["digest"] for layer in layers}[_OLLAMA_WEIGHTS]
                    name = f"{model}:{tag}" if owner == "library" else f"{owner}/{model}:{tag}"
                    found[name] = root / "blobs" / digest.replace(":", "-")
    return found


def is_model_file(path: Path) -> bool:
    """An `mmproj` file holds only the vision part of another model."""
    return path.suffix.lower() == ".gguf" and "mmproj" not in path.name.lower()


def other_programs_models() -> dict[str, Path]:
    """Those of Ollama and LM Studio, by the names that these programs show."""
    roots = Path.home() / ".lmstudio" / "models", Path.home() / ".cache" / "lm-studio" / "models"
    files = (path for root in roots for path in sorted(root.glob("*/*/*")))
    return {path.stem: path for path in files if is_model_file(path)} | _ollama_models()


def rope_factors(path: Path) -> list[float]:
    """What Llama 3.1 and later divide each RoPE frequency by, stored in float32. Empty for other models."""
    from transformers.integrations.gguf.reader import GgufHeader

    header = GgufHeader.from_file(str(path))
    for one in header.tensors:
        if one.name == _ROPE_FACTORS:
            offset = header.data_start + one.offset
            return list(map(float, np.fromfile(path, "<f4", math.prod(one.shape), offset=offset)))
    return []


def open_gguf(path: Path, name: str) -> ModelFolder:
    from gguf.constants import LlamaFileType
    from transformers.integrations.gguf import GGUF_CONFIG_ARCHS
    from transformers.integrations.gguf.reader import GgufHeader, read_gguf_metadata
    from transformers.modeling_gguf_pytorch_utils import GGUF_SUPPORTED_ARCHITECTURES

    name = NAME_SUFFIX.sub("", name)
    try:
        metadata, header = read_gguf_metadata(str(path))[0], GgufHeader.from_file(str(path))
        if header.data_start + max(one.offset + one.nbytes for one in header.tensors) > path.stat().st_size:
            raise ValueError(tr("The file ended early."))
        with path.open("rb") as file:
            revision = hashlib.sha256(sampled(path) + file.read(header.data_start)).hexdigest()[:16]
    except Exception as error:
        raise damaged(name, first_line(error)) from error
    # Phi-3.5 has two sets of RoPE factors, which transformers passes over without a word.
    own = {_ROPE_FACTORS} if header.architecture == "llama" else set()
    is_whole = {one.name for one in header.tensors if one.name.startswith("rope_")} <= own
    if header.architecture not in (*GGUF_SUPPORTED_ARCHITECTURES, *GGUF_CONFIG_ARCHS) or not is_whole:
        text = tr(
            "{name} is a GGUF file of a kind that transformers cannot read faithfully ({kind}). Download "
            "the model's safetensors version."
        )
        raise ModelError(text.format(name=name, kind=header.architecture))
    kinds = {kind.value: kind.name.partition("_")[2] for kind in LlamaFileType}
    sizes = {one.name: math.prod(one.shape) for one in header.tensors}
    return ModelFolder(
        name=f"{name} (GGUF {kinds.get(metadata.get('general.file_type'), '')})",
        path=path,
        config={key: metadata.get(f"{header.architecture}.{own}") for own, key in _SETTINGS.items()},
        parameters=sum(sizes.values()),
        working_parameters=sum(size for key, size in sizes.items() if key.startswith("blk.")),
        dtype="bfloat16",
        revision=revision,
        fingerprint=revision,
        is_gguf=True,
    )
