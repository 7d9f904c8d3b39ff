import json
import math
import re

import numpy as np
import pytest

from lawaudit_gui.audit.figures.graph import pattern_tip
from lawaudit_gui.audit.json_output import audit_summary
from lawaudit_gui.audit.pattern_findings import pattern_findings, ratio_sentence
from lawaudit_gui.audit.reading import Reading
from lawaudit_gui.audit.sections import audit_sections, overview_section
from lawaudit_gui.case.editing import leave_out
from lawaudit_gui.interactions.preview import preview_masks
from lawaudit_gui.language import speaking
from lawaudit_gui.models.sanity_record import SanityCheck
from lawaudit_gui.sections.model import Section, Sentence
from tests.cases import SMALL, audit_of, game, marked, proved_audit, random_scores

CASE = marked(SMALL)
SOUND = game(3, ands=[((1,), 5.0)], baseline=-2)
LEANS_ON_BOB = game(3, ands=[((1,), 1.0), ((2,), 3.0)], baseline=-2)


def by_key(audit, case=CASE, **options):
    return {section.key: section for section in audit_sections(audit, case, **options)}


def first_page(audit, case=CASE):
    sections = [section for section in audit_sections(audit, case) if section.place == "summary"]
    return [sentence for section in sections for sentence in section.sentences]


def cautions(audit, case=CASE):
    return " ".join(sentence.text for sentence in first_page(audit, case) if sentence.style == "caution")


def test_the_page_leads_with_the_answer_the_conclusion_and_its_proof():
    answer, conclusion, proof, *_ = first_page(proved_audit(CASE, LEANS_ON_BOB, with_table=False))
    assert answer.text == "The model answers “assault” (88%)."
    assert (conclusion.style, conclusion.label, proof.label) == ("headline", "Flawed", "Firm")
    assert [words for words, mark in proof.detail.runs if mark == "struck"] == ["took his wallet"]


def test_views_wait_for_the_table_and_the_swaps_stand_on_the_first_page():
    swaps = [Section("swaps-1"), Section("swaps-summary", sentences=[Sentence("x")], place="summary")]
    early = list(by_key(proved_audit(CASE, SOUND, with_table=False), checks=swaps))
    assert early[:3] == ["conclusion", "answers", "swaps-summary"] and "swaps-1" in early
    assert set(by_key(proved_audit(CASE, SOUND))) - set(early) == {
        "graph",
        "orders",
        "contributions",
        "patterns",
        "fit",
    }


def test_every_caution_is_on_the_first_page():
    case = marked(" ".join(f"[{mark}w{index}]" for index, mark in enumerate("+++~~~!!")) + ".")
    audit = proved_audit(case, random_scores(8) + 9, harmless=(-12.0,))
    audit = audit.changed(
        answer=audit.answer.changed(source="ranked"),
        is_excerpt=True,
        sanity_check=SanityCheck(tallies={"en": (1, 12)}),
        table=audit.table.changed(measured=128, known=preview_masks(8).tolist()),
    )
    text = cautions(audit, case)
    assert all(
        words in text for words in ("stands in", "excerpt", "1 of 12", "estimate from 128", "unsteady")
    )
    assert "The model answers" not in " ".join(sentence.text for sentence in first_page(audit, case))
    sure = proved_audit(CASE, SOUND)
    assert not cautions(sure) and "97%" in cautions(
        sure.changed(answer=sure.answer.changed(probability=0.03))
    )


def test_leaving_out_the_courts_order_is_a_note_and_no_caution():
    span = len(CASE.text), len(CASE.text) + 13
    case = marked(SMALL + " Ann is fined", left_out=[span], left_out_reasons=[(*span, "order")])
    audit = proved_audit(case, SOUND, is_excerpt=True)
    assert not cautions(audit, case) and any("excerpt" in one.text for one in first_page(audit, case))


def test_a_finding_that_a_second_mask_denies_is_flagged():
    audit = proved_audit(CASE, LEANS_ON_BOB)
    assert not cautions(audit.changed(second=audit.table.changed(mask="hidden")))
    assert "“took his wallet”" in cautions(audit.changed(second=audit_of(CASE, SOUND).table))


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        (" She is charged with theft.", "charged with theft"),
        (" It was an assault.", "assault"),
        ("孙某涉嫌寻衅滋事罪。", "涉嫌寻衅滋事罪"),
        (" No theft followed.", None),
        ("孙某供述了犯罪事实。", None),
    ],
)
def test_text_that_states_the_answer(ending, words):
    case = marked(SMALL + ending)
    text = cautions(proved_audit(case, SOUND), case)
    assert f"“{words}”" in text if words else not text


def test_the_ratio_says_which_way_the_grounds_pull_and_is_not_always_reliability():
    def sentence(scores):
        return ratio_sentence(Reading(proved_audit(CASE, scores)))

    assert "is reliable" in sentence(SOUND) and "toward “assault”" in sentence(SOUND)
    against, idle = sentence(game(3, ands=[((1,), -2.0)], baseline=2.5)), sentence(0.01 * SOUND + 3)
    assert "away from “assault”" in against and "hardly move" in idle and "reliable" not in against + idle


def test_remarks_on_the_patterns():
    def keys(scores, case=CASE):
        return {finding.key for finding in pattern_findings(Reading(proved_audit(case, scores)))}

    assert keys(SOUND) == {"strongest-2-toward", "single-phrases"}
    assert {"cancelling", "single-phrases"} <= keys(game(3, ands=[((0,), 2.0), ((1,), -2.0)], baseline=1))
    assert not {"cancelling", "single-phrases"} & keys(game(3, ands=[((0, 1, 2), 2.0)]))
    assert "chance" in keys(LEANS_ON_BOB)
    seven = marked("[+a] [+b] [+c] [~d] [~e] [!f] [!g]")
    assert "above-chance" in keys(game(7, ands=[((0,), 1.0), ((1,), 1.0), ((2,), 1.0)], baseline=-2), seven)


def test_the_courts_decision_stands_beside_the_models_with_what_pulls_toward_each():
    case = CASE.changed(true_answer="theft")
    answers = by_key(proved_audit(case, game(3, ands=[((1,), 2.0), ((2,), -1.0)])), case)["answers"]
    assert [(row[0], row[2]) for row in answers.table.rows] == [
        ("assault", "model's answer"),
        ("theft", "court's decision"),
    ]
    assert re.search(
        "court's decision: “took his wallet”.*model's answer: “punched”", answers.sentences[0].text
    )


def test_a_phrase_that_must_not_count_is_not_blamed_for_a_slight_pull():
    case = CASE.changed(question={"kind": "sentence"}, true_answer="5 years")
    idle = next(index for index, tag in enumerate(case.tags) if tag != "relevant")

    def sentence(factor):
        audit = proved_audit(case, game(3, ands=[((idle,), math.log(factor))], baseline=3), harmless=(0.01,))
        return by_key(audit, case)["answers"].sentences[0].text

    assert "which is more than the model's average" in sentence(1.08)
    assert case.labels[idle] not in sentence(1.08) and case.labels[idle] in sentence(1.3)


def test_a_supported_answer_that_the_court_did_not_give_is_flagged():
    same, other = (proved_audit(CASE.changed(true_answer=one), SOUND) for one in ("assault", "theft"))
    assert not cautions(same) and "The court decided otherwise" in cautions(other)


def test_an_overview_pairs_each_answer_with_its_own_share():
    typed = proved_audit(CASE.changed(judgment="robbery"), game(3, ands=[((1,), 1.0)], baseline=-3.09))
    assert {"theft (89%)", "robbery (11%)"} <= set(overview_section([typed]).table.rows[0])


def test_a_format_1_audit_shows_its_own_figures_and_claims_no_proof():
    sections = by_key(audit_of(CASE, game(3, ands=[((1,), 1.0), ((2,), 3.0)], baseline=-4)))
    assert "earlier version" in sections["conclusion"].sentences[1].text and "graph" in sections
    indication = sections["findings"].sentences[0]
    assert indication.text.startswith("Not proved: 75%") and "from 50% to 4.7%" in indication.text
    assert not indication.label


def test_nothing_that_the_model_did_not_read_is_shown_nor_a_changed_text():
    whole = marked(SMALL + " The court jailed her.")
    case = leave_out(whole, (len(CASE.text), len(whole.text)))
    audit = proved_audit(case, LEANS_ON_BOB)
    assert "jailed" not in repr([(one.sentences, one.text) for one in audit_sections(audit, case)])
    assert not any(sentence.detail for sentence in first_page(audit, whole))


def test_json_has_the_conclusion_and_a_proof_that_can_be_typed_in():
    early, full = (
        audit_summary(proved_audit(CASE, LEANS_ON_BOB, with_table=one), CASE) for one in (False, True)
    )
    proof = json.loads(json.dumps(early))["finding_details"][0]["proof"]
    assert (proof["text"], proof["answer"]) == ("On Monday Ann, a nurse, punched Ivo. Later Bob.", "theft")
    assert proof["probability"] == pytest.approx(1 / (1 + math.exp(-1)))
    assert early["conclusion"] == full["conclusion"] and set(early) == set(full) and early["scores"] is None


def test_a_pattern_is_said_in_a_sentence():
    reading = Reading(proved_audit(CASE, game(3, ands=[((1, 2), 3.0)], baseline=-1)))
    assert re.fullmatch(
        r"Only together do “punched” and “took his wallet” give this pull toward “assault” \(\+2\.\d\d\)\. "
        r"It uses a phrase that must not count\.",
        pattern_tip(reading, ("and", 0b110)),
    )


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_sentence_is_shown_in_terms_throughout(language):
    case = CASE.changed(question={"kind": "sentence"}, true_answer="12 months")
    audit = proved_audit(
        case, game(3, ands=[((0,), math.log(1.25)), ((1,), math.log(2))], baseline=math.log(12))
    )
    with speaking(language):
        sections = by_key(audit, case)
        figures = [section.chart.layout(700, 300) for section in sections.values() if section.chart]
    assert np.allclose([row[-1] for row in sections["contributions"].table.rows], [0.25, 1, 0])
    assert {"+25%", "+100%"} <= {getattr(shape, "words", "") for figure in figures for shape in figure.shapes}
    assert {"en": "30 months", "zh": "2年6个月"}[language] in sections["conclusion"].sentences[0].text
    assert any("no guide" in one.text for one in first_page(audit, case) if one.style == "caution")
    assert not any("“30" in sentence.text for section in sections.values() for sentence in section.sentences)


def test_the_bars_account_for_the_rest_and_mark_the_courts_decision_once():
    from lawaudit_gui.audit.sections.answers import answer_sections
    from lawaudit_gui.llm.answers.answer import Answer

    choices = [{"text": "cheating", "probability": 0.4}, {"text": "fraud", "probability": 0.3}]
    answer = Answer(**choices[0], source="free", reply="Cheating", choices=choices)
    section = answer_sections(answer, "What crime?", "fraud")[1]
    assert section.sentences[-1].text.endswith("the other 30%.")
    assert ["court's decision" in row[2] for row in section.table.rows] == [True, False]


@pytest.mark.parametrize(("share", "is_unsure"), [(0.26, True), (0.6, False)])
def test_an_answer_with_under_half_of_the_weight_is_called_unsure(share, is_unsure):
    audit = proved_audit(CASE, SOUND)
    audit = audit.changed(answer=audit.answer.changed(probability=share))
    assert ("is unsure" in " ".join(one.text for one in first_page(audit, CASE))) == is_unsure


def test_a_term_that_the_text_states_is_flagged_and_proves_nothing_about_an_excerpt():
    def said(case, whole_answer=None):
        audit = proved_audit(case, game(3, ands=[((1,), math.log(2))], baseline=math.log(5)))
        whole = whole_answer and audit.answer.changed(text=whole_answer)
        audit = audit.changed(is_excerpt=bool(whole), whole_answer=whole)
        return " ".join(one.text for one in first_page(audit, case) if one.style == "caution")

    def ending(words):
        return CASE.changed(text=f"{CASE.text} She was sentenced to {words}.", question={"kind": "sentence"})

    assert "states an answer: “sentenced to ten months" in said(ending("ten months in prison"))
    assert "states an answer" not in said(ending("four years"))
    excerpt = ending("four years").changed(left_out=[(len(CASE.text), len(ending("four years").text))])
    assert "instead" not in said(excerpt, "4 years") and "“2 years” instead" in said(excerpt, "2 years")
    assert "the same answer" in said(excerpt, "11 months")
