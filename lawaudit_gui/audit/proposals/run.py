"""Proposing up to ten phrases: those that the model uses, the party's identity, and other people's
actions."""

from collections.abc import Iterator, Sequence

import numpy as np

from lawaudit_gui.arrays import Floats
from lawaudit_gui.audit.materiality import is_large
from lawaudit_gui.audit.proposals.clauses import ClauseReader, clauses_outside
from lawaudit_gui.audit.proposals.grouping import grouped
from lawaudit_gui.audit.proposals.people import identity_spans, other_actors
from lawaudit_gui.audit.proposals.result import Clause, Proposal, Proposals, Source, digest_without_phrases
from lawaudit_gui.audit.setup import setup_of
from lawaudit_gui.audit.stages.edits import edit_of
from lawaudit_gui.audit.swaps.people import names
from lawaudit_gui.case.model import MAX_PHRASES, Case
from lawaudit_gui.case.striking import struck
from lawaudit_gui.case.text import Span
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.llm.answers.answer import ScoreKind
from lawaudit_gui.llm.answers.questioner import Questioner
from lawaudit_gui.llm.model import LanguageModel
from lawaudit_gui.llm.prompting.prompts import Prompt
from lawaudit_gui.progress import ProgressCallback, Timeline

# Phrases for identity, and for other people's actions. The rest are for what the model uses.
_EACH_KIND = 2
# A clause is proposed at first if it has this part of the strongest one's effect.
_NOTABLE = 0.25
_MOST_CLAUSES = 32


class _Proposer:
    def __init__(self, case: Case, spans: list[Span], identities: list[Span], effects: Floats) -> None:
        self._case, self._spans, self._effects = case, spans, effects
        actors = other_actors(case, spans)
        self.strongest: list[int] = np.argsort(-np.abs(effects), kind="stable").tolist()
        # The party's own identity comes first, unless the model makes more of someone else's.
        notable = np.abs(effects) >= _NOTABLE * np.abs(effects).max()
        by_identity = sorted(map(spans.index, identities), key=lambda index: not notable[index])
        acts = [index for index in self.strongest if actors[index] and spans[index] not in identities]
        self.fixed = self._phrases(by_identity[:12], "identity", _EACH_KIND) + self._phrases(
            acts[:6], "other-person", _EACH_KIND
        )
        self.used = [
            index for index in self.strongest if index not in (*by_identity, *acts) and effects[index]
        ]
        self.notable_count = int(notable[self.used].sum())

    def _phrases(self, indices: Sequence[int], source: Source, most: int) -> list[Proposal]:
        texts = [self._case.words(self._spans[index]) for index in indices]
        proposals = []
        for group in grouped(texts, indices, most, names(self._case)):
            members = sorted((indices[place] for place in group), key=self.strongest.index)
            spans = tuple(self._spans[index] for index in members)
            proposals.append(Proposal(spans=spans, source=source, effect=float(self._effects[members].sum())))
        return proposals

    def with_used(self, count: int) -> list[Proposal]:
        """The proposals, if this many of the clauses that the model uses are among them."""
        return self.fixed + self._phrases(self.used[:count], "used", MAX_PHRASES - len(self.fixed))


def propose(
    case: Case, model: LanguageModel, prompt: Prompt, report: ProgressCallback, score: ScoreKind = "answers"
) -> Iterator[Proposals]:
    """The case needs no phrases. `score` only files the result with those of the same settings."""
    case.check_askable()
    identities = identity_spans(case)
    spans = sorted([*identities, *clauses_outside(case, identities)])
    if not spans:
        raise UserError(tr("The text is too short to propose phrases in. Select some words and tag them."))
    questioner = Questioner(model, prompt, case.question, "answers", report)
    length = len(questioner.encode(case, ()).tokens)
    model.scorer(report)
    timeline = Timeline(report, 16, model.expected_seconds(16 * length, length))
    asked = questioner.answer(struck(case, ()), case.judgment, timeline.stage(tr("Asking the model"), 1))
    judgment = asked.answer.text if case.question.is_ordered else case.judgment or asked.answer.text
    reader = ClauseReader(questioner, case, judgment)
    effects = reader.effects(spans, asked.score, timeline.stage(tr("Weighing each clause"), 12))

    # Weaker clauses join as restatements until striking everything out matters.
    proposer = _Proposer(case, spans, identities, effects)
    first = int(np.clip(proposer.notable_count, 2, MAX_PHRASES))
    counts = sorted({min(first * factor, len(proposer.used), _MOST_CLAUSES) for factor in (1, 2, 4)})
    candidates = list(map(proposer.with_used, counts))
    versions = [struck(case, [span for one in phrases for span in one.spans]) for phrases in candidates]
    tried = questioner.ask(versions, judgment, timeline.stage(tr("Testing the proposals"), 3))
    enough = next((i for i, one in enumerate(tried) if is_large(asked.score, one.score, questioner.scale)), 0)
    yield Proposals(
        digest=digest_without_phrases(case),
        setup=setup_of(model, prompt, score),
        answer=asked.answer,
        judgment=judgment,
        clauses=tuple(
            Clause(span=span, effect=effect) for span, effect in zip(spans, effects.tolist(), strict=True)
        ),
        phrases=tuple(candidates[enough]),
        whole=edit_of(asked, judgment),
        all_struck=edit_of(tried[enough], judgment),
    )
