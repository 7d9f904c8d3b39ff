import zlib

import pytest

from lawaudit_gui.audit.conclusion import conclude
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.run import Plan, run_audit
from lawaudit_gui.llm.prompting.prompts import prompt_named
from lawaudit_gui.progress import silent
from tests.cases import SMALL, game, marked

CASE = marked(SMALL)


def audits(model, until="table"):
    plan = Plan(prompt_named("paper"), until=until, explain=False)
    return [one for one in run_audit(CASE, model, plan, silent) if isinstance(one, Audit)]


def jitter(size):
    return lambda text: size * (1 if zlib.crc32(text.encode()) % 2 else -1)


def test_a_small_error_is_recorded_and_changes_nothing(model, ruled):
    ruled.rule, ruled.rounding = lambda text: 5 * ("punched" in text) - 2, jitter(0.01)
    audit = audits(model)[-1]
    assert audit.rounding.error == pytest.approx(0.01) and conclude(audit).key == "supported"
    assert not (audit.rounding.fell_back or audit.table_rounding.fell_back)


def test_a_flaw_that_only_rounding_makes_is_never_shown(model, ruled):
    # 90% against 80.3%, which rounding makes 79.5%.
    ruled.rule = lambda text: 4 * ("punched" in text) + 0.792 * ("nurse" in text) - 2.595
    ruled.rounding = lambda text: 0.01 if "nurse" in text else -0.05
    found = audits(model, "conclusion")
    assert {conclude(audit).key for audit in found} == {"supported"} and found[0].rounding.fell_back


@pytest.mark.parametrize("proofs_first", [True, False])
def test_a_table_with_a_large_error_is_scored_again_exactly(model, ruled, proofs_first):
    ruled.rule = lambda text: 9 * ("punched" in text) - 3
    plan = Plan(prompt_named("paper"), until="table", explain=False)
    if not proofs_first:
        ruled.rounding = jitter(0.5)
    earlier = audits(model, "conclusion")[-1]
    ruled.rounding = jitter(0.5)
    *_, audit = run_audit(CASE, model, plan, silent, earlier)
    assert audit.table_rounding.fell_back
    assert audit.table.scores == pytest.approx(game(3, ands=[((1,), 9.0)], baseline=-3))


def test_rounding_does_not_make_up_another_answer_on_the_whole_case(model, ruled):
    case = CASE.changed(text=CASE.text + " It was dark.", left_out=[(len(CASE.text), len(CASE.text) + 13)])
    ruled.rule = lambda text: 0.02 if "dark" in text else 5 * ("punched" in text) - 2
    ruled.rounding = lambda text: -0.04
    *_, audit = run_audit(case, model, Plan(prompt_named("paper"), until="conclusion", explain=False), silent)
    assert audit.whole_answer.text == audit.answer.text == "robbery"
