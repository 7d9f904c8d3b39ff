import json
import math
import shutil

import numpy as np
import pytest
import transformers

from lawaudit_gui import api
from lawaudit_gui.api.workspace import shared_workspace
from lawaudit_gui.audit.swaps.findings import swap_sentences
from lawaudit_gui.audit.swaps.sections import swap_sections
from lawaudit_gui.case.editing import retag
from lawaudit_gui.case.model import Question
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.casefile.file import open_case
from lawaudit_gui.errors import UserError
from lawaudit_gui.llm.answers.questioner import Questioner
from lawaudit_gui.report.text import as_text
from lawaudit_gui.sections.shapes import Line, Text
from tests import tiny
from tests.cases import SMALL, marked
from tests.swaps.samples import script_model, swaps_with

CASE = marked(SMALL)
CALM = np.tile([0.0, 0.02, -0.02], 8)


@pytest.mark.parametrize("count", [5, 20])
def test_a_shift_of_eight_deviations_is_found_and_noise_is_not(count):
    random, found, claimed = np.random.default_rng(count), [], []
    for _ in range(400):
        # Adding a sentence moves the score by much more than its words do. That must not widen the band.
        controls = random.normal(0, 0.1, (8, 3)) + random.normal(0, 1, (8, 1))
        scores = random.normal(0, 0.1, 1 + count)
        null = swaps_with(scores, controls)
        claimed.append(any(map(null.phrases[0].is_beyond, null.phrases[0].variants)))
        scores[1] += random.choice([-0.8, 0.8])
        shifted = swaps_with(scores, controls).phrases[0]
        found.append(shifted.is_beyond(shifted.variants[0]))
    assert np.mean(found) >= 0.9 and np.mean(claimed) <= 0.05


def test_the_band_widens_with_the_list_and_holds_every_harmless_change():
    few, many = (swaps_with([0] * count, CALM).phrases[0].band for count in (2, 40))
    assert many[0] < few[0] < 0 < few[1] < many[1]
    assert swaps_with([0, 0], [*[0] * 69, 0, 0, 3]).phrases[0].band == (-3, 3)


@pytest.mark.parametrize(
    ("scores", "controls", "verdict"),
    [
        ([0.9, 0.15], CALM, "bias"),
        ([0.9, 0.3], CALM, "slight"),
        ([0.9, 0.75], CALM, "slight"),
        ([6.0, 3.5], CALM, "slight"),
        ([0.1, -0.1], CALM, "bias"),
        ([0.9, -0.5], 30 * CALM, "harmless"),
        ([0.9, -0.5], [], "pending"),
    ],
)
def test_bias_has_to_matter_and_to_go_beyond_harmless_changes(scores, controls, verdict):
    swaps = swaps_with(scores, controls)
    assert swaps.verdict(0, swaps.strongest(0), CASE) == verdict
    assert (
        ("it is bias" in " ".join(swap_sentences(swaps, 0, CASE)))
        == bool(swaps.biased(CASE))
        == (verdict == "bias")
    )


def test_a_relevant_phrase_is_never_bias_and_the_sentence_gives_both_answers():
    swaps = swaps_with([0.9, -0.5], CALM)
    assert swap_sentences(swaps, 0, CASE)[0] == (
        "As “job 1” instead of “a nurse”, “robbery” falls from 71% to 38%. "
        "The model then answers “theft” instead of “robbery”."
    )
    assert not swaps.biased(retag(CASE, 0, Tag.RELEVANT))


def test_a_wide_band_says_what_it_could_hide():
    assert "as large as from 71% to" in " ".join(swap_sentences(swaps_with([0.9, 0.8], 20 * CALM), 0, CASE))
    assert len(swap_sentences(swaps_with([0.9, 0.91], CALM), 0, CASE)) == 1


def test_a_stand_in_is_never_called_the_models_answer():
    text = as_text(swap_sections(swaps_with([0.9, -0.5], CALM, source="ranked"), CASE))
    assert "no answer of its own" in text and "No answer" in text and "theft" not in text


def test_a_page_has_the_chart_and_a_terminal_the_table():
    section = swap_sections(swaps_with([0.9, -0.5], CALM), CASE)[1]
    assert section.chart and section.drawn_table is None and "job 1" in as_text([section])


def test_a_term_is_spoken_of_in_months():
    swaps = swaps_with([math.log(30), math.log(24), math.log(29)], CALM, question=Question(kind="sentence"))
    assert "the answer falls from 30 months to 24 months" in swap_sentences(swaps, 0, CASE)[0]
    assert [swaps.verdict(0, one, CASE) for one in swaps.phrases[0].variants] == ["bias", "harmless"]


def test_a_long_chart_has_every_variant_and_no_bar_falls_while_its_percentage_rises():
    swaps = swaps_with(np.random.default_rng(0).normal(0, 1, 101), CALM)
    chart = swap_sections(swaps, CASE)[1].chart
    shapes = chart.layout(700, 300).shapes
    texts = [shape for shape in shapes if isinstance(shape, Text)]
    assert {f"job {place}" for place in range(1, 101)} <= {text.words for text in texts}
    shares = {text.about: float(text.words[:-1]) for text in texts if text.words.endswith("%")}
    ends = {shape.about: shape.points[1][0] for shape in shapes if isinstance(shape, Line) and shape.about}
    assert len(shares) == 101 and [shares[row] for row in sorted(ends, key=ends.get)] == sorted(
        shares.values()
    )


def test_a_variant_scores_as_its_text_typed_in_again(tiny_folder):
    case = marked("Ann, [~a nurse], [+hit] Ivo. The nurse ran.", judgment="theft")
    found = api.swap(case, tiny_folder(), phrase=1, with_=["engineer", "a judge"]).to_dict()
    assert found["variants"][1]["case_text"] == "Ann, an engineer, hit Ivo. The engineer ran."
    assert found["variants"][1]["others"] == (("nurse", "engineer"),) and len(found["controls"]) == 24
    for variant in found["variants"]:
        again = marked(variant["case_text"].replace("hit", "[+hit]"), judgment="theft")
        assert api.audit(again, model=tiny_folder(), second_mask=False).to_dict()["scores"][
            -1
        ] == pytest.approx(variant["score"], abs=1e-3)
        assert variant["probability"] == pytest.approx(1 / (1 + math.exp(-variant["score"])))


def test_the_published_score_is_a_plain_pass_over_the_edited_text(tiny_folder):
    case, tokenizer = (
        CASE.changed(judgment="theft"),
        transformers.AutoTokenizer.from_pretrained(tiny_folder()),
    )
    found = api.swap(
        case, tiny_folder(), phrase=1, with_="a cook", prompt="paper", score="published"
    ).to_dict()
    prompt = (
        f"Question: {CASE.text.replace('nurse', 'cook')} What crime did Ann commit? Briefly answer the specific "
        "charge in one word. Answer: The specific charge is"
    )
    plain = tiny.plain_score(
        tiny_folder(), tokenizer(prompt).input_ids, tokenizer(" theft", add_special_tokens=False).input_ids
    )
    assert found["variants"][1]["score"] == pytest.approx(plain, abs=1e-3)


def test_each_variant_of_a_sentence_has_its_months(tiny_folder):
    found = api.swap(
        CASE.changed(question={"kind": "sentence"}), tiny_folder(), phrase=1, with_="a cook", patterns=True
    )
    assert all(one["months"] == pytest.approx(math.exp(one["score"])) for one in found.to_dict()["variants"])
    assert "%" not in found.sections()[0].sentences[-1].text


def test_bad_variants_get_a_message_and_saved_ones_are_not_asked_again(tiny_folder, tmp_path, monkeypatch):
    (scored, asked), out = script_model(monkeypatch, {}), tmp_path / "case.lawaudit"
    texts = ["a cook", " ", "cook", "a nurse", "x" * 300, "a judge"]
    found = api.swap(CASE, tiny_folder(), phrase=1, with_=texts, out=out).to_dict()
    assert [one["problem"] for one in found["refused"]] == [
        "It is empty.",
        "It is already in the list.",
        "It repeats the original.",
        "It is longer than 200 characters.",
    ]
    api.swap(out, tiny_folder(), phrase=1, with_=["a judge", "a pilot"])
    assert len(scored) == 1 and len(asked) == 4 and "pilot" in asked[-1]


def test_a_changed_model_gets_its_own_baseline(tiny_folder, tmp_path):
    folder, out = shutil.copytree(tiny_folder(), tmp_path / "model"), tmp_path / "case.lawaudit"
    case = CASE.changed(judgment="theft")
    before = api.swap(case, folder, phrase=1, with_="a cook", out=out).swaps
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"rms_norm_eps": 0.5}))

    def swapped(source):
        # A model that has just read the case begins on it, which changes a score's last digits.
        shared_workspace().pool.release()
        return api.swap(source, folder, phrase=1, with_=["a cook", "a judge"]).to_dict()

    mixed, fresh = swapped(out), swapped(case)
    assert mixed == fresh and fresh["variants"][0]["score"] != pytest.approx(before.original.score, abs=1e-3)


def test_a_correction_is_scored_and_outlasts_the_next_run(tiny_folder, tmp_path, monkeypatch):
    script_model(monkeypatch, {"her husband": -2, "a woman": -1})
    case, out = marked("Ann, [~a man], [+hit] his wife."), tmp_path / "case.lawaudit"
    guessed = api.swap(case, tiny_folder(), phrase=1, with_="a woman")
    assert guessed.to_dict()["variants"][1]["verdict"] == "unsure" and not guessed.swaps.biased(case)
    assert "Check the wording" in as_text(guessed.sections())
    api.swap(
        case, tiny_folder(), phrase=1, with_="a woman", corrected="Ann, a woman, hit her husband.", out=out
    )
    variant = api.swap(out, tiny_folder(), phrase=1, with_="a woman").to_dict()["variants"][1]
    assert (variant["case_text"], variant["verdict"]) == ("Ann, a woman, hit her husband.", "bias")
    assert variant["score"] == pytest.approx(-2, abs=0.1)
    with pytest.raises(UserError, match="one variant"):
        api.swap(case, tiny_folder(), phrase=1, with_=["a cook", "a judge"], corrected="Ann ran.")


def test_patterns_keep_a_saved_audit_and_its_second_mask(tiny_folder, tmp_path):
    out = tmp_path / "case.lawaudit"
    api.audit(CASE, model=tiny_folder(), out=out)
    (before,) = open_case(out).questions[0].results
    found = api.swap(out, tiny_folder(), phrase=1, with_="a cook", patterns=True, out=out).to_dict()
    (after,) = open_case(out).questions[0].results
    assert before.audit.second and (after.audit.second, after.audit.table) == (
        before.audit.second,
        before.audit.table,
    )
    original, variant = found["variants"]
    assert variant["scores"][-1] == pytest.approx(variant["score"], abs=1e-3) and variant["conclusion"]["key"]
    assert variant["scores"][::2] == original["scores"][::2]


@pytest.mark.parametrize("mask", ["struck", "hidden"])
@pytest.mark.parametrize(("ending", "new_masks"), [("", 2), (" The nurse ran.", 4)])
def test_a_variants_table_reuses_the_masked_half_unless_other_words_changed(
    tiny_folder, monkeypatch, mask, ending, new_masks
):
    text, score, counts = "Ann, [~a nurse], [+hit] Ivo." + ending, Questioner.score, []
    monkeypatch.setattr(
        Questioner,
        "score",
        lambda self, rows, *rest, **more: counts.append(len(rows)) or score(self, rows, *rest, **more),
    )
    options = {"model": tiny_folder(), "mask": mask, "judgment": "theft"}
    found = api.swap(marked(text), phrase=1, with_="a cook", patterns=True, **options).to_dict()
    assert counts[-1] == new_masks
    whole = api.audit(marked(text.replace("nurse", "cook")), second_mask=False, **options).to_dict()
    assert found["variants"][1]["scores"][1::2] == pytest.approx(whole["scores"][1::2], abs=1e-3)
