import numpy as np
import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st
from ivmodels.tests import inverse_anderson_rubin_test
from linearmodels.iv import IV2SLS
from scipy import sparse
from scipy.optimize import approx_fprime, minimize
from scipy.special import expit
from sklearn.feature_extraction.text import TfidfTransformer

from lawaudit_gui.errors import UserError
from lawaudit_gui.fair.corpus import terms
from lawaudit_gui.fair.corpus.duplicates import duplicate_groups, folds_of
from lawaudit_gui.fair.corpus.model import Judgment
from lawaudit_gui.fair.corpus.synthetic import EFFECTS, synthetic_corpus
from lawaudit_gui.fair.effects import encoder
from lawaudit_gui.fair.effects.adjustment import doubly_robust, raw_difference
from lawaudit_gui.fair.effects.analysis import analyse
from lawaudit_gui.fair.effects.facts import FactPredictions
from lawaudit_gui.fair.effects.findings import article_title
from lawaudit_gui.fair.effects.instruments import anderson_rubin, two_stage
from lawaudit_gui.fair.effects.refuters import refuter_draws
from lawaudit_gui.fair.effects.result import EffectOptions
from lawaudit_gui.fair.effects.sections import effects_json
from lawaudit_gui.fair.predictors import tuning
from lawaudit_gui.language import speaking
from lawaudit_gui.progress import silent
from tests import tiny
from tests.fair.corpora import edited

ARTICLES = ("CODE:10", "CODE:20", "CODE:30")


def quiet(_):
    pass


def confounded(seed, k=3, n=400):
    random = np.random.default_rng(seed)
    z, hidden = random.random((n, k)), random.normal(size=(n, 1))
    t = (3 * z + hidden + random.normal(size=(n, k)) > 1.5).astype(float)
    return (t @ np.linspace(0.5, -0.5, k) + hidden[:, 0] + random.normal(size=n) > 0).astype(float), t, z


@given(st.integers(0, 999), st.integers(1, 4), st.booleans())
def test_two_stage_least_squares_and_its_errors_are_linearmodels(seed, k, clustered):
    y, t, z = confounded(seed, k)
    groups = np.arange(len(y)) // (4 if clustered else 1)
    theirs = IV2SLS(y, np.ones(len(y)), t, z).fit(
        **{"cov_type": "clustered", "clusters": groups} if clustered else {"cov_type": "robust"}
    )
    ours = two_stage(y, t, z, groups)
    assert [one.effect for one in ours] == pytest.approx(theirs.params.to_numpy()[1:], abs=1e-6)
    assert [one.error for one in ours] == pytest.approx(theirs.std_errors.to_numpy()[1:], abs=1e-6)
    assert all(one.interval[0] < one.effect < one.interval[1] for one in ours)


@pytest.mark.parametrize("k", [1, 3])
def test_the_weak_instrument_interval_is_ivmodels(k):
    y, t, z = confounded(1, k)
    quadric = inverse_anderson_rubin_test(z, t[:, :1], y, W=t[:, 1:] if k > 1 else None, alpha=0.05)
    ours = anderson_rubin(*(part - part.mean(0) for part in (y, t, z)), 0)
    assert ours == pytest.approx(sorted(quadric._boundary().ravel()), abs=1e-6)


def test_one_binary_instrument_gives_the_wald_ratio_and_the_first_stage_f():
    y, t, z = confounded(2, 1)
    on, rows = z[:, 0] > 0.5, np.arange(len(y))
    (ours,) = two_stage(y, t, on[:, None].astype(float), rows)
    assert ours.effect == pytest.approx((y[on].mean() - y[~on].mean()) / (t[on].mean() - t[~on].mean()))
    first = IV2SLS(t, np.column_stack([np.ones(len(y)), on]), None, None).fit(cov_type="robust")
    assert ours.first_stage_f == pytest.approx(first.tstats.iloc[1] ** 2)


def test_instruments_that_are_strong_alone_can_be_weak_given_the_others():
    random = np.random.default_rng(0)
    common = random.normal(size=(2000, 1))
    t, z = common + random.normal(size=(2000, 2)), common + 0.1 * random.normal(size=(2000, 2))
    y, rows = random.normal(size=2000), np.arange(2000)
    assert (
        two_stage(y, t[:, :1], z[:, :1], rows)[0].first_stage_f > 500
        and two_stage(y, t, z, rows)[0].first_stage_f < 10
    )


def test_the_refuters_centre_on_the_effect_and_on_zero():
    y, t, z = confounded(3, n=3000)
    rows = np.arange(len(y))
    found, draws = two_stage(y, t, z, rows), refuter_draws(y, t, z, rows, 300)
    for name, centre in (("bootstrap", 1), ("subset", 1), ("placebo", 0)):
        assert draws[name].mean(0) == pytest.approx([centre * one.effect for one in found], abs=0.01)
    assert draws["bootstrap"].std(0) == pytest.approx([one.error for one in found], rel=0.15)


def test_the_doubly_robust_estimate_removes_a_measured_confounder():
    random = np.random.default_rng(0)
    x = random.normal(size=(8000, 2))
    cited = random.random(8000) < expit(1.5 * x[:, 0])
    outcome = random.random(8000) < 0.1 + 0.6 * expit(2 * x[:, 0]) + 0.2 * cited
    effect, error, _ = doubly_robust(outcome, cited, x, np.arange(8000))
    assert (
        outcome[cited].mean() - outcome[~cited].mean() > 0.35
        and effect == pytest.approx(0.2, abs=0.03)
        and 0.005 < error < 0.02
    )


@pytest.mark.parametrize(("rows", "citing", "events"), [(300, 0.05, 0.15), (300, 0.4, 0.5)])
def test_the_doubly_robust_interval_holds_its_level(rows, citing, events):
    random, shown = np.random.default_rng(0), 0
    for _ in range(200):
        x = random.normal(size=(rows, 12))
        cited = random.random(rows) < 2 * citing * expit(x[:, 0])
        outcome = random.random(rows) < 2 * events * expit(x[:, 0])
        found = doubly_robust(outcome, cited, x, np.arange(rows))
        shown += abs(found.value) > found.critical * found.error
    assert shown <= 13


def test_copies_of_a_row_do_not_narrow_the_raw_difference():
    random = np.random.default_rng(0)
    cited, outcome = random.random((2, 500)) < 0.5
    textbook = np.hypot(*(outcome[side].std() / np.sqrt(side.sum()) for side in (cited, ~cited)))
    found = raw_difference(*(np.repeat(part, 4) for part in (outcome, cited, np.arange(500))))
    assert found.value == pytest.approx(outcome[cited].mean() - outcome[~cited].mean())
    assert found.error == pytest.approx(textbook, rel=0.02)


def zlpr(logits, labels):
    return np.log1p((np.exp(-logits) * labels).sum(-1)) + np.log1p((np.exp(logits) * ~labels).sum(-1))


def test_zlpr_is_the_papers_equation_3():
    logits, labels = np.array([2.0, -1.0, 0.5]), np.array([True, False, False])
    expected = np.log(1 + np.exp(-2)) + np.log(1 + np.exp(-1) + np.exp(0.5))
    assert tuning.zlpr_loss(torch.tensor(logits), torch.tensor(labels)).item() == pytest.approx(expected)
    falls, rises = encoder.zlpr_slopes(logits, labels)
    assert rises - falls == pytest.approx(approx_fprime(logits, zlpr, 1e-7, labels), abs=1e-5)


def features_of(judgments):
    counts = terms.term_counts([one.facts for one in judgments], terms.word_terms, quiet)
    vocabulary = terms.Vocabulary.most_frequent(counts, 30)
    return vocabulary.features(counts), counts[:, vocabulary.buckets]


def test_the_encoder_reaches_the_optimum_that_scipy_finds():
    judgments = synthetic_corpus(300).judgments
    (x, counts), labels = (
        features_of(judgments),
        np.array([[name in one.articles for name in ARTICLES] for one in judgments]),
    )
    theirs = TfidfTransformer(sublinear_tf=True, smooth_idf=False).fit_transform(counts.astype(float))
    assert x.toarray() == pytest.approx(theirs.toarray(), abs=1e-6)
    weights, intercepts = encoder.fit(x, labels, quiet)

    def objective(flat):
        return zlpr(theirs @ flat.reshape(-1, 3) + intercepts, labels).sum() + 0.1 * flat @ flat

    assert objective(weights.ravel()) == pytest.approx(minimize(objective, np.zeros(90)).fun, rel=1e-3)


def test_a_rows_instrument_never_depends_on_its_own_articles_and_outcome_or_a_duplicates():
    judgments = [*synthetic_corpus(200).judgments]
    judgments += [
        Judgment(facts=judgments[0].facts + " 77"),
        Judgment(facts="An appeal.", case_below=judgments[0].case_no),
    ]
    folds = folds_of(duplicate_groups(judgments), 2)
    assert (folds[:, [0]] == folds[:, -2:]).all() and len({*folds[0]}) == 5 and (folds[0] != folds[1]).any()
    x, labels = features_of(judgments)[0], np.random.default_rng(0).random((202, 2)) < 0.5
    own = folds[0] == folds[0, 0]
    before, after = (
        encoder.cross_fit(x, some, folds, quiet, some[:, 0] ^ some[:, 1] ^ flip)[0]
        for some, flip in ((labels, False), (labels ^ own[:, None], own))
    )
    assert (before[own] == after[own]).all() and not np.allclose(before[~own], after[~own])


def test_the_encoder_avoids_words_that_foretell_only_the_outcome():
    random = np.random.default_rng(0)
    calls, foretells, _ = present = random.random((3, 2000)) < 0.3
    cited = random.random(2000) < 0.1 + 0.6 * calls
    outcome = random.random(2000) < 0.1 + 0.3 * cited + 0.5 * foretells
    weights = encoder.term_weights(
        sparse.csr_array(present.T, dtype="f4"), cited[:, None], outcome, np.ones((1, 2000))
    )
    assert weights[:, 0] == pytest.approx([1, 0, 1], abs=0.1)


def test_no_row_carries_much_of_a_rare_articles_instrument():
    random = np.random.default_rng(0)
    logits = random.normal([-3.5, -1, 0], 1, (1, 1000, 3))
    cited = random.random((1000, 2)) < expit(logits[0, :, :2])
    predictions = FactPredictions(logits, random.integers(5, size=(1, 1000)))
    chances, z = expit(logits[0, :, 0]), predictions.instruments(cited)[0, :, 0]
    assert np.ptp(chances) > 8 * chances.std() and np.ptp(z) < 5 * z.std()
    assert np.corrcoef(z, cited[:, 0])[0, 1] > 0.7 * np.corrcoef(chances, cited[:, 0])[0, 1]


def test_the_cancelling_effect_is_the_direct_effect_that_was_planted():
    corpus = synthetic_corpus(6000, pull=(0.8,) * 3, effects=(0, 0, 0), direct=(0.25, 0, 0), hidden=0)
    first = analyse(corpus, EffectOptions(articles=ARTICLES), silent).effects[0]
    assert first.estimate.value == pytest.approx(0.25 / 0.8, abs=0.04)
    assert first.cancelling == pytest.approx(0.25, abs=0.04)


@given(st.sets(st.integers(0, 79), min_size=1))
def test_a_rows_fold_does_not_depend_on_the_other_rows(kept):
    judgments = synthetic_corpus(80).judgments
    whole, part = (folds_of(duplicate_groups(own), 3) for own in (judgments, [judgments[at] for at in kept]))
    assert (whole[:, list(kept)] == part).all()


def test_a_series_of_nearly_identical_suits_is_one_group():
    one, other = (
        "".join(map(chr, np.random.default_rng(seed).integers(0x4E00, 0x9000, 1500))) for seed in (0, 1)
    )
    facts = [one, one[:700] + "苹果" + one[703:], other, one[:700] + other[700:]]
    groups = duplicate_groups([Judgment(facts=text) for text in facts]).tolist()
    assert groups[0] == groups[1] and len(set(groups)) == 3


@pytest.mark.parametrize("language", ["en", "zh"])
def test_planted_effects_are_found_where_raw_differences_miss(language):
    corpus = synthetic_corpus(6000, language)
    effects = sorted(analyse(corpus, EffectOptions(), silent).effects, key=lambda one: one.article)
    for effect, truth in zip(effects, EFFECTS, strict=True):
        assert abs(effect.estimate[1] - truth) < 0.08 and abs(effect.raw_difference - truth) > 0.2
        assert effect.f1 > 0.6 and all(map(effect.withstands, effect.refuters)) and len(effect.refuters) == 3


def test_what_cannot_be_estimated_has_a_reason_and_no_number():
    def more(at, one):
        return {
            "articles": (
                *one.articles,
                "ALL",
                *["RARE"] * (at < 3),
                *["WON"] * one.outcome,
                *["TWIN"] * ("CODE:20" in one.articles),
            )
        }

    corpus = edited(synthetic_corpus(1500, pull=(0.7, 0.7, 0.0)), more)
    analysis = analyse(corpus, EffectOptions(articles=(*ARTICLES, "all", "rare", "won", "twin")), silent)
    assert [one.obstacle for one in analysis.effects][1:] == [
        "inseparable",
        "weak",
        "everywhere",
        "rare",
        "leak",
        "inseparable",
    ]
    assert analysis.effects[0].estimate[0] < EFFECTS[0] < analysis.effects[0].estimate[2]
    for one in effects_json(corpus, analysis)["effects"][1:]:
        assert one["reason"] and one["ate"] is one["low"] is one["high"] is None
    assert (
        "WON cannot be estimated from this table: it restates the outcome."
        in effects_json(corpus, analysis)["findings"]
    )
    assert "WON" not in [one.article for one in analyse(corpus, EffectOptions(), silent).effects]


def test_the_order_of_the_rows_changes_nothing_and_an_order_in_the_facts_is_left_out():
    corpus = synthetic_corpus(800, pull=(0.7,) * 3)
    telling = edited(
        corpus,
        lambda _, one: {"facts": f"{one.facts} We {'allow' if one.outcome else 'dismiss'} the appeal."},
    )
    plain, other = (
        analyse(one, EffectOptions(articles=ARTICLES), silent)
        for one in (corpus, telling.changed(judgments=telling.judgments[::-1]))
    )
    assert other.rows_with_orders == 800 and other.rows == 800
    assert other.effects == plain.effects and other.rates == plain.rates


def test_one_row_less_moves_no_effect_far():
    corpus, options = synthetic_corpus(800, pull=(0.7,) * 3), EffectOptions(articles=ARTICLES)
    whole = np.array([one.estimate for one in analyse(corpus, options, silent).effects])
    for row in (0, 400):
        rest = corpus.changed(judgments=corpus.judgments[:row] + corpus.judgments[row + 1 :])
        assert [one.estimate for one in analyse(rest, options, silent).effects] == pytest.approx(
            whole, abs=0.01
        )


@pytest.mark.parametrize("seed", range(3))
def test_an_instrument_is_called_weak_only_when_its_f_is_low(seed):
    effects = analyse(
        synthetic_corpus(500, seed=seed, pull=(0.25, 0.15, 0.0)), EffectOptions(), silent
    ).effects
    assert all((one.obstacle == "weak") == (one.first_stage_f < 10) for one in effects)


def test_a_courts_habit_is_an_instrument():
    random = np.random.default_rng(0)
    courts, hidden = random.integers(60, size=6000), random.random(6000) < 0.5
    cited = random.random(6000) < 0.6 * random.random(60)[courts] + 0.4 * hidden
    outcome = random.random(6000) < 0.3 + 0.6 * hidden - 0.25 * cited
    corpus = edited(
        synthetic_corpus(6000),
        lambda at, _: {
            "court": f"C{courts[at]}",
            "articles": ("A",) * int(cited[at]),
            "outcome": bool(outcome[at]),
        },
    )
    (effect,) = analyse(corpus, EffectOptions(instrument="court"), silent).effects
    assert effect.estimate[0] < -0.25 < effect.estimate[2] < effect.raw_difference
    with pytest.raises(UserError, match="courts or judges"):
        analyse(corpus, EffectOptions(instrument="judge"), silent)


@pytest.mark.parametrize(
    ("rows", "change", "cause"),
    [
        (30, {}, "at least 50"),
        (200, {"outcome": True}, "constant"),
        (200, {"articles": ()}, "cites an article"),
        (200, {"outcome": None}, "readable"),
    ],
)
def test_a_table_that_cannot_serve_names_the_cause(rows, change, cause):
    with pytest.raises(UserError, match=cause):
        analyse(edited(synthetic_corpus(rows), lambda *_: change), EffectOptions(), silent)


@pytest.mark.parametrize("kind", ["bert", "longformer"])
def test_a_transformers_encoder_learns_from_beyond_its_first_chunk(tmp_path, monkeypatch, kind):
    shape = {
        "hidden_size": 32,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
        "intermediate_size": 32,
        "max_position_embeddings": 34,
    }
    config = transformers.AutoConfig.for_model(
        kind,
        vocab_size=tiny.VOCABULARY,
        pad_token_id=1,
        **shape | ({"attention_window": 8} if kind == "longformer" else {}),
    )
    config.save_pretrained(tmp_path)
    # As Lawformer is published.
    torch.save(transformers.AutoModel.from_config(config).state_dict(), tmp_path / "pytorch_model.bin")
    tiny.tokenizer().save_pretrained(tmp_path)
    monkeypatch.setattr(tuning, "_BODY_RATE", 5e-3)
    labels = np.random.default_rng(0).random((120, 1)) < 0.5
    texts = [
        "It rained all day. " * 5 + ("A knife, a knife." if own else "No money, no money.")
        for own in labels[:, 0]
    ]
    assert len(tuning.chunk_texts(tmp_path, texts)[0][0]) > 1
    assert (
        (tuning.cross_tune(str(tmp_path), texts, labels, np.arange(120)[None] % 2, quiet)[0] > 0) == labels
    ).mean() > 0.9


def test_lawformers_folder_needs_only_the_vocabulary_of_its_tokenizer(tmp_path):
    transformers.LongformerConfig(vocab_size=9).save_pretrained(tmp_path)
    with pytest.raises(UserError, match=r"vocab\.txt from hfl/chinese-roberta-wwm-ext"):
        tuning.chunk_texts(tmp_path, ["盗窃"])
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "a", "盗", "窃", "罪"]
    (tmp_path / "vocab.txt").write_text("\n".join(words), "utf-8")
    assert tuning.chunk_texts(tmp_path, ["盗窃罪"]) == ([[[2, 6, 7, 8, 3]]], 0)
    (tmp_path / "vocab.txt").write_text("\n".join([*words, "b"]), "utf-8")
    with pytest.raises(UserError, match="another model's"):
        tuning.chunk_texts(tmp_path, ["盗窃"])


@pytest.mark.parametrize(
    ("article", "language", "title"),
    [
        ("食品安全法:148", "zh", "《食品安全法》第148条"),
        ("食品安全法:148", "en", "Article 148 of 食品安全法"),
        ("420", "en", "Article 420"),
        ("NDPS:20", "en", "NDPS:20"),
    ],
)
def test_an_article_is_named_as_a_lawyer_would(article, language, title):
    with speaking(language):
        assert article_title(article) == title
