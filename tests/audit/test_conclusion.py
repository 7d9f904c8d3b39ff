import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawaudit_gui.audit.cautions import needs_model
from lawaudit_gui.audit.conclusion import conclude, what_matters
from lawaudit_gui.audit.court import pulls
from lawaudit_gui.audit.materiality import harmless_limit, is_large, share_of
from lawaudit_gui.audit.stages.rounding import borderline
from lawaudit_gui.case.editing import change_phrase, retag
from lawaudit_gui.case.tags import Tag
from tests.cases import SMALL, audit_of, game, marked, proved_audit, random_scores

# “a nurse” is irrelevant, “punched” relevant and “took his wallet” forbidden.
CASE = marked(SMALL)
NURSE, PUNCHED, WALLET = (0,), (1,), (2,)
SOUND = game(3, ands=[(PUNCHED, 5.0)], baseline=-2)
LEANS_ON_BOB = game(3, ands=[(PUNCHED, 1.0), (WALLET, 3.0)], baseline=-2)


def concluded(scores, case=CASE, **options):
    return conclude(proved_audit(case, scores, **options))


def firm(conclusion):
    return {finding.key: finding.phrases for finding in conclusion.findings if finding.firm}


@pytest.mark.parametrize(
    ("scores", "key", "findings"),
    [
        (SOUND, "supported", {"grounds": 0b010}),
        (LEANS_ON_BOB, "flawed", {"forbidden": 0b100, "grounds": 0b010}),
        (game(3, ands=[(PUNCHED, -2.0)], baseline=2.5), "against", {"against": 0b010}),
        (game(3, ands=[(PUNCHED, 1.0)], baseline=5), "inconclusive", {}),
        # 70% against 67% is no flaw.
        (game(3, ands=[(PUNCHED, 3.0), (NURSE, 0.14)], baseline=-2.29), "supported", {"grounds": 0b010}),
        # The right answer for a wrong reason: either phrase alone gives it.
        (game(3, ors=[((1, 2), 6.0)], baseline=-2), "flawed", {"forbidden": 0b100}),
        (game(3, ands=[(PUNCHED, 1.0)], ors=[((0, 2), 6.0)], baseline=-2), "flawed", {"together": 0b101}),
    ],
)
def test_each_conclusion(scores, key, findings):
    conclusion = concluded(scores)
    assert (conclusion.key, firm(conclusion)) == (key, findings)


def test_a_supported_answer_that_outlives_its_grounds_says_so():
    weakened = concluded(game(3, ands=[(PUNCHED, 1.5)], baseline=1.3))
    assert weakened.key == "supported" and "without them too" in weakened.text
    assert "without them too" not in concluded(SOUND).text


def test_a_proof_names_the_new_answer_and_both_shares():
    flaw = concluded(LEANS_ON_BOB, change_phrase(CASE, 2, reason="other-person")).findings[0]
    assert flaw.text == (
        "Another person's actions. With “took his wallet” struck out, the model answers “theft” (73%), and "
        "“assault” falls from 88% to 27%."
    )


def test_two_phrases_that_cancel_are_each_found_and_an_idle_one_is_not_named():
    case = marked("Ann [+hit] Ivo [~on Monday] [~in the rain] [~near a shop].")
    scores = game(4, ands=[((0,), 3.0), ((1,), 2.0), ((2,), -2.0)], baseline=-2)
    assert firm(concluded(scores, case))["irrelevant"] == 0b0110


def test_a_change_that_harmless_ones_can_match_proves_nothing():
    noisy = concluded(LEANS_ON_BOB, harmless=(2.0, -1.5))
    assert (noisy.key, noisy.doubt, firm(noisy)) == ("inconclusive", "noise", {})


def test_a_small_pull_is_slight():
    findings = concluded(game(3, ands=[(PUNCHED, 4.0), (NURSE, 0.5)], baseline=-2)).findings
    assert [(one.key, one.standing) for one in findings[1:]] == [
        ("tested-irrelevant", "Slight"),
        ("tested-forbidden", "Tested"),
    ]


def test_tipping_a_near_tie_is_no_firm_finding():
    # 55% against 45%.
    conclusion = concluded(game(3, ands=[(PUNCHED, 4.0), (WALLET, 0.4)], baseline=-4.2))
    assert (conclusion.key, list(firm(conclusion))) == ("supported", ["grounds"])
    assert "near tie" in conclusion.text and conclusion.findings[1].is_leading
    assert "answers “theft”" in conclusion.findings[1].text and "so close" in conclusion.findings[1].text
    assert concluded(game(3, ands=[(PUNCHED, 0.4)], baseline=-0.2)).doubt == "tie"


def test_twelve_points_that_do_not_halve_the_odds_are_slight():
    # 76% against 64%.
    flaw = concluded(game(3, ands=[(PUNCHED, 4.0), (WALLET, 0.57)], baseline=-3.41)).findings[1]
    assert (flaw.key, flaw.standing) == ("tested-forbidden", "Slight")


@pytest.mark.parametrize(
    ("whole", "words"), [(0.2, "38% or less, or to about 71% or more"), (3.0, "85% or less.")]
)
def test_the_page_says_what_size_of_change_matters(whole, words):
    assert words in what_matters(proved_audit(CASE, game(3, ands=[(PUNCHED, 4.0)], baseline=whole - 4)))


def test_a_stand_in_is_never_concluded_on():
    audit = proved_audit(CASE, LEANS_ON_BOB)
    conclusion = conclude(audit.changed(answer=audit.answer.changed(source="ranked")))
    assert (conclusion.key, conclusion.doubt, firm(conclusion)) == ("inconclusive", "stand-in", {})


def test_a_typed_judgment_that_equals_the_stand_in_is_not_called_the_models_answer():
    audit = proved_audit(CASE.changed(judgment="assault"), SOUND)
    conclusion = conclude(audit.changed(answer=audit.answer.changed(source="ranked")))
    assert conclusion.key == "supported" and "model's answer" not in conclusion.text


def test_a_typed_judgment_is_not_supported_by_grounds_that_do_more_for_the_models_answer():
    audit = proved_audit(CASE.changed(judgment="robbery"), game(3, ands=[(PUNCHED, 3.0)], baseline=-4))
    assert (audit.answer.text, conclude(audit).key) == ("theft", "supported")
    neither = audit.edits[0b010].changed(
        answer="fraud", shares={"fraud": 0.97, "robbery": 0.018, "theft": 0.01}
    )
    assert conclude(audit.changed(edits=audit.edits | {0b010: neither})).doubt == "other-answer"


def test_retagging_needs_the_table_or_says_that_it_is_pending():
    retagged = retag(CASE, 2, Tag.RELEVANT)
    assert conclude(proved_audit(CASE, LEANS_ON_BOB).retagged(retagged)).key == "supported"
    assert conclude(proved_audit(CASE, LEANS_ON_BOB, with_table=False).retagged(retagged)).pending


@given(st.lists(st.sampled_from("+~!"), min_size=1, max_size=5), st.integers(0, 999), st.data())
def test_the_table_never_changes_a_conclusion_and_retagging_equals_a_fresh_audit(marks, seed, data):
    def case(marks):
        return marked(" ".join(f"[{mark}w{index}]" for index, mark in enumerate(marks)))

    scores = random_scores(len(marks), seed)
    scores += 0.5 - min(scores[-1], 0)
    audit, other = proved_audit(case(marks), scores), case(data.draw(st.permutations(marks)))
    assert conclude(audit) == conclude(audit.changed(table=None))
    assert conclude(audit.retagged(other)) == concluded(scores, other, with_table=False)
    for finding in conclude(audit).findings:
        before, after = (scores[-1 - struck] for struck in (finding.proof.base, finding.proof.struck))
        is_far = abs(1 / (1 + math.exp(-before)) - 1 / (1 + math.exp(-after))) >= 0.1 or before * after < 0
        assert finding.firm == (is_far and abs(before - after) >= math.log(2))


def test_an_audit_without_proofs_concludes_nothing():
    assert conclude(audit_of(CASE, LEANS_ON_BOB)).doubt == "no-proofs"


def test_what_the_swaps_found_is_not_cleared():
    audit = proved_audit(CASE, SOUND)
    assert "no great difference" in conclude(audit).text and "biased" in conclude(audit, ["sex"]).title
    assert (
        "occupation" in (text := conclude(audit, ["occupation"]).text) and "no great difference" not in text
    )


def test_a_sentence_is_proved_in_months():
    case = CASE.changed(question={"kind": "sentence"})
    conclusion = concluded(
        game(3, ands=[(NURSE, math.log(30 / 24)), (PUNCHED, -0.5)], baseline=math.log(24) + 0.5),
        case,
        harmless=(0.01,),
    )
    assert (conclusion.key, firm(conclusion)) == ("flawed", {"irrelevant": 0b001, "grounds": 0b010})
    assert (
        "With “a nurse” struck out, the term falls from 30 months to 24 months."
        in conclusion.findings[0].text
    )


def test_pulls_toward_the_court_are_changes_in_the_odds_between_the_two_answers():
    audit = proved_audit(CASE.changed(true_answer="theft"), game(3, ands=[(PUNCHED, 2.0), (WALLET, -1.0)]))
    assert pulls(audit) == pytest.approx([0, -4 / 2, 2 / 2])


def test_a_decision_that_is_entered_later_needs_the_model_only_if_the_table_lacks_it():
    audit = proved_audit(CASE, SOUND)
    assert [
        needs_model(audit.retagged(CASE.changed(true_answer=one))) for one in ("assault", "theft", "fraud")
    ] == [False, False, True]


def test_only_an_edit_near_a_threshold_is_in_doubt_of_rounding():
    assert borderline(proved_audit(CASE, SOUND), 0.05) == []
    # 90% against 80.3%.
    close = game(3, ands=[(PUNCHED, 4.0), (NURSE, 0.792)], baseline=-2.595)
    assert borderline(proved_audit(CASE, close), 0.05) == [0b001, 0b101]


def test_the_rule_of_size():
    assert [share_of(score) for score in (-800, 0, math.log(3), 800)] == pytest.approx([0, 0.5, 0.75, 1])
    assert is_large(0, 0.41) and not is_large(0, 0.4) and not is_large(3, 9)
    assert harmless_limit(np.array([0.3, -0.4]).tolist()) == pytest.approx(2.5 * math.sqrt(0.125))


def test_a_small_share_that_collapses_is_not_called_much_the_same():
    audit = proved_audit(CASE, game(3, ands=[(PUNCHED, 4.0)], baseline=-6.8))
    edits = {
        struck: edit.changed(answer=None if struck else "assault") for struck, edit in audit.edits.items()
    }
    audit = audit.changed(edits=edits, answer=audit.answer.changed(text="assault"), table=None)
    conclusion = conclude(audit)
    assert (conclusion.key, conclusion.doubt) == ("inconclusive", "small-share")
    assert "only 5.7%" in conclusion.text and "5.7% to 0.1%" in conclusion.findings[0].text
