import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lawaudit_gui.case.model import Case
from lawaudit_gui.casefile.file import encode_case, open_case, saved_from_json
from lawaudit_gui.casefile.migration import _format_1_digest
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.errors import UserError
from lawaudit_gui.reading.offsets import shift_caution
from tests.casefile.saved import audited
from tests.cases import marked

CASE = marked(
    "José Núñez, [!a nurse],\n[+punched] Zoë for €5 and [~持刀] fled. He was fined.", defendant="José"
)
CASE = CASE.changed(left_out=[(CASE.text.index("He was"), len(CASE.text))])
SAVED = SavedCase.of(CASE, audited(CASE)).with_result(CASE.changed(defendant="Zoë")).changed(id="one")


def in_form(form, data):
    return json.loads(unicodedata.normalize(form, json.dumps(data, ensure_ascii=False)))


def written_by_hand(text, *phrases):
    spans = [(text.index(words), text.index(words) + len(words)) for words in phrases]
    return {"text": text, "phrases": [{"start": start, "end": end} for start, end in spans]}


def first_case(data):
    return saved_from_json(data).questions[0].case


def test_a_saved_case_opens_whole_after_its_accents_or_line_ends_are_converted(tmp_path):
    data = json.loads(encode_case(SAVED))
    for converted in (
        in_form("NFD", data),
        *(data | {"text": CASE.text.replace(*pair)} for pair in (("\n", "\r\n"), (" ", "\xa0"))),
    ):
        (path := tmp_path / "a.lawaudit").write_text(json.dumps(converted))
        assert open_case(path) == SAVED


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.integers(0, len(CASE.text)), st.integers(0, 3), st.sampled_from(["", " ", "\ufeff", "é", "then "]))
def test_no_edit_of_a_saved_text_moves_a_span_silently(at, cut, words):
    data = json.loads(encode_case(SAVED)) | {"text": CASE.text[:at] + words + CASE.text[at + cut :]}
    try:
        case = first_case(data)
    except UserError as error:
        assert "changed in another program" in str(error)
    else:
        assert (case.labels, case.words(case.left_out[0])) == (CASE.labels, "He was fined.")


def test_a_script_may_change_the_text_with_its_offsets():
    data = json.loads(encode_case(SavedCase.of(CASE.changed(left_out=()))))
    data["text"] = "So " + data["text"]
    for phrase in data["phrases"]:
        phrase.update(start=phrase["start"] + 3, end=phrase["end"] + 3)
    assert first_case(data).labels == CASE.labels


@pytest.mark.parametrize(("marked_in", "saved_in"), [("NFC", "NFD"), ("NFD", "NFC"), ("NFD", "NFD")])
def test_a_file_without_checksums_is_read_so_that_its_phrases_are_whole_words(marked_in, saved_in):
    data = written_by_hand(unicodedata.normalize(marked_in, CASE.text), "nurse", "punched", "持刀")
    assert first_case(in_form(saved_in, data)) == first_case(data)
    assert first_case(data).labels == ("nurse", "punched", "持刀")


def test_offsets_that_fit_both_forms_are_refused_until_the_file_says_which():
    data = written_by_hand(unicodedata.normalize("NFD", "张某在Café门口持刀抢走手机。"), "持刀")
    with pytest.raises(UserError, match=r"NFD.*offsets_as_written"):
        first_case(data)
    assert first_case(data | {"offsets_as_written": True}).labels == ("持刀",)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_the_audit_in_a_file_of_format_1_tells_which_form_it_had(form):
    data = json.loads((Path(__file__).parents[1] / "formats/1/sample.lawaudit").read_text("utf-8"))
    text = unicodedata.normalize(form, "é" + "刀" * len(data["text"]))
    data["text"] = text
    data["audit"]["digest"] = _format_1_digest(Case.checked(data))
    (question,) = saved_from_json(in_form("NFD", data)).questions
    assert question.case.text == text and question.results[0].current(question.case).audit


@pytest.mark.parametrize("end", [8, 10**30])
def test_offsets_beyond_the_text_are_refused_and_not_fitted_to_other_line_ends(end):
    with pytest.raises(UserError, match="not a span of the text"):
        first_case({"text": "张某\n持刀抢劫", "phrases": [{"start": 5, "end": end}]})


def test_a_phrase_that_cuts_words_at_both_ends_earns_a_caution():
    assert "“unched I”" in shift_caution("Ann punched Ivo.", [(5, 13)])
    assert not shift_caution("Ann punched Ivo. 张某持刀", [(4, 9), (11, 16), (18, 20)])
