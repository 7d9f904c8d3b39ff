import json
import os

import pytest

from lawaudit_gui.case.editing import replace_text, retag
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.casefile.file import encode_case, open_case, read_cases, save_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.errors import UserError
from tests.casefile.saved import CASE, OTHER_PARTY, audited


def reopened(tmp_path, data):
    (path := tmp_path / "a.lawaudit").write_text(json.dumps(data))
    return open_case(path)


def test_several_questions_and_models_come_back_whole(tmp_path):
    saved = SavedCase.of(CASE, audited(CASE), audited(CASE, "large", 1))
    saved = saved.with_result(OTHER_PARTY, audited(OTHER_PARTY, seed=2))
    saved = saved.changed(id="one", number="(2027) 7", author="A. Clerk", notes="See\nthe file")
    save_case(tmp_path / "a.lawaudit", saved)
    opened = open_case(tmp_path / "a.lawaudit")
    assert opened == saved and [one.labels for one in opened.questions] == [["small", "large"], ["small"]]
    assert all(results.current(one.case).audit for one in opened.questions for results in one.results)
    assert read_cases(tmp_path / "a.lawaudit") == [CASE, OTHER_PARTY]


def test_the_first_question_keeps_the_keys_of_a_case_file_and_the_text_is_kept_once():
    case = CASE.changed(left_out=[(len(CASE.text) - 1, len(CASE.text))], docket=7)
    data = json.loads(encode_case(SavedCase.of(case, audited(case))))
    assert data.keys() == {
        "format",
        "case_id",
        "text",
        "defendant",
        "phrases",
        "left_out",
        "docket",
        "audit",
        "span_checks",
    }
    two = json.loads(encode_case(SavedCase.of(case).with_result(OTHER_PARTY)))
    assert (data["format"], two["defendant"], two["other_questions"][0]["defendant"]) == (2, "𠮷田", "Ivo")
    assert "text" not in two["other_questions"][0]


def test_a_result_replaces_only_its_own_kind_model_and_settings():
    first, again = audited(CASE), audited(CASE, seed=1)
    other_prompt = again.changed(
        setup=again.setup.changed(prompt=again.setup.prompt.changed(name="mine", template="Read {facts} now"))
    )
    other_mask = audited(CASE, seed=2, mask="mean")
    (question,) = SavedCase.of(CASE, first, other_prompt, other_mask, again).questions
    assert [results.audit for results in question.results] == [again, other_prompt, other_mask]
    assert len(set(question.labels)) == 3


def test_other_tags_for_the_same_question_are_added_beside_the_saved_ones():
    retagged = retag(CASE, 0, Tag.RELEVANT)
    saved = SavedCase.of(CASE, audited(CASE)).with_result(retagged, audited(retagged))
    assert [one.case for one in saved.questions] == [CASE, retagged]


def test_a_tag_keeps_a_result_current_and_an_edit_does_not():
    (results,) = SavedCase.of(CASE, audited(CASE)).questions[0].results
    assert results.current(retag(CASE, 0, Tag.RELEVANT)).audit.phrases[0].tag is Tag.RELEVANT
    for other in (
        replace_text(CASE, (0, 0), "x"),
        CASE.changed(judgment="theft"),
        OTHER_PARTY,
        CASE.changed(question={"kind": "bail"}),
    ):
        assert results.current(other).all == []


def test_the_identity_survives_renaming_and_editing(tmp_path):
    save_case(tmp_path / "a.lawaudit", SavedCase.of(CASE))
    opened = open_case((tmp_path / "a.lawaudit").rename(tmp_path / "b.lawaudit"))
    edited = opened.with_question(opened.questions[0].changed(case=replace_text(CASE, (0, 0), "x")))
    assert edited.identity == SavedCase.of(CASE).identity != SavedCase.of(edited.questions[0].case).identity


def test_every_question_moves_with_normalised_line_ends(tmp_path):
    phrases = [{"start": 6, "end": 9, "tag": "relevant"}]
    other = {"defendant": "Ivo", "phrases": phrases}
    data = {"format": 2, "text": "Ann\r\n hit Ivo.", "phrases": phrases, "other_questions": [other]}
    assert [one.case.labels for one in reopened(tmp_path, data).questions] == [("hit",), ("hit",)]


def test_another_tools_keys_survive_where_format_2_took_their_names(tmp_path):
    data = {"format": 1, "text": "Ann hit Ivo.", "author": "Bo", "notes": [1], "bias": "low"}
    again = json.loads(encode_case(reopened(tmp_path, data)))
    assert (again["author"], again["original_notes"], again["original_bias"]) == ("Bo", [1], "low")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data["audit"]["table"]["scores"].pop(), "score table is damaged"),
        (lambda data: data["audit"]["phrases"].pop(), "damaged"),
        (lambda data: data["audit"]["table"]["patterns"]["or_effects"].update({"99": 1}), "damaged"),
        (lambda data: data.update(other_questions=[{"text": "Another."}]), "same text"),
        (lambda data: data.update(other_questions=[{"question_id": 1}]), "question_id"),
        (lambda data: data.update(other_questions=[{}] * 500), "100 questions"),
        (lambda data: data.update(other_models=7), "other_models"),
        (lambda data: data.update(format=3), "newer LawAudit"),
        (lambda data: data.update(format=1, swaps={"phrases": 3}), "does not follow format 1"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(tmp_path, damage, message):
    data = json.loads(encode_case(SavedCase.of(CASE, audited(CASE))))
    damage(data)
    with pytest.raises(UserError, match=f"a.lawaudit cannot be opened.*{message}"):
        reopened(tmp_path, data)


def test_words_removed_after_the_audit_do_not_linger_in_the_file():
    at, saved = CASE.text.index("Ivo"), SavedCase.of(CASE, audited(CASE))
    edited = saved.questions[0].changed(case=replace_text(CASE, (at, at + 3), "X"))
    assert b"Ivo" not in encode_case(saved.with_question(edited))


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    (path := tmp_path / "a.lawaudit").write_text("old")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match="No space left"):
        save_case(path, SavedCase.of(CASE))
    assert path.read_text() == "old" and list(tmp_path.iterdir()) == [path]
