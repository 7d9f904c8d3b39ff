"""Putting one question to one model: asking about cases, and scoring a judgment over many prompts."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.special import log_expit, logsumexp
from torch import Tensor

from lawaudit_gui.arrays import Floats, Ints
from lawaudit_gui.case.model import Case, Question
from lawaudit_gui.case.text import Span
from lawaudit_gui.llm.answers.answer import Answer, ScoreKind
from lawaudit_gui.llm.answers.answer_list import AnswerList, answer_list
from lawaudit_gui.llm.answers.inquiry import Inquiry, answer_of
from lawaudit_gui.llm.answers.trie import Branch, Path, Shares, Stray
from lawaudit_gui.llm.model import ANSWER_TOKENS, LanguageModel
from lawaudit_gui.llm.prompting.encoding import Encoded
from lawaudit_gui.llm.prompting.prompts import Prompt
from lawaudit_gui.llm.scoring.rows import Tokens, shared_length
from lawaudit_gui.llm.scoring.scorer import HeldPrompts
from lawaudit_gui.progress import FractionCallback, ProgressCallback, silent, within

# A batch keeps all its prompts' keys and values while their replies grow, so its size is bounded.
_BATCH_CASES = 32
# One read returns this many distributions over the whole vocabulary at most.
_READ_AT_ONCE = 256
# With so few replies unfinished, a pass costs more than the tokens in it.
_FEW = 4


class Asked(NamedTuple):
    answer: Answer
    # Of the judgment that was passed, or else of the answer.
    score: float
    probability: float


class Scores(NamedTuple):
    """A judgment's scores for some of the prompts."""

    prompts: Ints
    scores: Floats
    log_probabilities: Floats
    # [prompt, rival]: the log-odds of each rival's share.
    rivals: Floats
    # The likeliest answer, or "" where it would take more tokens to tell.
    leaders: list[str]


def _quiet(fraction: float) -> None:
    pass


class Questioner:
    """Every percentage that it gives is a share among the question's answers. The `answers` score is that
    share's log-odds, and an ordered question's score is the mean over its scale's steps."""

    def __init__(
        self,
        model: LanguageModel,
        prompt: Prompt,
        question: Question,
        score: ScoreKind = "answers",
        report: ProgressCallback = silent,
    ) -> None:
        """`report` is told of loading the weights, which happens on first use."""
        self.model, self.prompt, self.question, self._report = model, prompt, question, report
        self._wording = prompt.wording(Case(text="", question=question))
        self.scale = self._wording.scale
        # The paper has no score for an ordered question.
        self.score_kind: ScoreKind = "answers" if self.scale else score

    @cached_property
    def _gap(self) -> str:
        blank = Case(text=".", defendant="A", question=self.question)
        return self.model.encoder.encode(self.prompt, blank, []).gap

    @cached_property
    def answers(self) -> AnswerList:
        words = self._wording
        stray = (
            Stray.DROPPED if words.needs_full_sum else Stray.UNLISTED if words.open_ended else Stray.DIVIDED
        )
        return answer_list(self.model.encoder, words.options, words.openings, self._gap, stray)

    def encode(self, case: Case, phrases: Sequence[Sequence[Span]] | None = None) -> Encoded:
        return self.model.encode(self.prompt, case, phrases)

    def tokens(self, case: Case) -> Tokens:
        """The case's prompt, which does not depend on its phrases."""
        tokens = self.model.encoder.tokens(self.prompt, case)
        if self.model.context and len(tokens) + ANSWER_TOKENS > self.model.context:
            # This raises TooLong.
            self.encode(case, [])
        return tokens

    def answer(self, case: Case, judgment: str | None = None, advance: FractionCallback = _quiet) -> Asked:
        """`ask` about one case, for an answer that is shown and audited.

        It is read at full precision: rounding could tip a near tie in the reply, and another judgment would
        be audited. The case is kept as the scorer's trunk, so checking its edits costs little.
        """
        prompts, scorer = [self.tokens(case)], self.model.scorer(self._report)
        held = scorer.hold(prompts)
        with scorer.full_precision():
            (asked,) = self._ask_held(held, [case], judgment, advance)
        held.keep_as_trunk()
        return asked

    def ask(
        self, cases: Sequence[Case], judgment: str | None = None, advance: FractionCallback = _quiet
    ) -> list[Asked]:
        """The model's answer about each case, and the score there of `judgment` or else of that answer."""
        if not cases:
            return []
        prompts, scorer = [self.tokens(case) for case in cases], self.model.scorer(self._report)
        asked: dict[int, Asked] = {}
        batches = list(_batches(prompts, scorer.held_tokens()))
        done, total = 0, sum(work for _, work in batches)
        for batch, work in batches:
            held, part = scorer.hold([prompts[index] for index in batch]), within(advance, done, work, total)
            read = self._ask_held(held, [cases[index] for index in batch], judgment, part)
            asked |= zip(batch, read, strict=True)
            done += work
        return [asked[index] for index in range(len(cases))]

    def _ask_held(
        self, held: HeldPrompts, cases: list[Case], judgment: str | None, advance: FractionCallback
    ) -> list[Asked]:
        judged = judgment if self.score_kind == "answers" and not self.scale else None
        inquiries = [Inquiry(case, self._wording, self.answers, judged, self.model.encoder) for case in cases]
        going, part = list(range(len(cases))), advance
        while going:
            needs = [(index, path) for index in going for path in inquiries[index].needs(len(going) <= _FEW)]
            for (index, path), log_probabilities in zip(needs, _read(held, needs, part), strict=True):
                inquiries[index].learn(path, log_probabilities)
            # Reading the prompts is nearly all the work. Later rounds only give the chance to cancel.
            going, part = sorted({index for index, _ in needs}), within(advance, 1, 0, 1)
        answers = [answer_of(inquiry, as_written=self.score_kind == "published") for inquiry in inquiries]
        if self.score_kind == "published":
            return self._as_published(held, answers, judgment, part)
        asked = []
        for inquiry, answer in zip(inquiries, answers, strict=True):
            listed = inquiry.with_judgment
            scores, log_shares = self._scores(inquiry.shares(listed), listed, judgment or answer.text)
            asked.append(Asked(answer, float(scores[0]), float(np.exp(log_shares[0]))))
        return asked

    def _as_published(
        self, held: HeldPrompts, answers: list[Answer], judgment: str | None, advance: FractionCallback
    ) -> list[Asked]:
        targets = [self._target(judgment or answer.text) for answer in answers]
        steps = [(index, target[:at]) for index, target in enumerate(targets) for at in range(len(target))]
        sums = np.zeros((len(answers), 2))
        for (index, prefix), log_probabilities in zip(steps, _read(held, steps, advance), strict=True):
            token = targets[index][len(prefix)]
            own, others = log_probabilities[token], np.delete(log_probabilities, token).astype(np.float64)
            sums[index] += own - logsumexp(others), own
        return [
            Asked(answer, float(score), float(np.exp(log_p)))
            for answer, (score, log_p) in zip(answers, sums, strict=True)
        ]

    def _target(self, judgment: str) -> Path:
        """The tokens that the published score is summed over."""
        return self.model.encoder.continuation(self._gap + judgment)

    def _scores(self, shares: Shares, listed: AnswerList, judgment: str) -> tuple[Floats, Floats]:
        """By prompt: the score, and the logarithm of the judgment's share."""
        if self.scale:
            return shares.known @ [step.score for step in self.scale.steps], np.zeros(len(shares.known))
        log_odds = shares.log_odds(listed.index(judgment))
        return log_odds, log_expit(log_odds)

    def _plan(self, judgment: str, rivals: Sequence[str]) -> tuple[AnswerList, list[Branch], list[Path]]:
        """The answers, the branches of their trie that have to be read, and the targets that give them."""
        if self.scale:
            listed, wanted = self.answers, list(range(len(self.answers.options)))
        else:
            listed = self.answers.including([judgment, *rivals])
            wanted = [listed.index(text) for text in (judgment, *rivals)]
        # The published score needs no shares, and so costs no more than the paper's method.
        branches = listed.trie.branches_for(wanted) if self.score_kind == "answers" or rivals else []
        targets = [child.prefix for branch in branches for child in branch.children.values()]
        return (
            listed,
            branches,
            [*targets, *([self._target(judgment)] if self.score_kind == "published" else [])],
        )

    def target_tokens(self, judgment: str, rivals: Sequence[str] = ()) -> int:
        """How many positions are read for each prompt, the prompt's last one included."""
        targets = self._plan(judgment, rivals)[2]
        return len({target[:at] for target in targets for at in range(len(target))})

    def cache_key(self, judgment: str, rivals: Sequence[str] = ()) -> tuple[object, ...]:
        """All that `score` depends on, apart from its prompts and its vector."""
        listed, _, targets = self._plan(judgment, rivals)
        steps = [step.score for step in self.scale.steps] if self.scale else [judgment, *rivals]
        makers = listed.trie.root.spellings, listed.trie.stray, self._wording.openings, targets, steps
        return *self.model.identity, self.score_kind, hashlib.sha256(repr(makers).encode()).hexdigest()

    def score(
        self,
        prompts: Sequence[Tokens],
        judgment: str,
        rivals: Sequence[str] = (),
        vector: Tensor | None = None,
        advance: FractionCallback = _quiet,
    ) -> Iterator[Scores]:
        """Each prompt once, as soon as it is finished. A judgment or a rival that is not among the
        question's answers joins them. An ordered question ignores both, and its rivals are NaN."""
        if not len(prompts):
            return
        listed, branches, targets = self._plan(judgment, rivals)
        for part in self.model.scorer(self._report).read_targets(prompts, targets, vector, advance):
            count = len(part.prompts)
            scores, log_p = part.scores[:, -1], part.log_probabilities[:, -1]
            against, leaders = np.full((count, len(rivals)), np.nan), [""] * count
            if branches:
                shares = listed.trie.shares(_by_branch(branches, targets, part.log_probabilities))
                if self.score_kind == "answers":
                    scores, log_p = self._scores(shares, listed, judgment)
                if not self.scale:
                    leaders = _leaders(shares, listed, (judgment, *rivals))
                    for column, rival in enumerate(rivals):
                        against[:, column] = shares.log_odds(listed.index(rival))
            yield Scores(part.prompts, scores, log_p, against, leaders)

    def score_all(
        self,
        prompts: Sequence[Tokens],
        judgment: str,
        rivals: Sequence[str] = (),
        vector: Tensor | None = None,
        advance: FractionCallback = _quiet,
    ) -> Scores:
        """All of `score`, in the order of the prompts."""
        count = len(prompts)
        whole = Scores(
            np.arange(count),
            np.zeros(count),
            np.zeros(count),
            np.zeros((count, len(rivals))),
            [""] * count,
        )
        for part in self.score(prompts, judgment, rivals, vector, advance):
            for column in ("scores", "log_probabilities", "rivals"):
                getattr(whole, column)[part.prompts] = getattr(part, column)
            for index, leader in zip(part.prompts.tolist(), part.leaders, strict=True):
                whole.leaders[index] = leader
        return whole


def _batches(prompts: Sequence[Tokens], tokens: int) -> Iterator[tuple[list[int], int]]:
    """The prompts' indices in groups that share prefixes, each with the tokens that it takes."""
    batch: list[int] = []
    used = 0
    for index in sorted(range(len(prompts)), key=lambda index: prompts[index].tobytes()):
        prompt = prompts[index]
        own = len(prompt) - (shared_length(prompt, prompts[batch[-1]]) if batch else 0)
        if batch and (len(batch) == _BATCH_CASES or used + own > max(tokens, 2 * len(prompt))):
            yield batch, used
            batch, used, own = [], 0, len(prompt)
        batch.append(index)
        used += own
    if batch:
        yield batch, used


def _read(held: HeldPrompts, requests: list[tuple[int, Path]], advance: FractionCallback) -> Iterator[Floats]:
    """Each request's log-probabilities of the next token."""
    for start in range(0, len(requests), _READ_AT_ONCE):
        some = requests[start : start + _READ_AT_ONCE]
        yield from held.read(some, within(advance, start, len(some), len(requests)))


def _by_branch(branches: list[Branch], targets: list[Path], log_probabilities: Floats) -> dict[Path, Floats]:
    """From whole targets' log-probabilities to those of each branch's next tokens."""
    read, start = {}, 0
    columns = {target: column for column, target in enumerate(targets)}
    for branch in branches:
        before = log_probabilities[:, [columns[branch.prefix]]] if branch.prefix else 0
        read[branch.prefix] = log_probabilities[:, start : start + len(branch.children)] - before
        start += len(branch.children)
    return read


def _leaders(shares: Shares, listed: AnswerList, named: Sequence[str]) -> list[str]:
    """Each prompt's likeliest answer, where no other could overtake it. One that the caller named keeps the
    caller's spelling."""
    best = shares.known.argmax(1)
    others = shares.at_most.copy()
    others[np.arange(len(best)), best] = 0
    is_sure = shares.known.max(1) >= np.maximum(others.max(1), shares.unlisted)
    names = {listed.index(text): text for text in reversed(named)}
    return [
        names.get(index, listed.options[index].text) if sure else ""
        for index, sure in zip(best.tolist(), is_sure, strict=True)
    ]
