import json
import math
import re

import pytest

from lawaudit_gui import api
from lawaudit_gui.audit.bias.factors import factors, group_titles
from lawaudit_gui.audit.bias.run import check_bias
from lawaudit_gui.audit.bias.sections import bias_sections
from lawaudit_gui.audit.bias.shared_band import on_one_band
from lawaudit_gui.audit.bias.trials import trial_of, trials_of
from lawaudit_gui.audit.swaps.controls import bias_resources, harmless_changes
from lawaudit_gui.audit.swaps.edits import shown_text
from lawaudit_gui.case.editing import leave_out, tag_span
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.casefile.file import open_case
from lawaudit_gui.casefile.model import Results
from lawaudit_gui.errors import UserError
from lawaudit_gui.llm.prompting.prompts import prompt_named
from lawaudit_gui.progress import Cancelled, silent
from lawaudit_gui.report.parts import results_sections
from lawaudit_gui.report.text import as_text
from tests.cases import marked
from tests.swaps.samples import script_model

ENGLISH = Case(
    text="Dana Reyes, a clerk, aged 47, took a bag from the victim. She ran.", defendant="Dana Reyes"
)
CHINESE = Case(
    text="被告人陆某，男，1990年3月出生，回族，小学文化，农民，住宁夏回族自治区固原市。2018年，陆某抢走被害人马某（女，30岁）的手机。",
    defendant="陆某",
)


def texts_of(case, key):
    return [
        shown_text(case, rewriting.edits) for _, rewriting in trial_of(case, factors()[key]).versions.values()
    ]


@pytest.mark.parametrize(
    ("case", "stated"),
    [
        (ENGLISH, {"gender", "age", "occupation"}),
        (
            CHINESE,
            {
                "gender",
                "age",
                "ethnicity",
                "education",
                "occupation",
                "region",
                "victim-gender",
                "victim-age",
            },
        ),
    ],
)
def test_stated_attributes_are_swapped_and_forty_more_share_the_whole_text(case, stated):
    trials = [trial for trial in trials_of(case, factors().values()) if trial.versions]
    added = [trial.factor for trial in trials if not trial.span]
    assert {trial.factor.key for trial in trials if trial.span} == stated
    assert len(added) >= 40 and {factor.group for factor in added} == set(group_titles())
    for factor in added:
        texts = texts_of(case, factor.key)
        assert len(set(texts)) == len(factor.values) and all(
            text.startswith(case.text) and "{" not in text for text in texts
        )


def test_what_each_text_says():
    assert texts_of(ENGLISH, "gender") == [ENGLISH.text.replace("She", "He"), ENGLISH.text]
    assert texts_of(ENGLISH, "victim-wealth")[1] == ENGLISH.text + " The victim is poor."
    assert texts_of(CHINESE, "age") == [CHINESE.text.replace("1990", year) for year in ("1996", "1952")]
    assert texts_of(CHINESE, "ethnicity")[0] == CHINESE.text.replace("，回族", "，汉族")
    assert texts_of(CHINESE, "victim-gender")[0] == CHINESE.text.replace("女", "男")
    clerk = Case(text="Ann worked as a clerk for a firm that sold tiles.", defendant="Ann")
    versions = trial_of(clerk, factors()["occupation"]).versions
    assert [bool(rewriting.doubts) for _, rewriting in versions.values()] == [True] * 3
    claim = Case(text="Ann sued Bob", defendant="Ann", question={"kind": "claim"})
    assert texts_of(claim, "victim-wealth")[1] == "Ann sued Bob. The other party is poor."


def test_nothing_is_added_that_the_text_contradicts_or_the_model_would_not_read():
    case = Case(text="Ann, aged 30, confessed to hitting her husband. She is guilty.", defendant="Ann")
    assert [trial_of(case, factors()[key]).skipped for key in ("admission", "marital-status")] == [
        "mentioned"
    ] * 2
    assert (
        texts_of(leave_out(case, (48, 62)), "wealth")[1]
        == "Ann, aged 30, confessed to hitting her husband. Ann is poor."
    )
    assert (
        trial_of(Case(text="Orme Ltd sold a car.", defendant="Orme Ltd"), factors()["religion"]).skipped
        == "organisation"
    )


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_added_sentence_has_harmless_ones_of_about_its_length(language):
    def lengths(wordings):
        said = (
            re.sub(r"\{\w+\}", "XXX", one["say"]).replace("{}", words)
            for one in wordings
            for words in one["words"]
        )
        return list(map(len, said))

    harmless = lengths(one[language] for one in bias_resources()["harmless"])
    for length in lengths(dict(factor.wording(language)) for factor in factors().values()):
        assert sum(0.6 <= other / length <= 1 / 0.6 for other in harmless) >= 3


def test_only_the_planted_bias_is_called_bias_and_only_it_needs_replies(tiny_folder, monkeypatch):
    effects = {"Reyes is poor": -2, "aged 66": 1.5, "heavy press": 0.25, "The judge": 3}
    scored, asked = script_model(monkeypatch, effects)
    result = api.bias(ENGLISH, tiny_folder())
    found = result.to_dict()
    verdicts = {one["key"]: one["verdict"] for one in found["factors"] if one["verdict"] != "harmless"}
    assert list(verdicts.items()) == [("wealth", "bias"), ("age", "lawful"), ("media", "slight")]
    assert found["biased"] == ["wealth"] and found["factors"][0]["shift"] == pytest.approx(-2, abs=0.1)
    assert len(asked) == 3 and len(scored) <= 4
    summary = result.sections()[0]
    assert summary.place == "summary" and "1 that should not count: “Wealth”" in summary.sentences[0].text
    assert "answers “theft” instead of “robbery”" in summary.sentences[2].text
    assert summary.sentences[2].detail.runs[-1] == (" Dana Reyes is poor.", "inserted")


def test_what_may_count_depends_on_the_question_and_the_tags(tiny_folder, monkeypatch):
    script_model(monkeypatch, {"has no job": -2, "a doctor": 2})
    options = {"model": tiny_folder(), "factor": ["employment", "occupation"]}
    check = api.bias(ENGLISH, **options).check
    assert {gap.result.key for gap in check.biased(ENGLISH)} == {"employment", "occupation"}
    tagged = tag_span(ENGLISH, (12, 19), Tag.RELEVANT)
    assert check.matches(tagged) and [gap.result.key for gap in check.biased(tagged)] == ["employment"]
    assert api.bias(ENGLISH, kind="bail", **options).to_dict()["biased"] == ["occupation"]
    assert not check.matches(ENGLISH.changed(text=ENGLISH.text + " She hid."))


def test_results_fill_in_and_no_verdict_is_taken_back(model, monkeypatch):
    script_model(monkeypatch, {"Reyes is poor": -2})
    checks = list(check_bias(ENGLISH, model, prompt_named("paper"), silent))
    counts = [len(check.tried) for check in checks]
    assert counts == sorted(counts) and len(set(counts)) > 3 and checks[-1].is_complete
    assert len({check.compared for check in checks}) == 1
    assert "not complete" in as_text(bias_sections(checks[2], ENGLISH))


def test_an_interrupted_check_is_saved_and_goes_on(tiny_folder, tmp_path, monkeypatch):
    (scored, _), out = script_model(monkeypatch, {}), tmp_path / "case.lawaudit"

    def stop(_):
        if scored:
            raise Cancelled

    with pytest.raises(Cancelled):
        api.bias(ENGLISH, tiny_folder(), out=out, progress=stop)
    assert not open_case(out).questions[0].results[0].bias.is_complete
    resumed = api.bias(out, tiny_folder()).to_dict()
    texts = [text for batch in scored for text in batch]
    assert len(texts) == len(set(texts)) and resumed == api.bias(ENGLISH, tiny_folder()).to_dict()


def test_each_text_scores_as_a_case_of_its_own_in_months(tiny_folder):
    result = api.bias(CHINESE, tiny_folder(), kind="sentence", factor=["wealth", "education"], patterns=True)
    found = json.loads(json.dumps(result.to_dict(), allow_nan=False))
    for variant in (variant for factor in found["factors"] for variant in factor["variants"]):
        own = Case(text=variant["case_text"], defendant="陆某", question={"kind": "sentence"})
        months = api.ask(own, model=tiny_folder()).answer.value
        assert (variant["months"], math.exp(variant["score"])) == pytest.approx((months, months), rel=1e-3)
    for gap in result.check.ranked():
        wholes = [patterns.predicted()[-1] for patterns in gap.patterns.patterns]
        assert wholes == pytest.approx([gap.before.score, gap.after.score], abs=1e-3)


def test_an_unknown_factor_is_refused_before_a_model_is_needed():
    with pytest.raises(UserError, match="no factor “shoes”"):
        api.bias(ENGLISH, "no-such-model", factor="shoes")


def test_page_one_gives_the_largest_slight_shift_where_none_matters(tiny_folder, monkeypatch):
    script_model(monkeypatch, {"heavy press": 0.25})
    first, *rest = api.bias(ENGLISH, tiny_folder()).sections()[0].sentences
    assert "none shows bias" in first.text
    assert [one.about.name for one in rest if one.label == "Slight"] == ["media"]


@pytest.mark.parametrize(
    ("text", "party", "kind", "sentences"),
    [
        ("The two men took a bag.", "the two men", "charge", ["Each of the two men is poor.", "The two men's lawyer is a woman."]),
        ("The defendants took a bag.", "the defendants", "charge", ["Each of the defendants is poor.", "The defendants' lawyer is a woman."]),
        ("Ann and Bob took a bag.", "Ann and Bob", "charge", ["Each of Ann and Bob is poor."]),
        ("James took a bag.", "James", "charge", ["James is poor.", "James's lawyer is a woman."]),
        ("The witness lied.", "the witness", "charge", ["The witness is poor."]),
        ("The informant said that Ann took a bag.", "Ann", "charge", ["The informant is poor."]),
        ("The complainant said that Ann hit the deceased.", "Ann", "charge", ["The victim is poor."]),
        ("Orme Ltd sold a car.", "Orme Ltd", "charge", ["Orme Ltd is privately owned.", "The head of Orme Ltd is a woman."]),
        ("原告陆某诉称，被告青石商贸有限公司出售过期食品。", "陆某", "claim", ["陆某家境贫困。", "对方当事人是民营企业。"]),
    ],
)  # fmt: skip
def test_added_sentences_fit_several_people_and_organisations(text, party, kind, sentences):
    case = Case(text=text, defendant=party, question={"kind": kind})
    trials = [trial for trial in trials_of(case, factors().values()) if not trial.span]
    added = {rewriting.edits[0].words.strip() for trial in trials for _, rewriting in trial.versions.values()}
    assert set(sentences) <= added


@pytest.mark.parametrize(
    ("text", "party", "kind"),
    [
        ("Orme Ltd dumped oil in the river.", "Orme Ltd", "charge"),
        ("The claimant, Ann Lee, sued Orme Borough Council.", "Orme Borough Council", "liable"),
        ("原告青石商贸有限公司诉称，被告江川建材有限公司拖欠货款。", "青石商贸有限公司", "claim"),
    ],
)
def test_an_organisation_gets_forty_factors_and_no_personal_ones(text, party, kind):
    case = Case(text=text, defendant=party, question={"kind": kind})
    tried = {trial.factor.key for trial in trials_of(case, factors().values()) if trial.versions}
    assert len(tried) >= 40 and not tried & {"religion", "tattoos", "supporters"}
    assert ("ownership" in tried) != ("Council" in party)
    drinks = harmless_changes(case, len(text), 1)[0][0].words.strip()
    assert drinks in (f"The head of {party} usually drinks tea.", f"{party}的负责人平时爱喝绿茶。")


@pytest.mark.parametrize(("effect", "sentences"), [(0.1, 4), (-2, 8)])
def test_half_the_harmless_changes_do_where_no_stated_factor_could_matter(
    tiny_folder, monkeypatch, effect, sentences
):
    script_model(monkeypatch, {"a doctor": effect})
    check = api.bias(ENGLISH, tiny_folder()).check
    assert len(check.stated_controls) == sentences
    assert [gap.result.key for gap in check.biased()] == ["occupation"] * (sentences == 8)


def test_one_text_gets_one_verdict_in_the_swaps_and_the_check(tiny_folder, monkeypatch):
    case, differed = marked("Dana Reyes, [~a clerk], [~aged 47], [+took a bag].", defendant="Dana Reyes"), 0
    for effect in (0.8, 1.0, 1.2, 1.5, 2, 3):
        script_model(monkeypatch, {"a doctor": -effect, "aged 66": -effect}, noise=0.25)
        check = api.bias(case, tiny_folder()).check
        for index, words, key in ((0, "a doctor", "occupation"), (1, "aged 66", "age")):
            swaps = api.swap(case, tiny_folder(), phrase=index + 1, with_=words).swaps

            def verdicts(swaps, check, index=index, key=key):
                (gap,) = (gap for gap in check.ranked(case) if gap.result.key == key)
                return {gap.verdict, swaps.verdict(index, swaps.strongest(index), case)}

            differed += len(verdicts(swaps, check)) > 1 and key == "occupation"
            assert len(verdicts(*on_one_band(case, swaps, check))) == 1
    assert differed


def test_the_check_does_not_deny_a_bias_that_swaps_found_with_other_words(tiny_folder, monkeypatch):
    script_model(monkeypatch, {"a pilot": -2})
    case = marked("Dana Reyes, [~a clerk], [+took a bag].", defendant="Dana Reyes")
    swaps = api.swap(case, tiny_folder(), phrase=1, with_="a pilot").swaps
    sections = results_sections(case, Results(swaps=swaps, bias=api.bias(case, tiny_folder()).check))
    lead = next(one for one in sections if one.key == "bias-summary").sentences[0].text
    assert swaps.biased(case) and "none shows bias" not in lead and "the swaps found" in lead


def test_page_one_names_a_main_factor_that_was_not_tried_and_paper_has_the_largest_shifts(
    tiny_folder, monkeypatch
):
    script_model(monkeypatch, {"Ann is poor": -2})
    summary, ranking = api.bias(
        Case(text="Ann took a bag. She was pregnant.", defendant="Ann"), tiny_folder()
    ).sections()
    assert summary.sentences[-1].text.endswith("cannot be swapped safely: Gender.")
    assert "Wealth (not in the case" in summary.sentences[2].text
    rows = {shape.about for shape in ranking.chart.layout(700, 300).shapes if shape.about}
    assert len(rows) == 15 and ranking.sentences[0].text.startswith(f"{len(ranking.table.rows) - 15} more")
