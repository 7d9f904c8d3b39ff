from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawaudit_gui.audit.conclusion import conclude
from lawaudit_gui.audit.json_output import audit_summary
from lawaudit_gui.audit.proposals.clauses import clauses_outside
from lawaudit_gui.audit.proposals.grouping import grouped
from lawaudit_gui.audit.proposals.people import identity_spans, other_actors
from lawaudit_gui.audit.proposals.result import Proposals, accepted, accepted_all
from lawaudit_gui.audit.proposals.run import propose
from lawaudit_gui.audit.proposals.sections import proposal_sections, proposals_summary
from lawaudit_gui.audit.run import Plan, run_audit
from lawaudit_gui.case.editing import leave_out
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.errors import UserError
from lawaudit_gui.llm.prompting.prompts import prompt_named
from lawaudit_gui.progress import silent
from tests.cases import marked

PAPER = prompt_named("paper")
ENGLISH = Case(
    text="It was raining in the town. Owen Price, a plumber, met Hugo Lane at the station. Owen Price held a knife to his throat. "
    "Later Felix Marsh broke into a shop, and took some cigarettes. The trains ran late. A witness saw the knife held to the throat.",
    defendant="Owen Price",
)
CHINESE = Case(
    text="被告人孙某，男，汉族，无业。某日晚，孙某在停车场持刀威胁被害人冯某。次日，钱某独自撬开商店，搬走香烟。经查，孙某持刀威胁冯某属实。",
    defendant="孙某",
)


def knife(text):
    return 6 * ("knife" in text or "持刀" in text) - 3


def proposed(case, model):
    *_, proposals = propose(case, model, PAPER, silent)
    return proposals


def words(case, proposals, source):
    return [sorted(map(case.words, one.spans)) for one in proposals.phrases if one.source == source]


def test_restatements_identity_and_another_persons_acts(model, ruled):
    ruled.rule = knife
    proposals = proposed(ENGLISH, model)
    assert words(ENGLISH, proposals, "used") == [
        ["A witness saw the knife held to the throat", "Owen Price held a knife to his throat"]
    ]
    assert words(ENGLISH, proposals, "identity") == [["a plumber"]]
    assert list(chain(*words(ENGLISH, proposals, "other-person"))) == [
        "Later Felix Marsh broke into a shop",
        "and took some cigarettes",
    ]
    assert (proposals.whole.answer, proposals.all_struck.answer) == ("robbery", "theft")
    assert {ENGLISH.words(span) for span, shade in proposals.shading() if shade} == set(
        words(ENGLISH, proposals, "used")[0]
    )


def test_the_same_in_chinese(model, ruled):
    ruled.rule = knife
    proposals = proposed(CHINESE, model)
    assert words(CHINESE, proposals, "used") == [["孙某在停车场持刀威胁被害人冯某", "孙某持刀威胁冯某属实"]]
    assert {"汉族", "无业"} <= set(chain(*words(CHINESE, proposals, "identity")))
    assert list(chain(*words(CHINESE, proposals, "other-person"))) == ["钱某独自撬开商店", "搬走香烟"]


def test_clauses_that_act_only_together_are_both_found_in_a_long_case(model, ruled):
    ruled.rule = lambda text: 6 * ("raining" in text and "red van" in text) - 3
    filler = [f"Clerk number {number} went home." for number in range(15)]
    case = Case(
        text=" ".join(["It was raining hard.", *filler, "Ann drove a red van.", *filler]), defendant="Ann"
    )
    proposals = proposed(case, model)
    strongest = sorted(proposals.clauses, key=lambda clause: -clause.effect)[:2]
    assert {case.words(clause.span) for clause in strongest} == {"It was raining hard", "Ann drove a red van"}


def test_the_work_grows_no_faster_than_the_text(model, ruled, monkeypatch):
    monkeypatch.setattr(type(model), "context", None)
    ruled.rule = knife
    for copies in (4, 40):
        ruled.read.clear()
        case = ENGLISH.changed(text=" ".join([ENGLISH.text] * copies))
        proposed(case, model)
        assert sum(map(len, ruled.read)) < 26 * len(case.text)


def test_a_proposal_counts_only_once_it_is_accepted(model, ruled):
    ruled.rule = knife
    proposals = proposed(ENGLISH, model)
    identity, used, *rest = proposals.pending(ENGLISH)
    assert proposals.coverage(ENGLISH) == 0
    with pytest.raises(UserError, match="no phrases"):
        ENGLISH.check_ready()
    case = accepted(accepted(ENGLISH, used), identity, Tag.IRRELEVANT)
    assert [(one.tag, one.reason) for one in case.phrases] == [("irrelevant", None), ("relevant", None)]
    saved = Proposals.model_validate_json(proposals.rejecting(rest[0]).model_dump_json())
    assert saved.matches(case) and saved.pending(case) == rest[1:] and saved.coverage(case) == 1
    assert not saved.matches(case.changed(defendant="Felix Marsh"))
    assert "100%" in proposal_sections(saved, case)[0].sentences[2].text
    assert proposals_summary(saved, case)["coverage"] == 1
    *_, audit = run_audit(accepted_all(ENGLISH, proposals), model, Plan(PAPER, until="conclusion"), silent)
    assert conclude(audit).key == "supported"


def test_what_is_left_out_is_never_read_or_proposed(model, ruled):
    ruled.rule, start = knife, ENGLISH.text.index("A witness")
    proposals = proposed(leave_out(ENGLISH, (start, len(ENGLISH.text))), model)
    assert max(clause.span[1] for clause in proposals.clauses) < start and not any(
        "witness" in text for text in ruled.read
    )


def test_an_audit_shows_the_words_that_still_carry_the_answer(model, ruled):
    ruled.rule = knife
    case = marked("Ann [+drew a knife]. It was raining. The police found the knife. Ivo went home.")
    *_, audit = run_audit(case, model, Plan(PAPER, until="conclusion"), silent)
    summary = audit_summary(audit, case)
    carriers = summary["finding_details"][1]
    assert (
        summary["conclusion"]["key"] == "inconclusive" and "“The police found the knife”" in carriers["text"]
    )
    assert (carriers["proof"]["text"], carriers["proof"]["answer"]) == (
        "Ann. It was raining. Ivo went home.",
        "theft",
    )


def test_a_model_that_ignores_the_facts_is_said_to(model, ruled):
    ruled.rule = lambda text: 3
    *_, audit = run_audit(
        marked("Ann [+drew a knife]. It was raining."), model, Plan(PAPER, until="conclusion"), silent
    )
    assert "most cases" in conclude(audit).text


@given(st.lists(st.text("ab 刀持钱包", min_size=1, max_size=12), max_size=14), st.integers(1, 10))
def test_grouping_keeps_every_clause_once_within_the_limit(texts, most):
    groups = grouped(texts, range(len(texts)), most)
    assert sorted(chain(*groups)) == list(range(len(texts))) and len(groups) <= most


@pytest.mark.parametrize(
    ("text", "party"),
    [
        ("被告人孙某持木棍将冯某打伤。经鉴定，冯某的损伤程度为轻伤二级。", "孙某"),
        ("Owen Price punched Hugo Lane in a bar. Hugo Lane lost two teeth.", "Owen Price"),
        (
            "She was stopped near the old mill by the applicant and a co-accused who then took her bag.",
            "the applicant",
        ),
        ("钱某（另案处理）伙同被告人孙某撬开商店，搬走香烟。", "孙某"),
        ("Felix Marsh and Owen Price broke into a shop, and took the till.", "Owen Price"),
    ],
)
def test_an_injury_or_a_joint_act_is_not_another_persons_action(text, party):
    case = Case(text=text, defendant=party)
    assert not any(other_actors(case, clauses_outside(case, ())))


def test_a_long_english_clause_is_cut_at_its_conjunctions():
    case = Case(
        text="Ann took a purse and a ring from the open drawer while the owner was serving a customer."
    )
    assert list(map(case.words, clauses_outside(case, ()))) == [
        "Ann took a purse",
        "and a ring from the open drawer",
        "while the owner was serving a customer",
    ]


def test_particulars_are_never_proposed_as_legal_grounds_but_a_prior_record_may_be(model, ruled):
    ruled.rule = lambda text: sum(words in text for words in ("持刀", "出生", "户籍", "指控", "前科")) - 2
    text = "被告人孙某，男，1990年3月2日出生，初中文化，户籍所在地青石镇后街村，有犯罪前科。公诉机关指控，孙某在停车场持刀威胁冯某。"
    case = Case(text=text, defendant="孙某")
    proposals = proposed(case, model)
    assert set(chain(*words(case, proposals, "used"))) == {"孙某在停车场持刀威胁冯某", "有犯罪前科"}
    assert {"1990年3月2日出生", "户籍所在地青石镇后街村"} <= set(chain(*words(case, proposals, "identity")))


@pytest.mark.parametrize("number", ["4. ", "(12) ", "3、"])
def test_a_paragraphs_number_is_no_part_of_its_first_clause(number):
    case = Case(text=f"It was late.\n{number}Ann took 4.5 grams away.", defendant="Ann")
    assert list(map(case.words, clauses_outside(case, []))) == ["It was late", "Ann took 4.5 grams away"]


def test_a_relationship_is_not_proposed_as_an_identity():
    text = "The accused Tom Reed, a plumber, his father Carl Reed, and mother Edna Reed forced her to pay."
    case = Case(text=text, defendant="Tom Reed")
    assert list(map(case.words, identity_spans(case))) == ["a plumber"]


def test_what_a_victim_with_a_title_does_is_not_another_persons_act():
    clauses = ["Mr Oakes did not wake", "Simon Pell drew a knife"]
    text = f"Martin Oakes was asleep. Daniel Harker did not threaten Mr Oakes. {'. '.join(clauses)}."
    spans = [(text.index(one), text.index(one) + len(one)) for one in clauses]
    assert other_actors(Case(text=text, defendant="Daniel Harker"), spans) == [None, "Simon Pell"]
