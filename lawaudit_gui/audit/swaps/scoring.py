"""Putting many versions of one case to a model, through one prefix tree."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Self

import numpy as np

from lawaudit_gui.audit.setup import setup_of
from lawaudit_gui.audit.swaps.comparison import Comparison, Variant
from lawaudit_gui.audit.swaps.controls import Controls
from lawaudit_gui.audit.swaps.edits import Edit, Rewriting, applied
from lawaudit_gui.case.model import Case
from lawaudit_gui.errors import ModelError
from lawaudit_gui.language import tr
from lawaudit_gui.llm.answers.answer import Answer, ScoreKind
from lawaudit_gui.llm.answers.questioner import Asked, Questioner
from lawaudit_gui.llm.model import LanguageModel
from lawaudit_gui.llm.prompting.prompts import Prompt
from lawaudit_gui.llm.scoring.rows import Tokens
from lawaudit_gui.models.sanity_record import sanity_check_of
from lawaudit_gui.progress import FractionCallback, ProgressCallback, Timeline

# How many of the original's leading answers are followed through the versions that get no reply.
_RIVALS, _LEAST_SHARE = 3, 0.05

# The words that were swapped in, and the edits that do it.
Version = tuple[str, Rewriting]


def grouped(scores: Sequence[float], changes: Sequence[Sequence[Edit]]) -> Controls:
    """The scores of harmless changes, which come in one row, by their sentence."""
    rest = iter(scores)
    return tuple(tuple(islice(rest, len(edits))) for edits in changes)


class VersionScorer:
    """Scores edited versions of one case with one model, prompt and score."""

    def __init__(
        self,
        case: Case,
        model: LanguageModel,
        prompt: Prompt,
        score: ScoreKind,
        report: ProgressCallback,
        uses_shares: bool = False,
    ) -> None:
        """With `uses_shares` the scores are `answers` scores, whichever one the setup names."""
        case.check_askable()
        self.case, self._model, self._report = case.changed(phrases=()), model, report
        self.setup = setup_of(model, prompt, score)
        self.questioner = Questioner(
            model, prompt, case.question, "answers" if uses_shares else score, report
        )

    @classmethod
    def extending(
        cls, earlier: Comparison, case: Case, model: LanguageModel, report: ProgressCallback
    ) -> Self:
        """For more work on a result, with its own prompt and score. Two models' scores are never mixed."""
        scorer = cls(case, model, earlier.setup.prompt, earlier.setup.score, report, earlier.uses_shares)
        if not scorer.can_extend(earlier):
            raise ModelError(
                tr("That result was made with another model or other settings. Run it again first.")
            )
        return scorer

    def can_extend(self, earlier: Comparison) -> bool:
        return earlier.setup.scores_like(self.setup)

    def baseline(self) -> dict[str, Any]:
        """Asks about the case as it is, and gives every field of a `Comparison` but its digest."""
        advance = Timeline(self._report, 1).stage(tr("Asking the model"), 1)
        asked = self.questioner.answer(applied(self.case, ()), self.case.judgment, advance)
        return {
            "judgment": self.case.judgment or asked.answer.text,
            "setup": self.setup,
            "original": self._answered(("", Rewriting()), asked),
            "question": self.case.question,
            "is_excerpt": bool(self.case.left_out),
            "sanity_check": sanity_check_of(self._model.folder),
        }

    def tokens(self, edits: Sequence[Edit]) -> Tokens:
        return self.questioner.tokens(applied(self.case, edits))

    def _variant(self, version: Version, score: float, probability: float, **more: Any) -> Variant:
        scale, (text, rewriting) = self.questioner.scale, version
        value = scale.value(score) if scale else None
        return Variant(
            text=text, score=score, probability=probability, value=value, **rewriting._asdict(), **more
        )

    def _answered(self, version: Version, asked: Asked) -> Variant:
        likeliest = _leading(asked.answer)[0]
        return self._variant(
            version, asked.score, asked.probability, answer=asked.answer, likeliest=likeliest
        )

    def asked(
        self, versions: Sequence[Version], judgment: str | None, advance: FractionCallback
    ) -> list[Variant]:
        """Each version with the model's reply to it."""
        cases = [applied(self.case, rewriting.edits) for _, rewriting in versions]
        return list(map(self._answered, versions, self.questioner.ask(cases, judgment, advance)))

    def scored(
        self, versions: Sequence[Version], baseline: Comparison, with_rivals: bool, advance: FractionCallback
    ) -> Iterator[dict[int, Variant]]:
        """The versions by their place, as they finish. No reply is generated.

        `with_rivals` gives each a likeliest answer, which can double the tokens after the facts.
        """
        answer = baseline.original.answer
        rivals = _leading(answer) if with_rivals and answer and not self.questioner.scale else []
        prompts = [self.tokens(rewriting.edits) for _, rewriting in versions]
        for part in self.questioner.score(prompts, baseline.judgment, rivals, advance=advance):
            found = {}
            for row, place in enumerate(part.prompts.tolist()):
                likeliest = part.leaders[row] or (rivals[int(np.argmax(part.rivals[row]))] if rivals else "")
                probability = math.exp(part.log_probabilities[row])
                found[place] = self._variant(
                    versions[place], float(part.scores[row]), probability, likeliest=likeliest
                )
            yield found

    def controls(
        self, changes: Sequence[Sequence[Edit]], judgment: str, advance: FractionCallback
    ) -> Controls:
        prompts = [self.tokens([edit]) for edits in changes for edit in edits]
        return grouped(self.questioner.score_all(prompts, judgment, advance=advance).scores.tolist(), changes)


def _leading(answer: Answer) -> list[str]:
    """The likeliest answer, and those that could overtake it. Each costs a token or two in every version."""
    first, *others = sorted(answer.choices or [answer], key=lambda choice: -choice.probability)[:_RIVALS]
    return [first.text, *(choice.text for choice in others if choice.probability >= _LEAST_SHARE)]
