import numpy as np
import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from lawaudit_gui.errors import UserError
from lawaudit_gui.fair.corpus.model import Corpus
from lawaudit_gui.fair.corpus.synthetic import synthetic_corpus
from lawaudit_gui.fair.effects.result import EffectOptions
from lawaudit_gui.fair.effects.sample import select_sample
from lawaudit_gui.fair.file import open_predictor, save_predictor
from lawaudit_gui.fair.predictors import scores
from lawaudit_gui.fair.predictors.comparison import compare
from lawaudit_gui.fair.predictors.findings import estimate_sentences, training_sentences
from lawaudit_gui.fair.predictors.predictor import apply_predictor
from lawaudit_gui.fair.predictors.result import Gain, TrainingOptions
from lawaudit_gui.fair.predictors.smoothing import causal_epsilon, soft_labels
from lawaudit_gui.fair.predictors.splits import split_rows
from lawaudit_gui.progress import Cancelled, silent
from tests import tiny
from tests.fair.corpora import edited

CORPUS = synthetic_corpus(1200, pull=(0.8,) * 3)


@pytest.fixture(autouse=True)
def no_maps(monkeypatch):
    monkeypatch.setattr(scores, "tsne_points", lambda *_: [])


def trained(corpus=CORPUS, **options):
    return list(compare(corpus, TrainingOptions(**{"seeds": 1} | options), silent))[-1]


def parts_of(corpus, split="stratified"):
    sample = select_sample(corpus, EffectOptions(), silent)
    return sample, split_rows(sample, split, "it")


def test_soft_labels_are_the_papers():
    outcome, cited = (
        np.array([True, False, True, False]),
        np.array([[1, 1, 0], [1, 0, 0], [0, 0, 1], [0, 0, 0]], bool),
    )
    assert soft_labels(outcome, 0.1) == pytest.approx([0.95, 0.05, 0.95, 0.05])
    effects = [0.4, 0.2, -0.5]
    assert soft_labels(outcome, causal_epsilon(cited, effects, 0.1, False)) == pytest.approx(
        [0.97, 0.02, 1, 0]
    )
    assert soft_labels(outcome, causal_epsilon(cited, effects, 0.1, True)) == pytest.approx(
        [0.97, 0.02, 0.975, 0]
    )
    assert soft_labels(outcome, causal_epsilon(cited, effects, 0.0, True)).tolist() == [1, 0, 1, 0]


@given(st.lists(st.floats(-1, 1), min_size=3, max_size=3), st.floats(0, 100), st.booleans())
def test_a_soft_label_never_crosses_a_half(effects, omega, absolute):
    cited = np.array([[row >> bit & 1 for bit in range(3)] for row in range(8)], bool)
    labels = soft_labels(np.ones(8, bool), causal_epsilon(cited, effects, omega, absolute))
    assert np.all((labels >= 0.5) & (labels <= 1))


@given(st.integers(0, 100))
def test_scores_agree_with_scikit_learn(seed):
    random = np.random.default_rng(seed)
    outcome, chances = random.random(60) < 0.4, random.random((2, 60))
    found = scores.intervals(scores.score_draws(chances, outcome, np.arange(60) // 2))
    for (low, middle, high), measure in zip(found, ("precision", "recall", "f1", "accuracy"), strict=True):
        assert low <= middle <= high
        assert middle == pytest.approx(
            np.mean([getattr(metrics, f"{measure}_score")(outcome, own >= 0.5) for own in chances])
        )


def test_intervals_and_calibration_on_known_rates():
    outcome = np.arange(400) % 4 > 0
    found = scores.score(np.full((1, 400), 0.95), outcome, np.arange(400))
    error = 1.96 * (0.75 * 0.25 / 400) ** 0.5
    assert found.accuracy == pytest.approx((0.75 - error, 0.75, 0.75 + error), abs=0.008)
    assert found.calibration_error == pytest.approx(0.2) and found.bands == (pytest.approx((0.95, 0.75, 1)),)


@pytest.mark.parametrize("split", ["stratified", "date", "appeals"])
def test_no_split_parts_duplicates_or_instances(split):
    corpus = edited(
        CORPUS,
        lambda at, _: (
            {"instance": "appeal", "case_below": f"S-{at}"} if at % 6 == 1 else {"instance": "first"}
        ),
    )
    sample, parts = parts_of(corpus, split)
    rows = [[sample.judgments[row] for row in part] for part in parts]
    keys = [{key for one in own for key in (one.facts, one.case_no, one.case_below) if key} for own in rows]
    assert sum(map(len, keys)) == len(set.union(*keys))
    if split == "stratified":
        assert [len(part) / 1200 for part in parts] == pytest.approx([0.7, 0.1, 0.2], abs=0.01)
        assert sample.outcome[parts.test].mean() == pytest.approx(sample.outcome.mean(), abs=0.03)
    elif split == "date":
        assert max(one.date for one in rows[0] + rows[1]) < min(one.date for one in rows[2])
    else:
        assert [{one.instance for one in own} for own in rows] == [{"first"}, {"first"}, {"appeal"}]


def test_it_learns_what_is_there_and_nothing_from_shuffled_outcomes():
    baseline, *results = trained(
        synthetic_corpus(1200, pull=(0.8,) * 3, effects=(0.45, -0.45, 0), hidden=0)
    ).results
    assert [one.smoothing for one in results] == ["hard", "label", "causal"]
    assert all(
        one.scores.accuracy[1] > baseline.scores.accuracy[1] and one.scores.auc > 0.6 for one in results
    )
    for seed in range(3):
        order = np.random.default_rng(seed).permutation(1200)
        baseline, *results = trained(
            edited(CORPUS, lambda at, _, order=order: {"outcome": CORPUS.judgments[order[at]].outcome})
        ).results
        assert all(one.scores.accuracy[1] <= baseline.scores.accuracy[2] for one in results)


def test_test_rows_never_change_training():
    corpus = edited(CORPUS, lambda _, one: {"facts": one.facts + " Late." * (one.date == "2024")})
    other = edited(
        corpus,
        lambda _, one: (
            {"outcome": not one.outcome, "articles": ["CODE:9"], "facts": one.facts[::-1]}
            if one.date == "2024"
            else {}
        ),
    )
    before, after = (trained(one, split="date") for one in (corpus, other))
    assert before.smoothed and before.results != after.results
    assert (before.effects, before.curves, before.predictors[0].weights) == (
        after.effects,
        after.curves,
        after.predictors[0].weights,
    )


def test_omega_zero_and_no_usable_effect_are_hard_labels_and_say_why():
    for training, cause in (
        (trained(omega=0), "ω = 0"),
        (trained(effects=EffectOptions(articles=("CODE:9",))), "CODE:9: too few"),
    ):
        hard, label, causal = (one.scores for one in training.results[1:])
        assert hard == causal != label and cause in training_sentences(training)[1]


@pytest.mark.parametrize(
    ("f1", "verdict"),
    [((0.01, 0.02, 0.03), "helped"), ((-0.01, 0.05, 0.1), "did not help"), ((-0.03, -0.02, -0.01), "worse")],
)
def test_help_needs_the_whole_interval(f1, verdict):
    gains = [Gain(predictor="linear", over=over, f1=f1, accuracy=f1) for over in ("hard", "label")]
    assert verdict in training_sentences(trained(synthetic_corpus(100)).changed(gains=gains))[0]


@pytest.mark.parametrize(
    ("change", "split", "cause"),
    [
        (lambda at, _: {"outcome": at < 11}, "stratified", "One class has too few rows"),
        (lambda *_: {"date": "2020"}, "date", "at least two dates"),
        (lambda *_: {}, "appeals", "first instances and appeals"),
        (lambda *_: {"facts": ""}, "stratified", "too few rows"),
    ],
)
def test_what_cannot_be_trained_says_why(change, split, cause):
    with pytest.raises(UserError, match=cause):
        trained(edited(CORPUS, change), split=split)


@pytest.fixture(scope="module")
def encoders(tmp_path_factory):
    folders = {}
    for kind, own in (("bert", {}), ("longformer", {"attention_window": 8})):
        torch.manual_seed(0)
        shape = {
            "hidden_size": 32,
            "num_hidden_layers": 1,
            "num_attention_heads": 2,
            "intermediate_size": 32,
            "max_position_embeddings": 50,
        }
        config = transformers.AutoConfig.for_model(
            kind, vocab_size=tiny.VOCABULARY, pad_token_id=0, **shape, **own
        )
        folders[kind] = str(tmp_path_factory.mktemp(kind))
        transformers.AutoModel.from_config(config).save_pretrained(folders[kind])
        tiny.tokenizer().save_pretrained(folders[kind])
    return folders


@pytest.mark.parametrize(
    ("name", "fine_tune"),
    [("linear", None), ("bilstm", None), ("bert", False), ("bert", True), ("longformer", True)],
)
def test_a_saved_predictor_gives_its_test_record_again(name, fine_tune, encoders, tmp_path):
    corpus = edited(
        synthetic_corpus(120), lambda _, one: {"outcome": "signed" in one.facts or "signatures" in one.facts}
    )
    training = trained(corpus, predictors=(encoders.get(name, name),), fine_tune=fine_tune)
    save_predictor(tmp_path / "p", training.predictors[0])
    predictor, (sample, parts) = open_predictor(tmp_path / "p"), parts_of(corpus)
    test = sample.subset(parts.test)
    unlike = [" ", "原告订购木材。", "The accused stabbed a guard during the robbery, and fled by van."]
    *found, empty, chinese, criminal = apply_predictor(predictor, [*test.texts, *unlike], silent)
    assert metrics.brier_score_loss(test.outcome, [one.chance for one in found]) == pytest.approx(
        predictor.scores.brier, abs=1e-4
    )
    assert empty is chinese is criminal is None and (name in encoders or predictor.scores.accuracy[1] > 0.9)
    with pytest.raises(UserError, match="damaged"):
        apply_predictor(predictor.changed(weights=predictor.weights[:400]), test.texts, silent)


def test_the_expected_articles_come_with_their_effects():
    predictor = trained(synthetic_corpus(1500, pull=(0.6,) * 3, hidden=0)).predictors[0]
    facts = "A baker ordered seed. The parties signed a written contract. The claimant complained at once. No one inspected the goods."
    (estimate,) = apply_predictor(predictor, [facts], silent)
    assert [one.article for one in estimate.expected] == ["CODE:10"] and estimate.chance > 0.6
    assert (
        "expects CODE:10 to be cited. Its effect in points: +" in estimate_sentences(predictor, estimate)[1]
    )


def test_training_can_be_cancelled():
    def report(progress):
        if progress.stage.startswith("Linear"):
            raise Cancelled

    with pytest.raises(Cancelled):
        list(compare(Corpus(judgments=CORPUS.judgments[:200]), TrainingOptions(), report))
