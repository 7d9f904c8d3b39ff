import json
import shutil

import gguf
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from lawaudit_gui.errors import ModelError
from lawaudit_gui.llm.model import LanguageModel
from lawaudit_gui.models import store
from lawaudit_gui.models.locate import add_models, find_model, installed
from lawaudit_gui.progress import silent
from tests import tiny
from tests.llm.test_int8 import struck, table

Q8 = gguf.GGMLQuantizationType.Q8_0


def write_gguf(source, path, architecture="llama", extra=()):
    """A tiny Llama in Q8_0, laid out as llama.cpp's converter does. Gives the weights as they were rounded."""
    writer, names, rounded = (
        gguf.GGUFWriter(path, architecture),
        gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, 2),
        {},
    )
    settings = {
        "block_count": 2,
        "context_length": 1024,
        "embedding_length": 32,
        "feed_forward_length": 64,
        "head_count": 4,
        "head_count_kv": 2,
        "rope_dimension_count": 8,
        "layer_norm_rms_eps": 1e-6,
        "vocab_size": tiny.VOCABULARY,
        "file_type": gguf.LlamaFileType.MOSTLY_Q8_0,
        "tokenizer_model": "gpt2",
        "bos_token_id": 0,
        "eos_token_id": 2,
    }
    vocabulary, model = (
        tiny.tokenizer().get_vocab(),
        json.loads((source / "tokenizer.json").read_bytes())["model"],
    )
    tokens = sorted(vocabulary, key=vocabulary.get)
    settings |= {
        "token_list": tokens,
        "token_types": [3 if len(one) > 2 and one[0] == "<" else 1 for one in tokens],
        "token_merges": [" ".join(pair) for pair in model["merges"]],
    }
    for key, value in settings.items():
        getattr(writer, f"add_{key}")(value)
    for name, weight in load_file(source / "model.safetensors").items():
        own = names.get_name(name, try_suffixes=(".weight",))
        rounded[name] = weight if weight.ndim == 1 else gguf.dequantize(gguf.quantize(weight, Q8), Q8)
        if heads := {"q_proj": 4, "k_proj": 2}.get(name.split(".")[-2]):
            weight = weight.reshape(heads, 2, -1, 32).swapaxes(1, 2).reshape(weight.shape)
        writer.add_tensor(own, *([weight] if weight.ndim == 1 else [gguf.quantize(weight, Q8), None, Q8]))
    for name, values in dict(extra).items():
        writer.add_tensor(name, np.array(values, np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return rounded


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return tiny.save_model(tmp_path_factory.mktemp("source"), intermediate_size=64)


def test_an_ollama_model_is_listed_named_and_scored_as_its_rounded_weights(source, tmp_path, monkeypatch):
    manifest = tmp_path / "ollama/manifests/host/library/tiny/1b"
    manifest.parent.mkdir(parents=True)
    manifest.write_text(
        json.dumps({"layers": [{"mediaType": "application/vnd.ollama.image.model", "digest": "sha256:ab"}]})
    )
    (tmp_path / "ollama/blobs").mkdir()
    rounded = shutil.copytree(source, tmp_path / "rounded")
    save_file(
        write_gguf(source, tmp_path / "ollama/blobs/sha256-ab"),
        rounded / "model.safetensors",
        {"format": "pt"},
    )
    monkeypatch.setenv("OLLAMA_MODELS", str(tmp_path / "ollama"))
    model, prompts = LanguageModel(find_model("tiny:1b")), struck(np.arange(5, 30, dtype=np.int32), [3, 9])
    assert (
        "tiny:1b" in installed()
        and model.folder.name == "tiny:1b (GGUF Q8_0)"
        and find_model(model.folder.name) == model.folder
    )
    assert model.encoder.continuation(" Ann hit 赵某.") == tuple(
        tiny.tokenizer()(" Ann hit 赵某.", add_special_tokens=False).input_ids
    )
    expected = [tiny.plain_score(rounded, prompt.tolist(), (7, 8)) for prompt in prompts]
    assert table(model.scorer(silent), prompts, (7, 8)) == pytest.approx(expected, abs=1e-3)


def test_the_rope_factors_of_llama_3_are_applied(source, tmp_path):
    # The wavelengths are 6, 63, 628 and 6,283 tokens. Those above the original context turn 8 times slower.
    rope = {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}
    rope |= {"rope_theta": 10000.0, "original_max_position_embeddings": 32}
    weights = write_gguf(source, tmp_path / "m.gguf", extra={"rope_freqs.weight": [1, 8, 8, 8]})
    prompts, expected = struck(np.arange(5, 60, dtype=np.int32), [3, 9]), []
    for name, change in (("scaled", {"rope_parameters": rope}), ("plain", {})):
        folder = shutil.copytree(source, tmp_path / name)
        save_file(weights, folder / "model.safetensors", {"format": "pt"})
        (folder / "config.json").write_text(
            json.dumps(json.loads((source / "config.json").read_bytes()) | change)
        )
        expected.append([tiny.plain_score(folder, prompt.tolist(), (7, 8)) for prompt in prompts])
    found = table(
        LanguageModel(find_model(str(tmp_path / "m.gguf")), "float32").scorer(silent), prompts, (7, 8)
    )
    assert found == pytest.approx(expected[0], abs=1e-3) and found != pytest.approx(expected[1], abs=1e-2)


@pytest.mark.parametrize("copy", [True, False])
def test_a_gguf_file_is_added_verified_and_removed(source, tmp_path, copy):
    (tmp_path / "drive").mkdir()
    write_gguf(source, file := tmp_path / "drive" / "tiny-Q8_0.gguf")
    assert add_models(tmp_path / "drive", copy, silent) == ["tiny-Q8_0"]
    found = find_model("tiny-Q8_0")
    assert found.revision == find_model(str(file)).revision and (found.path != file) is copy
    assert store.verify(found.path, "tiny-Q8_0", silent)
    store.remove("tiny-Q8_0")
    assert file.exists() and "tiny-Q8_0" not in installed()


@pytest.mark.parametrize(
    ("options", "cut", "cause"),
    [
        ({"architecture": "unheard-of"}, 0, "cannot read faithfully"),
        ({"extra": {"rope_factors_long.weight": [1] * 4}}, 0, "cannot read faithfully"),
        ({}, 999, "ended early"),
    ],
)
def test_a_gguf_file_that_would_be_misread_is_refused(source, tmp_path, options, cut, cause):
    write_gguf(source, file := tmp_path / "m.gguf", **options)
    file.write_bytes(file.read_bytes()[: -cut or None])
    with pytest.raises(ModelError, match=cause):
        find_model(str(file))
