"""The stages after the conclusion: a first picture, the exact table and the second mask."""

import math
from collections.abc import Iterator

import numpy as np

from lawaudit_gui.arrays import Ints
from lawaudit_gui.audit.plan import Plan
from lawaudit_gui.audit.proofs import Evidence
from lawaudit_gui.audit.result import Audit, Rounding
from lawaudit_gui.audit.score_table import ScoreTable
from lawaudit_gui.audit.stages.rounding import allowed_in_table, cheapest_edits, error_of, is_gross
from lawaudit_gui.case.model import Case
from lawaudit_gui.interactions.patterns import PUBLISHED, extract
from lawaudit_gui.interactions.preview import FIRST_PICTURE_MASKS, PREVIEW_MASKS, preview_masks
from lawaudit_gui.language import tr
from lawaudit_gui.llm.answers.answer import same_answer
from lawaudit_gui.llm.answers.questioner import Questioner
from lawaudit_gui.llm.masks import Mask, first_mask, second_mask
from lawaudit_gui.llm.model import LanguageModel
from lawaudit_gui.progress import ProgressCallback, Timeline

# In seconds. An exact result that comes this soon needs no estimate before it.
_SOON = 3.0
# How many scores are read again at full precision, where the proofs do not already give some.
_CHECKED = 4
# The table follows this many other answers, of those that reached this share in some proof.
_RIVALS, _RIVAL_SHARE = 2, 0.2


def picture_size(plan: Plan) -> int:
    """How many masks a first picture reads: fewer where the exact table is to follow."""
    return PREVIEW_MASKS if plan.until == "preview" else FIRST_PICTURE_MASKS


def _rivals(audit: Audit, questioner: Questioner) -> list[str]:
    """The other answers that a proof may need after a change of tags. Each costs a few tokens a mask."""
    if audit.table:
        return list(audit.table.rivals)
    best: dict[str, float] = {}
    for edit in audit.edits.values():
        for text, share in edit.shares.items():
            if not (same_answer(text, audit.judgment) or same_answer(text, audit.answer.text)):
                best[text] = max(share, best.get(text, 0.0))
    wanted = [] if same_answer(audit.judgment, audit.answer.text) else [audit.answer.text]
    wanted += [text for text in sorted(best, key=lambda text: -best[text]) if best[text] >= _RIVAL_SHARE]
    # An answer that is not listed would join the list, and so change every share.
    return [text for text in wanted if questioner.answers.find(text) is not None][:_RIVALS]


class _Stages:
    def __init__(
        self, audit: Audit, case: Case, model: LanguageModel, plan: Plan, report: ProgressCallback
    ) -> None:
        self.audit, self._case, self._model, self._plan, self._report = audit, case, model, plan, report
        self._questioner = Questioner(model, plan.prompt, case.question, plan.score, report)
        self._scorer, self._encoded = model.scorer(report), self._questioner.encode(case)
        self._mask = first_mask(model.folder.revision, plan.mask, plan.as_published)
        # Such a table holds the very scores that the proofs have.
        self._holds_proofs = self._mask.name == "struck" and audit.scores_like_proofs
        # An 8-bit table reads a few of the proofs' versions again, which measures its error at little cost.
        self._reread = [0, *cheapest_edits(audit, _CHECKED - 1)]
        self.first = self._first_table()

    def _table(self, mask: Mask, rivals: list[str], full_precision: bool = False) -> ScoreTable:
        full_precision |= bool(self.audit.table_rounding and self.audit.table_rounding.fell_back)
        return ScoreTable(
            self._questioner,
            self._scorer,
            [self._case],
            self.audit.judgment,
            mask,
            rivals,
            full_precision=full_precision,
        )

    def _first_table(self) -> ScoreTable:
        table = self._table(self._mask, _rivals(self.audit, self._questioner) if self._holds_proofs else [])
        if self.audit.table:
            table.adopt(self.audit.table)
        if self._holds_proofs:
            reread = self._reread if table.is_approximate else []
            table.adopt_edits(
                {struck: edit for struck, edit in self.audit.edits.items() if struck not in reread}
            )
        return table

    def seconds_for(self, table: ScoreTable, masks: Ints) -> float:
        length = len(self._encoded.tokens)
        is_slowed = self._scorer.is_approximate and not table.is_approximate
        return self._model.expected_seconds(table.tokens(masks), length, full_precision=is_slowed)

    def _fill(self, table: ScoreTable, masks: Ints, stage: str) -> None:
        if len(table.missing(masks)):
            table.fill(masks, Timeline(self._report, 1, self.seconds_for(table, masks)).stage(stage, 1))

    def score(self, masks: Ints, stage: str) -> Audit:
        """The audit with these masks in its table, in float32 if 8 bits prove too rough."""
        if self._holds_proofs:
            masks = np.union1d(masks, [self.audit.everything - struck for struck in self._reread])
        self._fill(self.first, masks, stage)
        if self.first.is_approximate and self.audit.table_rounding is None:
            self.audit = self.audit.changed(table_rounding=(rounding := self._rounding(masks)))
            if rounding.fell_back:
                self.first = self._first_table()
                self._fill(self.first, masks, tr("Scoring again at full precision"))
        audit = self.audit
        table = self.first.table(audit.edits if self._holds_proofs else None, self._plan.as_published)
        widened = {} if self._mask.name == "struck" else self._encoded.widened
        scoring = audit.seconds.scoring + self.first.scoring_seconds
        self.first.scoring_seconds = 0.0
        self.audit = audit.changed(
            table=table,
            # Under the published score this is the chance that the reply begins with the judgment.
            probability=audit.probability
            if audit.scores_like_proofs
            else math.exp(table.log_probabilities[-1]),
            phrases=[phrase.changed(widened=widened.get(i)) for i, phrase in enumerate(audit.phrases)],
            setup=audit.setup.changed(tree=self._scorer.uses_tree),
            seconds=audit.seconds.changed(scoring=scoring, extraction=self.first.extraction_seconds),
        )
        return self.audit

    def _rounding(self, masks: Ints) -> Rounding:
        """Compare with the proofs, which have had their own check, or else with a few exact scores."""
        rough, proofs = self.first.known[0], self.audit.rounding
        allowed = allowed_in_table(self.audit, rough[masks])
        if self._holds_proofs and len(self._reread) == _CHECKED:
            error = error_of(
                [rough[self.audit.everything - struck] for struck in self._reread],
                [self.audit.edits[struck].score for struck in self._reread],
            )
            error = math.hypot(
                error, proofs.error if proofs and not is_gross(self.audit, proofs.error) else 0
            )
            if error <= allowed:
                return Rounding(count=_CHECKED, error=error)
        # Masks that differ in the last phrases alone share most of their tokens, so they cost least.
        step = max(len(self.first.masks) >> 3, 1)
        checked = np.array(sorted(masks.tolist(), key=lambda mask: (-(mask % step), -mask))[:_CHECKED])
        exact = self._table(self._mask, [], full_precision=True)
        self._fill(exact, checked, tr("Checking the 8-bit scores"))
        error = error_of(rough[checked], exact.known[0, checked])
        return Rounding(count=len(checked), error=error, fell_back=error > allowed)

    def with_second_mask(self) -> Audit:
        """A first picture under another mask, with the scores that the firm proofs need among its own."""
        audit, evidence = self.audit, Evidence(self.audit)
        mask = second_mask(self._model.folder.revision, self._scorer.network.can_hide, self._mask)
        proofs = filter(None, (evidence.grounds, *(flaw.proof for flaw in evidence.flaws)))
        needed = [audit.everything - struck for proof in proofs for struck in (proof.struck, proof.base)]
        table = self._table(mask, [])
        masks = np.union1d(preview_masks(len(audit.phrases)), np.array(needed, int))
        self._fill(table, masks, tr("Checking under a second mask"))
        return audit.changed(second=table.table(published=self._plan.as_published))


def table_stages(
    audit: Audit, case: Case, model: LanguageModel, plan: Plan, report: ProgressCallback
) -> Iterator[Audit]:
    """Yields the audit at each further stage of the plan that it has not reached yet."""
    stages = _Stages(audit, case, model, plan, report)
    everything = stages.first.masks
    sample = preview_masks(len(case.phrases), picture_size(plan))
    is_slow = stages.seconds_for(stages.first, np.setdiff1d(everything, sample)) > _SOON
    if audit.table is None and (plan.until == "preview" or (plan.first_picture and is_slow)):
        yield (audit := stages.score(sample, tr("Scoring for a first picture")))
    if plan.reaches("table") and audit.stage in ("conclusion", "preview"):
        yield (audit := stages.score(everything, tr("Scoring every masked version")))
    table = audit.table
    if table and table.published is None and (plan.as_published or not table.is_estimate):
        stages.audit = audit.changed(table=table.changed(published=extract(table.array, PUBLISHED)))
        yield stages.audit
    if plan.reaches("second-mask") and audit.second is None:
        yield stages.with_second_mask()
