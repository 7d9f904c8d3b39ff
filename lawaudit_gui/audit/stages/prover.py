"""The first stages of an audit: the answer, the edits that prove the conclusion, and what explains it."""

import re
import time

import numpy as np

from lawaudit_gui.arrays import Ints
from lawaudit_gui.audit.conclusion import lacks_carriers
from lawaudit_gui.audit.court import court_side, lacks_pulls
from lawaudit_gui.audit.plan import Plan
from lawaudit_gui.audit.proofs import Evidence
from lawaudit_gui.audit.proposals.carriers import find_carriers
from lawaudit_gui.audit.result import Audit, AuditedPhrase, CourtPulls, Edit, Rounding, Seconds
from lawaudit_gui.audit.setup import setup_of
from lawaudit_gui.audit.stages.edits import edit_of, harmless_versions
from lawaudit_gui.audit.stages.rounding import borderline, cheapest_edits, error_of, is_gross
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.questions import wording
from lawaudit_gui.case.striking import struck_phrases
from lawaudit_gui.case.text import complement, merged
from lawaudit_gui.errors import UserError
from lawaudit_gui.interactions.lattice import members
from lawaudit_gui.language import tr
from lawaudit_gui.llm.answers.questioner import Asked, Questioner
from lawaudit_gui.llm.model import LanguageModel, TooLong
from lawaudit_gui.progress import FractionCallback, ProgressCallback, Timeline

# How many of the proofs' scores are read again at full precision.
_CHECKED = 3


def edit_tokens(questioner: Questioner, case: Case, struck: Ints, harmless: int) -> int:
    """About how many tokens the model reads for these edits and this many harmless changes."""
    encoded, target = questioner.encode(case), questioner.target_tokens(some_judgment(case))
    present = (1 << len(case.phrases)) - 1 - struck
    return encoded.tree_tokens(present, target) + harmless * (len(encoded.tokens) // 2 + target)


def some_judgment(case: Case) -> str:
    """Any answer, for counting tokens before the model has given its own."""
    return case.judgment or next(iter(wording(case, case.written_in).choices), "")


def _edit(audit: Audit, asked: Asked) -> Edit:
    return edit_of(asked, audit.judgment, list(filter(None, [audit.answer.text, audit.court_answer])))


class Prover:
    """Reads what the conclusion and its explanations need."""

    def __init__(self, case: Case, model: LanguageModel, plan: Plan, report: ProgressCallback) -> None:
        self._case, self._model, self._plan, self._report = case, model, plan, report
        self.questioner = Questioner(model, plan.prompt, case.question, "answers", report)
        self._length = len(self.questioner.encode(case).tokens)

    def _stage(self, name: str, tokens: int, full_precision: bool = False) -> FractionCallback:
        seconds = self._model.expected_seconds(tokens, self._length, full_precision)
        return Timeline(self._report, tokens, seconds).stage(name, tokens)

    def answered(self) -> Audit:
        """An audit that holds the answer, and no edit yet."""
        case, began = self._case, time.perf_counter()
        stage = self._stage(tr("Asking the model"), self._length, full_precision=True)
        asked = self.questioner.answer(case, case.judgment, stage)
        is_typed = bool(case.judgment) and not case.question.is_ordered
        judgment = case.judgment if case.judgment and is_typed else asked.answer.text
        return Audit(
            digest=case.digest(),
            party=case.defendant,
            question=wording(case, self._plan.prompt.language).ask,
            ordered=case.question if case.question.is_ordered else None,
            phrases=tuple(
                AuditedPhrase(
                    label=label,
                    tag=tag,
                    reason=phrase.reason,
                    has_other_words=len(set(map(case.words, phrase.spans))) > 1,
                )
                for phrase, label, tag in zip(case.phrases, case.labels, case.tags, strict=True)
            ),
            answer=asked.answer,
            is_excerpt=bool(case.left_out),
            judgment=judgment,
            judgment_is_users=is_typed,
            probability=asked.probability,
            court_answer=case.true_answer or None,
            edits={0: edit_of(asked, judgment, list(filter(None, [case.true_answer])))},
            setup=setup_of(self._model, self._plan.prompt, self._plan.score),
            seconds=Seconds(answer=time.perf_counter() - began),
        )

    def concluded(self, audit: Audit) -> Audit:
        """With every edit that its tags call for. Which those are can depend on earlier ones."""
        began, before = time.perf_counter(), audit
        while (missing := sorted(Evidence(audit).missing)) or not audit.harmless:
            controls = [] if audit.harmless else self._harmless()
            versions = [struck_phrases(self._case, members(struck)) for struck in missing]
            tokens = edit_tokens(self.questioner, self._case, np.array(missing, int), len(controls))
            advance = self._stage(tr("Testing the tagged phrases"), tokens)
            read = self.questioner.ask([*versions, *controls], audit.judgment, advance)
            edits = {struck: _edit(audit, asked) for struck, asked in zip(missing, read, strict=False)}
            harmless = audit.harmless or [asked.score for asked in read[len(missing) :]]
            audit = audit.changed(edits=audit.edits | edits, harmless=harmless)
        if audit is before:
            return audit
        return audit.changed(seconds=audit.seconds.changed(conclusion=time.perf_counter() - began))

    def checked(self, audit: Audit) -> Audit:
        """Measure the error of 8-bit scores, and read in float32 any edit that it leaves in doubt."""
        scorer = self._model.scorer(self._report)
        if audit.rounding or not scorer.is_approximate:
            return audit
        sample = cheapest_edits(audit, _CHECKED)
        prompts = [self.questioner.tokens(struck_phrases(self._case, members(struck))) for struck in sample]
        stage = tr("Checking the 8-bit scores")
        with scorer.full_precision():
            exact = self.questioner.score_all(
                prompts, audit.judgment, advance=self._stage(stage, self._length, full_precision=True)
            )
            error = error_of([audit.edits[struck].score for struck in sample], exact.scores)
            # Settling one edit can make the conclusion turn on another.
            rough, settled = set(audit.edits), set[int]()
            while doubtful := [one for one in borderline(audit, error) if one in rough - settled]:
                audit = self._read_again(audit, doubtful, not settled and is_gross(audit, error))
                settled.update(doubtful)
        return audit.changed(rounding=Rounding(count=len(sample), error=error, fell_back=bool(settled)))

    def _read_again(self, audit: Audit, doubtful: list[int], harmless_too: bool) -> Audit:
        versions = [struck_phrases(self._case, members(struck)) for struck in doubtful]
        tokens = edit_tokens(self.questioner, self._case, np.array(doubtful), 0)
        advance = self._stage(tr("Scoring again at full precision"), tokens, full_precision=True)
        read = self.questioner.ask(versions, audit.judgment, advance)
        edits = {struck: _edit(audit, asked) for struck, asked in zip(doubtful, read, strict=True)}
        return self.concluded(
            audit.changed(edits=audit.edits | edits, harmless=() if harmless_too else audit.harmless)
        )

    def _harmless(self) -> list[Case]:
        versions = harmless_versions(self._case)
        try:
            for version in versions:
                self.questioner.encode(version)
        except TooLong:
            text = tr(
                "The case fills the model's context, so no harmless change can be tried. Use an excerpt."
            )
            raise UserError(text) from None
        return versions

    def with_whole_answer(self, audit: Audit) -> Audit:
        """Ask again with the user's own cuts put back. The court's reasoning and order stay out."""
        case = self._case
        unlabelled = complement((label[:2] for label in case.left_out_reasons), len(case.text))
        whole = case.changed(left_out=complement([*case.kept, *unlabelled], len(case.text)))
        if audit.whole_answer or merged(whole.left_out) == merged(case.left_out):
            return audit
        try:
            length = len(self.questioner.encode(whole).tokens)
        except TooLong:
            return audit
        # Rounding could tip a reply, and page 1 would tell of another answer. A term or an amount is a mean.
        advance = self._stage(tr("Asking about the whole case"), length, full_precision=not audit.ordered)
        if audit.ordered:
            (asked,) = self.questioner.ask([whole], None, advance)
        else:
            asked = self.questioner.answer(whole, None, advance)
        return audit.changed(whole_answer=asked.answer)

    def with_court_pulls(self, audit: Audit) -> Audit:
        """Where the model differs from the court, read both answers' shares without each phrase."""
        if not (audit.court_answer and lacks_pulls(audit)):
            return audit
        struck = [0, *(1 << index for index in range(len(audit.phrases)))]
        prompts = [self.questioner.tokens(struck_phrases(self._case, members(one))) for one in struck]
        # Of several counts, the first stands for the decision.
        court = re.split("[;；]|(?<=罪)[、，]", audit.court_answer)[0]
        advance = self._stage(
            tr("Comparing with the court's decision"),
            edit_tokens(self.questioner, self._case, np.array(struck), 0),
        )
        read = self.questioner.score_all(prompts, audit.answer.text, [court], advance=advance)
        if audit.ordered:
            leaning = court_side(audit) * read.scores
        else:
            leaning = -np.logaddexp(0, -read.rivals[:, 0]) - read.log_probabilities
        return audit.changed(
            court_pulls=CourtPulls(decision=audit.court_answer, pulls=(leaning[0] - leaning[1:]).tolist())
        )

    def with_carriers(self, audit: Audit) -> Audit:
        return (
            find_carriers(audit, self._case, self.questioner, self._report)
            if lacks_carriers(audit)
            else audit
        )
