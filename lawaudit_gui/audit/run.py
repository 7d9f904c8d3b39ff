"""Running one audit, stage by stage. The window, the command line and studies all drive this generator."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lawaudit_gui.audit.plan import Plan
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.setup import setup_of
from lawaudit_gui.audit.stages.edits import HARMLESS_COUNT
from lawaudit_gui.audit.stages.prover import Prover, edit_tokens, some_judgment
from lawaudit_gui.audit.stages.rounding import borderline, usual_error
from lawaudit_gui.audit.stages.tables import picture_size, table_stages
from lawaudit_gui.case.model import Case
from lawaudit_gui.interactions.preview import preview_masks
from lawaudit_gui.llm.answers.answer import Answer
from lawaudit_gui.llm.answers.questioner import Questioner
from lawaudit_gui.llm.answers.sanity_check import examined
from lawaudit_gui.llm.masks import first_mask
from lawaudit_gui.llm.model import LanguageModel
from lawaudit_gui.models.sanity_record import sanity_check_of
from lawaudit_gui.progress import ProgressCallback

__all__ = ["Forecast", "Plan", "forecast", "run_audit"]


@dataclass(frozen=True)
class Forecast:
    """Seconds from pressing Audit to each stage, once the model is loaded."""

    conclusion: float
    preview: float
    exact: float
    # That the model may not handle the case's language.
    warning: str


def forecast(case: Case, model: LanguageModel, plan: Plan) -> Forecast:
    """Needs the tokenizer but not the weights, so it can be shown while the user is still tagging."""
    questioner, count = Questioner(model, plan.prompt, case.question, plan.score), len(case.phrases)
    encoded, target = questioner.encode(case), questioner.target_tokens(some_judgment(case))
    length = len(encoded.tokens)
    # The tags decide which edits are read. There are about as many as striking each phrase, three groups,
    # and those groups again with the grounds.
    edits = edit_tokens(questioner, case, 1 << np.arange(count), HARMLESS_COUNT + 6)
    # The answer is read at full precision, and so are the few tokens that check 8-bit scores.
    conclusion = model.expected_seconds(1.5 * length, length, full_precision=True)
    conclusion += model.expected_seconds(edits, length)
    preview, exact = (
        conclusion + model.expected_seconds(encoded.tree_tokens(masks, target), length)
        for masks in (preview_masks(count, picture_size(plan)), np.arange(1 << count))
    )
    check = sanity_check_of(model.folder)
    return Forecast(conclusion, preview, exact, check.warning(case.written_in) if check else "")


def _resumed(earlier: Audit | None, case: Case, model: LanguageModel, plan: Plan) -> Audit | None:
    """What still holds of an earlier audit: its proofs, and its tables if the score and mask are the same."""
    setup = setup_of(model, plan.prompt, plan.score)
    if not (earlier and earlier.has_proofs and earlier.matches(case) and earlier.setup.asks_like(setup)):
        return None
    audit = earlier.retagged(case).changed(judgment_is_users=bool(case.judgment) and not earlier.ordered)
    mask = first_mask(model.folder.revision, plan.mask, plan.as_published)
    table = audit.table
    if (
        table
        and audit.setup.score == plan.score
        and (table.mask, table.mask_digest) == (mask.name, mask.digest)
    ):
        return audit
    phrases = [phrase.changed(widened=None) for phrase in audit.phrases]
    probability = audit.edits[0].share(audit.judgment) or audit.probability
    return audit.changed(
        table=None, second=None, table_rounding=None, setup=setup, phrases=phrases, probability=probability
    )


def run_audit(
    case: Case, model: LanguageModel, plan: Plan, report: ProgressCallback, earlier: Audit | None = None
) -> Iterator[Answer | Audit]:
    """Yields the answer, then ever fuller audits. Each is fit to be shown, saved and passed as `earlier`."""
    case.check_ready()
    prover, audit = Prover(case, model, plan, report), _resumed(earlier, case, model, plan)
    scorer = model.scorer(report)
    if audit is None:
        audit = prover.answered()
        yield audit.answer
    audit = audit.changed(as_published=plan.as_published, sanity_check=sanity_check_of(model.folder))
    audit = prover.concluded(audit)
    # A conclusion that the check might overturn waits for it.
    if scorer.is_approximate and borderline(audit, usual_error(audit)):
        audit = prover.checked(audit)
    yield audit
    explanations = [prover.with_carriers, prover.with_court_pulls] if plan.explain else []
    for step in (prover.with_whole_answer, *explanations, prover.checked):
        if (fuller := step(audit)) is not audit:
            yield (audit := fuller)
    if audit.sanity_check is None and plan.examine:
        yield (audit := audit.changed(sanity_check=examined(model, report)))
    if plan.reaches("preview"):
        yield from table_stages(audit, case, model, plan, report)
