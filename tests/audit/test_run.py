import math

import numpy as np
import pytest

from lawaudit_gui.audit.conclusion import conclude
from lawaudit_gui.audit.court import pulls
from lawaudit_gui.audit.json_output import audit_summary
from lawaudit_gui.audit.plan import STAGES, Plan
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.run import forecast, run_audit
from lawaudit_gui.audit.sections import audit_sections
from lawaudit_gui.audit.setup import setup_of
from lawaudit_gui.audit.stages import tables
from lawaudit_gui.audit.stages.edits import harmless_versions
from lawaudit_gui.audit.wording import phrase_words
from lawaudit_gui.case.editing import keep_only, retag
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.errors import UserError
from lawaudit_gui.llm.answers.questioner import Questioner
from lawaudit_gui.llm.prompting.prompts import prompt_named
from lawaudit_gui.llm.scoring import cache
from lawaudit_gui.progress import Cancelled, silent
from tests import tiny
from tests.cases import SMALL, marked

PAPER = prompt_named("paper")
BAIL = {"question": {"kind": "bail"}, "judgment": "granted"}
THREE = marked(SMALL, **BAIL)
EIGHT = marked(
    "[~On Monday] Ann, [!a nurse], [+hit] Ivo [+twice] [~in town]. [~Later] Bob [!ran] and [!hid].", **BAIL
)


def audits(case, model, report=silent, earlier=None, **plan):
    plan = Plan(PAPER, **{"until": "table", "explain": False} | plan)
    return [one for one in run_audit(case, model, plan, report, earlier) if isinstance(one, Audit)]


def asked(model, text, case=THREE):
    """The text typed in as a case of its own."""
    own = Case(text=text, defendant=case.defendant, question=case.question)
    return Questioner(model, PAPER, case.question).ask([own], case.judgment)[0]


@pytest.fixture
def scored(monkeypatch):
    """How many versions each call has scored for a table."""
    counts, score = [], Questioner.score

    def counting(self, *arguments, **options):
        for part in score(self, *arguments, **options):
            counts.append(len(part.prompts))
            yield part

    monkeypatch.setattr(Questioner, "score", counting)
    return counts


def test_each_score_is_the_reply_to_the_text_with_the_absent_phrases_struck_out(model):
    audit = audits(THREE, model)[-1]
    for present, text in (
        (0b010, "On Monday Ann punched Ivo. Later Bob."),
        (0b100, "On Monday Ann, Ivo. Later Bob took his wallet."),
    ):
        assert audit.table.scores[present] == pytest.approx(asked(model, text).score, abs=1e-3)
    assert audit.probability == pytest.approx(1 / (1 + math.exp(-audit.table.scores[-1])))


def test_every_proof_holds_when_it_is_typed_in_again(model):
    details = audit_summary(audits(EIGHT, model, until="conclusion")[-1], EIGHT)["finding_details"]
    assert details
    for proof in (one["proof"] for one in details):
        again = asked(model, proof["text"])
        assert proof["judgment_probability"] == pytest.approx(again.probability, abs=1e-3)
        assert proof["answer"] == (None if again.answer.is_stand_in else again.answer.text)


def test_the_published_score_under_the_hidden_mask_is_the_papers(model):
    case = marked(SMALL, judgment="theft")
    audit, encoded = audits(case, model, score="published", mask="hidden")[-1], model.encode(PAPER, case)
    absent = np.flatnonzero(np.isin(encoded.owners, [0, 2])).tolist()
    expected = tiny.plain_score(
        model.folder.path, encoded.tokens.tolist(), model.target(encoded, "theft"), absent
    )
    assert audit.table.scores[0b010] == pytest.approx(expected, abs=1e-3)
    assert audit.probability == pytest.approx(np.exp(audit.table.log_probabilities[-1]), rel=1e-3)


def test_the_figures_as_published_can_lead(model):
    *_, audit = run_audit(
        THREE, model, Plan(PAPER, "published", None, "table", as_published=True, explain=False), silent
    )
    summary = audit_summary(audit, THREE)
    assert (summary["mask"], summary["score"], summary["setup"]["prompt"]["name"]) == (
        "mean",
        "published",
        "paper",
    )
    assert summary["reliable_ratio"] == summary["as_published"]["reliable_ratio"]


def test_the_stages_come_in_order_and_no_version_is_scored_twice(model, scored, monkeypatch):
    monkeypatch.setattr(tables, "_SOON", -1)
    found = audits(EIGHT, model, until="second-mask")
    assert tuple(dict.fromkeys(audit.stage for audit in found)) == STAGES
    assert len({conclude(audit) == conclude(found[0]) for audit in found}) == 1
    last = found[-1]
    assert (last.second.mask, sum(scored)) == ("hidden", 256 - len(last.edits) + last.second.measured)


def test_an_audit_goes_on_from_any_saved_stage(model, scored, monkeypatch):
    whole, earlier = audits(EIGHT, model, until="second-mask")[-1], None
    work = sum(scored)
    for stage in STAGES:
        cache.clear()
        audit = audits(EIGHT, model, earlier=earlier, until=stage)[-1]
        earlier = Audit.model_validate_json(audit.model_dump_json())
        assert earlier.stage == stage and audit_sections(earlier, EIGHT)
        monkeypatch.setattr(Questioner, "ask", None)
    assert earlier.table.scores == pytest.approx(whole.table.scores, abs=1e-3) and sum(scored) == 2 * work


def test_new_tags_are_tested_on_going_on_and_agree_with_the_table(model):
    retagged = retag(EIGHT, 0, Tag.RELEVANT)
    early = audits(EIGHT, model, until="conclusion")[-1]
    assert conclude(early.retagged(retagged)).pending
    resumed = conclude(audits(retagged, model, earlier=early, until="conclusion")[-1])
    from_table = conclude(audits(EIGHT, model)[-1].retagged(retagged))
    assert [one.proof.after.score for one in resumed.findings] == pytest.approx(
        [one.proof.after.score for one in from_table.findings], abs=1e-3
    )


def test_a_cancelled_audit_resumes_and_a_repeated_one_scores_nothing(model, scored):
    def cancel(progress):
        if sum(scored):
            raise Cancelled

    with pytest.raises(Cancelled):
        audits(EIGHT, model, cancel, mask="mean")
    assert 0 < sum(scored) < 256
    resumed = audits(EIGHT, model, mask="mean")[-1]
    assert (
        audits(retag(EIGHT, 0, Tag.RELEVANT), model, mask="mean")[-1].table == resumed.table
        and sum(scored) == 256
    )
    cache.clear()
    assert audits(EIGHT, model, mask="mean")[-1].table.scores == pytest.approx(resumed.table.scores, abs=1e-4)


def test_whatever_changes_the_scores_misses_the_cache_and_the_earlier_audit(model, tiny_folder, load):
    first = audits(THREE, model)[-1]
    others = [
        audits(THREE, model, earlier=first, mask="mean"),
        audits(THREE, model, earlier=first, score="published"),
        audits(THREE.changed(judgment="denied"), model, earlier=first),
        audits(THREE.changed(defendant="Bob"), model, earlier=first),
        audits(marked(SMALL.replace("[+punched] Ivo", "[+punched Ivo]"), **BAIL), model, earlier=first),
        audits(THREE, load(tiny_folder("qwen2")), earlier=first),
    ]
    assert len({first.table.scores, *(one[-1].table.scores for one in others)}) == 7


def test_one_identity_stands_for_all_that_changes_a_score(model):
    setup = setup_of(model, PAPER)
    changes = {
        "fingerprint": "x",
        "precision": "bfloat16",
        "score": "published",
        "prompt": prompt_named("question-first"),
    }
    assert not any(setup.scores_like(setup.changed(**{key: value})) for key, value in changes.items())
    assert setup.scores_like(setup.changed(date="2020-01-01", model="renamed"))


def test_the_cache_holds_no_text_is_bounded_and_survives_damage(model, home, monkeypatch):
    first = audits(THREE, model, mask="mean")[-1]
    (file,) = home.rglob("*.table")
    assert file.stat().st_size == 32 + 2 * 8 * 8
    file.write_bytes(file.read_bytes()[:-4] + b"oops")
    assert audits(THREE, model, mask="mean")[-1].table == first.table
    monkeypatch.setattr(cache, "LIMIT", 3 * 4096)
    for number in range(9):
        cache.store(cache.path_for(number), np.zeros((2, 8)))
    assert len(list(file.parent.iterdir())) == 3


def test_an_excerpt_is_scored_alone_and_compared_with_the_whole(model):
    whole = marked("It rained all day. Ann [+hit] Ivo. Nobody came.", **BAIL)
    audit = audits(keep_only(whole), model)[-1]
    assert audit.table.scores == pytest.approx(
        audits(marked("Ann [+hit] Ivo.", **BAIL), model)[-1].table.scores, abs=1e-4
    )
    assert audit.whole_answer.probability == pytest.approx(
        asked(model, whole.text).answer.probability, abs=1e-4
    )


def test_the_courts_own_order_is_never_put_back_for_that_comparison(model):
    case = marked(
        "Ann [+hit] Ivo. Bail is denied.", left_out=[(13, 28)], left_out_reasons=[(13, 28, "order")], **BAIL
    )
    audit = audits(case, model, until="conclusion")[-1]
    assert audit.is_excerpt and audit.whole_answer is None


def test_a_case_past_the_context_is_refused_but_its_excerpt_runs(model):
    case = marked("It rained all day. " * 300 + "Ann [+hit] Ivo.", **BAIL)
    with pytest.raises(UserError, match="reads 1,024 at most"):
        audits(case, model)
    audit = audits(keep_only(case), model)[-1]
    assert audit.is_excerpt and audit.whole_answer is None


@pytest.mark.parametrize(
    "text", ["Ann [+hit] Ivo", "Ann [+hit] Ivo. He fell. She ran away.", "孙某[+打伤]冯某。随后逃离。"]
)
def test_a_harmless_version_only_adds_a_sentence(text):
    case = marked(text)
    versions = {version.text for version in harmless_versions(case)}
    assert len(versions) == 6
    for version in versions:
        characters = iter(version)
        assert all(character in characters for character in case.text) and len(version) < len(case.text) + 40


def test_the_pulls_toward_the_courts_decision_are_read_where_the_model_differs(model, monkeypatch):
    monkeypatch.setattr("lawaudit_gui.llm.answers.answer.Answer.is_stand_in", False)
    own = asked(model, THREE.text).answer.text
    court = "denied" if own != "denied" else "granted"
    audit = audits(THREE.changed(true_answer=court), model, until="conclusion", explain=True)[-1]

    def leaning(text):
        answer = asked(model, text).answer
        return math.log(answer.share_of(court) / answer.share_of(own))

    assert pulls(audit)[0] == pytest.approx(
        leaning(THREE.text) - leaning(THREE.text.replace(", a nurse,", "")), abs=1e-3
    )


def test_a_sentence_is_audited_in_the_logarithm_of_months(model):
    case = marked(SMALL, question={"kind": "sentence"})
    summary = audit_summary(audits(case, model)[-1], case)
    assert summary["scores"][-1] == pytest.approx(math.log(summary["answer"]["months"]), abs=1e-4)
    assert sum(summary["contributions"]) == pytest.approx(summary["scores"][-1] - summary["scores"][0])


def test_the_forecast_has_the_stages_in_order(model):
    times = forecast(EIGHT, model, Plan(PAPER))
    assert 0 < times.conclusion < times.preview < times.exact


def test_a_proof_shows_that_a_phrase_has_other_words_than_its_label(model):
    case = marked("Ann [+hit] Ivo, and kicked him. Ann [~wept], and wept again.", **BAIL)
    more = [[(at := case.text.rindex(word), at + len(word))] for word in ("kicked", "wept")]
    case = case.changed(
        phrases=[one.changed(more=spans) for one, spans in zip(case.phrases, more, strict=True)]
    )
    audit = audits(case, model, until="conclusion")[-1]
    assert phrase_words(audit, 0b11) == "“hit” etc. and “wept”"
