import os
import subprocess
import sys

import numpy as np
import pytest
import torch
import transformers

from lawaudit_gui.case.files import example
from lawaudit_gui.llm.answers.questioner import Questioner, _read
from lawaudit_gui.llm.loading import load_scorer
from lawaudit_gui.llm.model import LanguageModel
from lawaudit_gui.llm.prompting.prompts import prompt_named
from lawaudit_gui.llm.scoring import linear
from lawaudit_gui.llm.scoring.linear import Arithmetic, MappedLinear
from lawaudit_gui.models import onednn
from lawaudit_gui.models.locate import find_model
from lawaudit_gui.models.placement import Placement
from lawaudit_gui.progress import silent
from tests import tiny

needs_int8 = pytest.mark.skipif(not onednn.has_int8(), reason="this processor has no fast 8-bit product")


def table(scorer, prompts, target):
    found = np.zeros(len(prompts))
    for part in scorer.read_targets(prompts, [target]):
        found[part.prompts] = part.scores[:, 0]
    return found


def struck(tokens, places):
    return [
        np.delete(tokens, [p for bit, p in enumerate(places) if mask >> bit & 1])
        for mask in range(1 << len(places))
    ]


def centred_error():
    """Of the differences between copies, where a few channels are a thousand times larger than the rest."""
    torch.manual_seed(0)
    groups = np.arange(512) % 8
    centres = torch.randn(8, 192) * torch.where(torch.arange(192) % 50 == 0, 1000, 1)
    x = centres[groups] + 0.1 * torch.randn(512, 192)
    weight, bias, arithmetic = torch.randn(70, 192).bfloat16(), torch.randn(70), Arithmetic(approximate=True)
    with arithmetic.centring(groups):
        found = MappedLinear(weight, bias, arithmetic, False)(x[None])[0]
    expected = x.double() @ weight.double().T + bias
    return float((found - expected).std() / (expected - expected[groups]).std())


@needs_int8
def test_large_shared_activations_never_meet_the_rounding():
    assert 0.001 < centred_error() < 0.02


@needs_int8
def test_sums_do_not_saturate_without_vnni():
    code = "from tests.llm.test_int8 import *; print(onednn.largest_int8_weight(), onednn.has_bfloat16(), centred_error())"
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    largest, half, error = subprocess.check_output(
        [sys.executable, "-c", code], env=environment, text=True
    ).split()
    assert (largest, half) == ("63", "False") and float(error) < 0.025


@needs_int8
def test_a_reply_that_turns_on_a_near_tie_is_the_one_of_float32(tiny_folder, monkeypatch):
    # A random model finds every token about as likely as the next.
    model, case = LanguageModel(find_model(str(tiny_folder("llama"))), "int8"), example("wrong-person", "en")
    scorer, questioner = model.scorer(silent), Questioner(model, prompt_named("paper"), case.question)

    def rounded(*arguments):
        for row in _read(*arguments):
            yield row + scorer.is_approximate * np.random.default_rng(0).normal(0, 0.05, len(row))

    monkeypatch.setattr("lawaudit_gui.llm.answers.questioner._read", rounded)
    with scorer.full_precision():
        (exact,) = questioner.ask([case])
    asked = questioner.answer(case)
    assert asked == exact and scorer.is_approximate
    assert questioner.ask([case, case])[0].score != pytest.approx(exact.score, abs=1e-5)


@needs_int8
def test_the_weights_are_rounded_only_for_a_job_that_repays_it(tiny_folder):
    scorer = load_scorer(find_model(str(tiny_folder())), Placement("cpu", "int8"))
    tokens, rounded = np.arange(5, 65, dtype=np.int32), []
    for places in (range(2, 8, 2), range(2, 14, 2)):
        table(scorer, struck(tokens, places), (7, 8))
        rounded.append(any(getattr(one, "_int8", None) for one in scorer.network.model.modules()))
    assert rounded == [False, True]


@needs_int8
def test_a_real_table_in_8_bits(real_folder):
    model = LanguageModel(find_model(str(real_folder)))
    scorer, encoded = model.scorer(silent), model.encode(prompt_named("paper"), example("wrong-person", "en"))
    prompts, target = [encoded.masked(mask << 2, -2) for mask in range(64)], model.target(encoded, "assault")
    scorer.prefer_centring()
    rounded = table(scorer, prompts, target)
    with scorer.full_precision():
        exact = table(scorer, prompts, target)
    assert model.placement.precision == "int8" and scorer.is_approximate
    assert exact[-1] == pytest.approx(
        tiny.plain_score(
            real_folder, encoded.tokens.tolist(), target, np.flatnonzero(prompts[-1] < 0).tolist()
        ),
        abs=1e-3,
    )
    assert 1e-5 < np.std(rounded - exact) < max(0.01 * np.ptp(exact), 0.02)


@needs_int8
@pytest.mark.parametrize(
    "kind", ["llama", "mistral", "qwen2", "qwen3", "smollm3", "granite", "gemma2", "gpt2"]
)
def test_a_model_read_layer_by_layer_gives_the_same_scores_and_keeps_no_copy(tiny_folder, kind):
    folder, prompts = (
        find_model(str(tiny_folder(kind))),
        struck(np.arange(5, 55, dtype=np.int32), range(2, 14, 2)),
    )
    kept, streamed = (load_scorer(folder, Placement("cpu", "int8", streamed=flag)) for flag in (False, True))
    exact = [tiny.plain_score(folder.path, prompt.tolist(), (7, 8)) for prompt in prompts]
    assert table(streamed, prompts, (7, 8)) == pytest.approx(table(kept, prompts, (7, 8)), abs=1e-5)
    assert np.std(table(kept, prompts, (7, 8)) - exact) < 0.1 * np.std(exact)
    for scorer, expected in ((kept, True), (streamed, False)):
        layers = [one for one in scorer.network.model.modules() if isinstance(one, MappedLinear)]
        assert any(layer._int8 for layer in layers) is expected


@pytest.mark.parametrize("has_onednn", [True, False])
@pytest.mark.parametrize(
    ("kind", "dtype"), [("qwen2", torch.bfloat16), ("gemma", torch.bfloat16), ("llama", torch.float16)]
)
def test_half_precision_files_are_scored_in_float32_and_never_widened_whole(
    tiny_folder, tmp_path, monkeypatch, kind, dtype, has_onednn
):
    monkeypatch.setattr(onednn, "is_available", lambda: has_onednn and torch.backends.mkldnn.is_available())
    monkeypatch.setattr(linear, "_SLICE", 500)
    transformers.AutoModelForCausalLM.from_pretrained(tiny_folder(kind), dtype=dtype).save_pretrained(
        tmp_path
    )
    scorer, prompts = (
        load_scorer(find_model(str(tmp_path)), Placement("cpu", "float32")),
        struck(np.arange(5, 25, dtype=np.int32), [3, 6]),
    )
    expected = [tiny.plain_score(tmp_path, prompt.tolist(), (7, 8)) for prompt in prompts]
    assert table(scorer, prompts, (7, 8)) == pytest.approx(expected, abs=1e-3)
    assert {one.stored.dtype for one in scorer.network.model.modules() if isinstance(one, MappedLinear)} == {
        dtype
    }
