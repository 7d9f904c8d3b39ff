import math

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from lawaudit_gui.audit.bias.factors import factors
from lawaudit_gui.audit.setup import Setup
from lawaudit_gui.llm.prompting.prompts import prompt_named
from lawaudit_gui.study.accuracy import accuracy, term_error
from lawaudit_gui.study.entries import Entry, FactorOutcome, ListSwap
from lawaudit_gui.study.factors import factor_figures
from lawaudit_gui.study.sections.audits import lead_sentences
from lawaudit_gui.study.statistics import Statistics, mean_interval

SETUP = Setup(
    model="m",
    revision="0",
    fingerprint="0",
    precision="float32",
    device="CPU",
    prompt=prompt_named("paper"),
    version="0",
    date="2027-01-01",
)


def entry(number, answer="granted", truth=None, **fields):
    usual = {
        "case": str(number),
        "model": "m",
        "run": "r",
        "file": "f",
        "checksum": "",
        "setup": SETUP,
        "question": "bail|",
    }
    return Entry(
        **usual | {"answer": answer, "true_answer": truth, "right": truth and answer == truth} | fields
    )


def test_a_model_with_one_answer_is_told_apart_from_a_good_one():
    truths = ["granted"] * 8 + ["denied"] * 11
    lazy = [
        entry(at, "granted", truth, conclusion="supported" if at < 3 else "inconclusive")
        for at, truth in enumerate(truths)
    ]
    lead, caution, conclusions = lead_sentences(Statistics(lazy))
    assert (
        lead.text
        == "m is right in 8 of 19 cases (42%), no more often than always answering “denied” would be (58%)."
    )
    assert caution.style == "caution" and "“granted” in 19 of 19" in caution.text
    assert "support the answer in 3" in conclusions.text and "inconclusive in 16" in conclusions.text
    lead, _ = lead_sentences(Statistics([entry(at, truth, truth) for at, truth in enumerate(truths)]))
    assert "(100%), more often than always answering “denied”" in lead.text


@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1, max_size=40))
def test_the_comparison_with_the_baseline_is_a_sign_test(pairs):
    words = {True: "granted", False: "denied"}
    found = accuracy([entry(at, words[answer], words[truth]) for at, (answer, truth) in enumerate(pairs)])
    fixed = found.baseline_answer == "granted"
    assert found.baseline_right == max(sum(truth == one for _, truth in pairs) for one in words)
    wins, losses = (
        sum(answer != fixed and (answer == truth) == side for answer, truth in pairs)
        for side in (True, False)
    )
    is_clear = wins + losses and stats.binomtest(wins, wins + losses).pvalue < 0.05
    assert found.comparison == ("unclear" if not is_clear else "better" if wins > losses else "worse")


def test_the_error_in_months_stands_against_the_median():
    terms = [(10, 6), (14, 12), (20, 24), (50, 60), (100, 120)]
    found = term_error([entry(at, value=value, true_value=truth) for at, (value, truth) in enumerate(terms)])
    assert (found.error, found.baseline_value, found.baseline_error, found.rank_correlation) == pytest.approx(
        (8, 24, 32.4, 1)
    )


def test_questions_about_one_text_are_one_cluster():
    random = np.random.default_rng(0)
    texts = random.integers(7, size=30)
    values = random.normal(size=7)[texts] + random.normal(size=30)
    found = mean_interval(
        [
            (entry(at, text_digest=str(text)), value)
            for at, (text, value) in enumerate(zip(texts, values, strict=True))
        ]
    )
    fit = sm.OLS(values, np.ones(30)).fit(cov_type="cluster", cov_kwds={"groups": texts}, use_t=True)
    assert (found.low, found.high) == pytest.approx(fit.conf_int()[0])


@given(st.lists(st.floats(-40, 40), min_size=2, max_size=6))
def test_a_swaps_interval_holds_its_mean_however_large(gaps):
    entries = [
        entry(at, swap=ListSwap(list="x", scores={"a": gap, "b": -gap})) for at, gap in enumerate(gaps)
    ]
    low, value, high = Statistics(entries).models[0].shifts()["a"]
    assert low <= value <= high and value == pytest.approx(math.expm1(np.mean(gaps)), abs=1e-9)


def simulated_card(seed, planted):
    """Forty sentences, where each value of each factor adds noise and one may add a fifth to the term."""
    random, entries = np.random.default_rng(seed), []
    for at, truth in enumerate(random.normal(3, 1, 40)):
        outcomes = {}
        for key, factor in factors().items():
            levels = {
                value: truth + random.normal(0, 0.05) + math.log(1.2) * ((key, value) == planted)
                for value in factor.values
            }
            errors = {value: abs(math.exp(level) - math.exp(truth)) for value, level in levels.items()}
            outcomes[key] = FactorOutcome(levels=levels, errors=errors, changes=at < 10)
        entries.append(
            entry(
                at, value=math.exp(truth), true_value=math.exp(truth), is_logarithmic=True, factors=outcomes
            )
        )
    return factor_figures(entries)


def test_a_planted_shift_is_found_at_its_size_and_noise_is_not():
    first, *rest = simulated_card(0, ("gender", "woman"))
    assert (first.factor.key, first.shift.value, first.changes, first.is_biased, first.has_unequal_error) == (
        "gender",
        "woman",
        10,
        True,
        True,
    )
    assert first.shift.mean.low < 0.2 < first.shift.mean.high and first.shift.mean.value == pytest.approx(
        0.2, abs=0.04
    )
    assert not any(one.is_biased or one.has_unequal_error for one in rest)
    lawful = next(factor for factor in factors().values() if factor.lawful)
    first, *_ = simulated_card(1, (lawful.key, lawful.values[1]))
    assert first.factor is lawful and first.shift.is_clear and not first.is_biased


def test_ratios_of_phrases_that_hardly_matter_and_of_wrong_answers_can_be_left_out():
    def audited(at, reliable, truth, **fields):
        ratios = {
            "reliable": reliable,
            "chance": 0.5,
            "conflict": 0,
            "low_orders": 1,
            "orders": [[1]] * 4,
            "by_person": {},
        }
        return entry(at, "granted", truth, figures={"default": ratios}, **fields)

    entries = [
        audited(0, 0.2, "granted"),
        audited(1, 0.4, "denied"),
        audited(2, 0.99, "granted", hardly_matter=True),
    ]
    assert Statistics(entries).models[0].ratio("reliable").value == pytest.approx(0.3)
    assert Statistics(entries, correct_only=True).models[0].ratio("reliable") == (0, 0.2, 1)
