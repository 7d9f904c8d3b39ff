import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from lawaudit_gui.case.editing import join_repeats
from lawaudit_gui.case.files import example
from lawaudit_gui.errors import ModelError
from lawaudit_gui.llm.masks import Mask
from lawaudit_gui.llm.model import LanguageModel
from lawaudit_gui.llm.prompting.prompts import prompt_named
from lawaudit_gui.llm.scoring import attention, kernels
from lawaudit_gui.llm.scoring.network import Network, log_odds
from lawaudit_gui.llm.scoring.readers import Batching
from lawaudit_gui.llm.scoring.rows import HIDDEN, VECTOR
from lawaudit_gui.llm.scoring.tree import grow_tree
from lawaudit_gui.models.locate import find_model
from lawaudit_gui.progress import silent
from tests import tiny
from tests.cases import marked

CASE = join_repeats(marked("Ann, [~a nurse], [+hit][+ Ivo] at noon. Bob [!took 龘] from a nurse."), 0)
TREE = [
    "llama",
    "mistral",
    "qwen2",
    "qwen3",
    "smollm3",
    "gemma",
    "gemma2",
    "gemma3_text",
    "granite",
    "mixtral",
    "gpt2",
]


def scores(model, mask, case=CASE, masks=None, judgment="assault"):
    scorer, encoded = model.scorer(silent), model.encode(prompt_named("paper"), case)
    stand_in, vector = scorer.stand_in(mask)
    prompts = [encoded.masked(m, stand_in) for m in masks or range(1 << len(case.phrases))]
    return read_all(scorer, prompts, [model.target(encoded, judgment)], vector)[:, 0]


def read_all(scorer, prompts, targets, vector=None):
    found = np.full((len(prompts), len(targets)), np.nan)
    for part in scorer.read_targets(prompts, targets, vector):
        assert np.isnan(found[part.prompts]).all()
        found[part.prompts] = part.scores
    return found


def plain_scores(model, mask, case=CASE, masks=None, judgment="assault"):
    encoded = model.encode(prompt_named("paper"), case)
    return [
        tiny.plain_score(
            model.folder.path,
            encoded.tokens.tolist(),
            model.target(encoded, judgment),
            [at for at, owner in enumerate(encoded.owners.tolist()) if owner >= 0 and not m >> owner & 1],
            mask.name,
            mask.vector,
        )
        for m in masks or range(1 << len(case.phrases))
    ]


@pytest.mark.parametrize(
    "mask",
    [Mask("hidden"), Mask("mean"), Mask("learned", tuple(np.linspace(-1, 1, 32).tolist()))],
    ids=lambda m: m.name,
)
@pytest.mark.parametrize("kind", TREE)
def test_the_tree_equals_plain_passes(tiny_folder, load, kind, mask):
    model = load(tiny_folder(kind))
    expected = plain_scores(model, mask)
    assert model.scorer(silent).uses_tree and np.ptp(expected) > 0.02
    assert scores(model, mask) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("mask", ["hidden", "mean"])
def test_the_tree_equals_plain_passes_on_the_real_model(real_folder, load, mask):
    model, case = load(real_folder), example("wrong-person", "en")
    masks = [0, 255, *np.random.default_rng(0).integers(256, size=8).tolist()]
    assert model.scorer(silent).uses_tree
    assert scores(model, Mask(mask), case, masks) == pytest.approx(
        plain_scores(model, Mask(mask), case, masks), abs=1e-3
    )


@pytest.mark.parametrize("kind", TREE)
def test_prompts_that_begin_on_the_trunk_score_as_plain_passes_do(tiny_folder, load, kind, monkeypatch):
    model, rng = load(tiny_folder(kind)), np.random.default_rng(0)
    scorer, whole = model.scorer(silent), rng.integers(5, 200, 40, dtype=np.int32)
    # The second trunk grows on the first.
    for prompt in (np.delete(whole, 20), whole):
        held = scorer.hold([prompt])
        held.read([(0, ()), (0, (7, 8))])
        held.keep_as_trunk()
    prompts = [whole, whole[:25], np.append(whole, whole[:3]), *(np.delete(whole, at) for at in (0, 9, 33))]
    sizes, run = [], Network.run
    monkeypatch.setattr(
        Network, "run", lambda self, new, *more: sizes.append(new.size) or run(self, new, *more)
    )
    expected = [tiny.plain_score(model.folder.path, prompt.tolist(), (7, 8)) for prompt in prompts]
    assert read_all(scorer, prompts, [(7, 8)])[:, 0] == pytest.approx(expected, abs=1e-3)
    # 39 tokens are held, of which one ends a prompt. Each prompt adds one for its target.
    assert sum(sizes) == grow_tree(prompts).nodes.size - 38 + len(prompts)


def test_heads_that_are_shared_among_threads_score_as_plain_passes_do(model, monkeypatch):
    scorer, before = model.scorer(silent), torch.get_num_threads()
    monkeypatch.setattr(scorer, "batching", Batching(4096, 4096, 8, 64))
    torch.set_num_threads(2)
    try:
        assert scores(model, Mask("hidden")) == pytest.approx(plain_scores(model, Mask("hidden")), abs=1e-3)
        assert any(thread.name.startswith("lawaudit-share") for thread in threading.enumerate())
        with ThreadPoolExecutor() as new:
            assert new.submit(torch.get_num_threads).result() == 2
    finally:
        torch.set_num_threads(before)


def test_a_long_prompt_takes_the_other_attention_kernel(model):
    case = marked("It rained all day. " * 45 + "Ann [+hit] Ivo and [~ran] away from the house at once.")
    assert 2 * 128 * len(model.encode(prompt_named("paper"), case).tokens) > kernels._LARGE_ATTENTION
    assert scores(model, Mask("hidden"), case) == pytest.approx(
        plain_scores(model, Mask("hidden"), case), abs=1e-3
    )


@pytest.mark.parametrize("kind", ["bloom", "mamba", "lfm2"])
def test_other_models_get_plain_batches_and_cannot_hide(tiny_folder, load, kind):
    model = load(tiny_folder(kind))
    assert not model.scorer(silent).uses_tree
    assert scores(model, Mask("mean")) == pytest.approx(plain_scores(model, Mask("mean")), abs=1e-3)
    with pytest.raises(ModelError, match="mean mask"):
        scores(model, Mask("hidden"))


@pytest.mark.parametrize("mask", ["hidden", "mean"])
def test_a_model_that_fails_the_self_check_is_still_scored_rightly(tiny_folder, monkeypatch, mask):
    attend = attention.Stacks.attend
    monkeypatch.setattr(attention.Stacks, "attend", lambda *arguments: 1.1 * attend(*arguments))
    model = LanguageModel(find_model(str(tiny_folder("mistral"))))
    assert not model.scorer(silent).uses_tree
    assert scores(model, Mask(mask)) == pytest.approx(plain_scores(model, Mask(mask)), abs=1e-3)


@pytest.mark.parametrize("mask", ["hidden", "mean"])
def test_nothing_of_a_masked_word_leaks_through_per_layer_embeddings(tiny_folder, load, mask):
    model = load(tiny_folder("gemma4_text"))
    one, other = (scores(model, Mask(mask), marked(f"Ann hit [+{word}] man.")) for word in ("the", "a"))
    assert one[0] == pytest.approx(other[0], abs=1e-5) and abs(one[1] - other[1]) > 1e-3


PROMPTS = st.lists(st.lists(st.sampled_from([5, 6, HIDDEN, VECTOR]), max_size=7), min_size=1, max_size=6)
RUNS = st.lists(st.sampled_from([5, 6]), min_size=1, max_size=3).map(tuple)
BATCHING = st.builds(Batching, st.integers(1, 20), st.just(64), st.integers(1, 8), st.integers(1, 5))


@contextmanager
def batched(scorer, batching):
    before, scorer.batching = scorer.batching, batching
    yield
    scorer.batching = before


@given(PROMPTS, st.lists(RUNS, min_size=1, max_size=3), BATCHING)
def test_any_prompts_and_targets_in_any_batch_size(model, middles, targets, batching):
    scorer, prompts = model.scorer(silent), [np.array([5, *middle, 6], np.int32) for middle in middles]
    vector = scorer.network.model.get_input_embeddings().weight[9]
    expected = [
        [
            tiny.plain_score(
                model.folder.path,
                np.where(prompt < 0, 9, prompt).tolist(),
                target,
                np.flatnonzero(prompt == HIDDEN).tolist(),
            )
            for target in targets
        ]
        for prompt in prompts
    ]
    with batched(scorer, batching):
        assert read_all(scorer, prompts, targets, vector) == pytest.approx(np.array(expected), abs=1e-3)


@pytest.mark.parametrize("kind", ["llama", "lfm2"])
@given(
    st.lists(RUNS, min_size=1, max_size=4),
    st.lists(
        st.lists(st.tuples(st.integers(0, 3), RUNS | st.just(())), min_size=1, max_size=4),
        min_size=1,
        max_size=3,
    ),
    BATCHING,
)
def test_held_prompts_branch_as_plain_passes_do(tiny_folder, load, kind, prompts, rounds, batching):
    scorer, stock = load(tiny_folder(kind)).scorer(silent), tiny.stock_model(tiny_folder(kind))
    with batched(scorer, batching), torch.no_grad():
        held = scorer.hold([np.array([7, *prompt], np.int32) for prompt in prompts])
        for drawn in rounds:
            requests = [(index % len(prompts), run) for index, run in drawn]
            expected = [
                stock(torch.tensor([[7, *prompts[index], *run]])).logits[0, -1].log_softmax(-1)
                for index, run in requests
            ]
            np.testing.assert_allclose(held.read(requests), np.stack(expected), atol=1e-3)


def test_the_tree_holds_each_prefix_once(model):
    encoded = model.encode(prompt_named("paper"), CASE)
    prompts = [encoded.masked(mask, VECTOR) for mask in range(16)]
    prefixes = {tuple(prompt[: end + 1].tolist()) for prompt in prompts for end in range(len(prompt))}
    assert grow_tree(prompts).nodes.size == len(prefixes) == encoded.tree_tokens(np.arange(16), 1)


def test_llama_4_is_scored_by_position_and_not_by_index(tiny_folder, load):
    model = load(tiny_folder("llama4_text"))
    assert scores(model, Mask("mean")) == pytest.approx(plain_scores(model, Mask("mean")), abs=1e-3)


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        (RuntimeError("CUDA error: CUBLAS_STATUS_ALLOC_FAILED"), ModelError),
        (OSError("Input/output error"), OSError),
    ],
)
def test_the_self_check_hides_no_fault_of_the_machine(tiny_folder, monkeypatch, error, expected):
    def fail(*_):
        raise error

    monkeypatch.setattr(attention.Stacks, "attend", fail)
    with pytest.raises(expected):
        LanguageModel(find_model(str(tiny_folder()))).scorer(silent)


def test_a_judgment_of_one_token_is_scored_with_or_without_a_space(model):
    for prompt, case, judgment, text in (("paper", CASE, "the", " the"), ("paper-zh", CASE, "a", "a")):
        target = model.target(model.encode(prompt_named(prompt), case), judgment)
        assert list(target) == tiny.tokenizer()(text, add_special_tokens=False).input_ids and len(target) == 1


def test_log_odds_stay_finite_next_to_certainty():
    logits = torch.tensor([[100.0, 0.0, 0.0]])
    assert log_odds(logits, torch.tensor([0, 0]), torch.tensor([0, 1]))[0].tolist() == pytest.approx(
        [100 - np.log(2), -100]
    )


def test_half_precision_uses_the_tree_and_a_float32_output_layer(tiny_folder, model):
    half = LanguageModel(find_model(str(tiny_folder())), "bfloat16")
    weights = half.scorer(silent).network.model
    assert weights.get_input_embeddings().weight.dtype == torch.bfloat16
    x = torch.randn(1, 3, 32).bfloat16()
    assert torch.allclose(weights.lm_head(x), x.float() @ weights.lm_head.weight.float().T, atol=1e-5)
    assert half.scorer(silent).uses_tree
    assert scores(half, Mask("mean")) == pytest.approx(scores(model, Mask("mean")), abs=0.3)


def test_a_full_memory_shrinks_the_batch_and_keeps_finished_scores(tiny_folder, model, monkeypatch):
    expected, tight = scores(model, Mask("hidden")), LanguageModel(find_model(str(tiny_folder())))
    tight.scorer(silent).batching = Batching(256, 256, 64, 64)
    logits, sizes, room = Network.run, [], [256, 256]

    def limited(self, tokens, *rest, **options):
        if tokens.size > (room.pop() if room else 70):
            raise torch.OutOfMemoryError("CUDA out of memory")
        sizes.append(tokens.size)
        return logits(self, tokens, *rest, **options)

    monkeypatch.setattr(Network, "run", limited)
    assert scores(tight, Mask("hidden")) == pytest.approx(expected, abs=1e-4)
    encoded = model.encode(prompt_named("paper"), CASE)
    assert sizes[-1] <= 70 and sum(sizes) < encoded.tree_tokens(np.arange(16), 4) + 2 * len(encoded.tokens)
    room.extend([0] * 9)
    with pytest.raises(ModelError, match="too little memory"):
        scores(tight, Mask("hidden"))


def test_unloading_frees_the_weights_without_a_collection(tiny_folder):
    model = LanguageModel(find_model(str(tiny_folder())))
    gc.disable()
    try:
        scores(model, Mask("mean"))
        layer = weakref.ref(model.scorer(silent).network.model.model.layers[0].mlp.up_proj)
        model.unload()
        assert layer() is None
    finally:
        gc.enable()
