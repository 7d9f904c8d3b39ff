"""Asking about one prompt: the model's greedy reply, and as much of the trie as the leading answers need.

Many inquiries go on side by side. In each round every one says which continuations it needs, and one pass
of the model serves them all.
"""

from collections.abc import Iterator

import numpy as np

from lawaudit_gui.arrays import Floats
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.questions import Wording
from lawaudit_gui.case.scales import Scale
from lawaudit_gui.language import speaking
from lawaudit_gui.llm.answers.answer import Answer, Choice
from lawaudit_gui.llm.answers.answer_list import AnswerList
from lawaudit_gui.llm.answers.reply_parser import answer_in, is_finished
from lawaudit_gui.llm.answers.trie import AnswerTrie, Branch, Path, Shares
from lawaudit_gui.llm.model import ANSWER_TOKENS
from lawaudit_gui.llm.prompting.encoding import Encoder

# Of a long list, the answers with at least this share are shown, but no more than these.
_LEAST_SHOWN, _MOST_SHOWN = 0.01, 5
# A stand-in is the likeliest answer, but for any that have less than this share.
_LEAST_SOUGHT = 0.002
# A list this short is shown whole.
_SHORT_LIST = 12
# An answer that is only shown, and not scored, may lack this much of its share.
_TOLERANCE = 2e-4


class Inquiry:
    def __init__(
        self, case: Case, wording: Wording, listed: AnswerList, judgment: str | None, encoder: Encoder
    ) -> None:
        self.case, self.wording, self._encoder, self._judgment = case, wording, encoder, judgment
        # The answer's shares are among these, whatever `judgment` is, so they depend on the case alone.
        self.answers = listed if wording.scale else listed.including([case.judgment])
        self.reply, self._is_written = "", False
        # The reply's words that answer the question, and what that answer is called.
        self.found: str | None = None
        self.name: str | None = None
        self._tokens: Path = ()
        # By a continuation: the likeliest next token, and the log-probabilities of those in the trie.
        self._best: dict[Path, int] = {}
        self._next: dict[Path, dict[int, float]] = {}

    @property
    def with_judgment(self) -> AnswerList:
        return self.answers.including([self._judgment])

    def learn(self, prefix: Path, log_probabilities: Floats) -> None:
        self._best[prefix] = int(log_probabilities.argmax())
        branches = (answers.trie.branch_at(prefix) for answers in (self.answers, self.with_judgment))
        tokens = [token for branch in branches if branch for token in branch.children]
        self._next[prefix] = dict(zip(tokens, log_probabilities[tokens].tolist(), strict=True))

    def needs(self, guess_ahead: bool) -> list[Path]:
        """The continuations to read next, and none once the inquiry is complete. With `guess_ahead` the
        reply is expected to be a listed answer, which saves passes at the price of some tokens."""
        self._follow_reply()
        wanted = [] if self._is_written else [self._tokens, *(self._guess() if guess_ahead else ())]
        branches = [
            *self._unread(self.answers, self._named()),
            *self._unread(self.with_judgment, [self._judgment]),
        ]
        if self._is_read(self.answers.trie.root):
            branches += self._doubtful()
        return list(dict.fromkeys([*wanted, *(branch.prefix for branch in branches)]))

    def shares(self, answers: AnswerList) -> Shares:
        return answers.trie.shares(
            {
                branch.prefix: np.array([[self._next[branch.prefix][token] for token in branch.children]])
                for prefix in self._next
                if (branch := answers.trie.branch_at(prefix)) and branch.children and self._is_read(branch)
            }
        )

    def _named(self) -> list[str | None]:
        return [self.name, self.case.judgment, self.case.true_answer]

    def _follow_reply(self) -> None:
        party = self.case.defendant
        while not self._is_written and self._tokens in self._best:
            token = self._best[self._tokens]
            if token in self._encoder.controls:
                self.reply, self._is_written = self.reply + "\n", True
            else:
                self._tokens += (token,)
                self.reply = self._encoder.decode(self._tokens)
                self._is_written = len(self._tokens) >= ANSWER_TOKENS or is_finished(
                    self.reply, self.wording, party
                )
            if self._is_written:
                self.found = answer_in(self.reply, self.wording, party)
                if self.found and not self.wording.scale:
                    self.name = self.answers.name_for(self.found)
                    self.answers = self.answers.including([self.name])

    def _guess(self) -> list[Path]:
        """The rest of the shortest spelling that the reply has begun."""
        branch = self.answers.trie.branch_at(self._tokens)
        if branch is None or not self._tokens:
            return []
        path = min((path for path, _ in branch.spellings), key=len)
        return [path[:end] for end in range(len(self._tokens) + 1, len(path) + 1)]

    def _is_read(self, branch: Branch) -> bool:
        return self._next.get(branch.prefix, {}).keys() >= branch.children.keys()

    def _unread(self, answers: AnswerList, texts: list[str | None]) -> list[Branch]:
        """What these answers' exact shares still need. A scale or a short list needs every answer's."""
        count = len(answers.options)
        found = (answers.find(text) for text in texts if text)
        whole = self.wording.scale is not None or count <= _SHORT_LIST
        wanted = range(count) if whole else [index for index in found if index is not None]
        return [branch for branch in answers.trie.branches_for(wanted) if not self._is_read(branch)]

    def _doubtful(self) -> list[Branch]:
        """The open branches that may hide a leading answer, or a part of one."""
        shares = self.shares(self.answers)
        ranked = np.sort(shares.known[0])
        # Where no answer reaches the least share that is shown, a stand-in must still be found.
        least = max(np.clip(ranked[-1], _LEAST_SOUGHT, _LEAST_SHOWN), ranked[-_MOST_SHOWN:][0])
        if not ranked[-1]:
            least = min(_LEAST_SHOWN, shares.open_shares.max())
        elif self.found or not self._is_written:
            least = max(least, _LEAST_SHOWN)
        leading = set(np.flatnonzero(shares.known[0] >= min(least, ranked[-1] or 1)).tolist())
        return [
            below
            for branch, share in zip(shares.open_branches, shares.open_shares[0], strict=True)
            if share >= least or (share > _TOLERANCE and not leading.isdisjoint(branch.answers))
            for below in _down_to_a_choice(self.answers.trie, branch)
        ]


def _down_to_a_choice(trie: AnswerTrie, branch: Branch) -> Iterator[Branch]:
    """The branch and, while there is only one way on, those after it that have to be read."""
    if not trie.is_settled(branch):
        yield branch
        if len(branch.children) == 1:
            yield from _down_to_a_choice(trie, *branch.children.values())


def answer_of(inquiry: Inquiry, as_written: bool) -> Answer:
    """Of a complete inquiry. `as_written` keeps the reply's own spelling, which the published score needs."""
    answers, case, found = inquiry.answers, inquiry.case, inquiry.found
    shares = inquiry.shares(answers).known[0]
    told = {"source": "free" if found else "ranked", "reply": inquiry.reply.strip().rstrip("\ufffd")}
    if inquiry.wording.scale:
        return Answer.checked(told | _expectation(inquiry.wording.scale, shares))
    own = answers.index(inquiry.name) if inquiry.name else int(shares.argmax())
    names = {
        index: text
        for text in (case.true_answer, case.judgment)
        if text and (index := answers.find(text)) is not None
    }
    names[own] = (found if as_written else inquiry.name) or answers.options[own].text
    leading = [index for index in np.argsort(-shares)[:_MOST_SHOWN].tolist() if shares[index] >= _LEAST_SHOWN]
    shown = range(len(shares)) if len(shares) <= _SHORT_LIST else {*leading, *names}
    choices = [
        Choice(text=names.get(index, answers.options[index].text), probability=shares[index])
        for index in sorted(shown, key=lambda index: (-shares[index], index))
    ]
    return Answer.checked(told | {"text": names[own], "probability": shares[own], "choices": choices})


def _expectation(scale: Scale, shares: Floats) -> dict[str, object]:
    """An ordered answer's fields, from each step's share."""
    with speaking(scale.language):
        steps = scale.steps
        mean = float(shares @ [step.score for step in steps])
        text = scale.words(mean)
    low, high = (steps[at].score for at in np.searchsorted(np.cumsum(shares), (0.1, 0.9)))
    bars: dict[str, float] = {}
    for step, share in zip(steps, shares, strict=True):
        bars[step.label] = bars.get(step.label, 0.0) + share
    return {
        "text": text,
        "probability": 1.0,
        "choices": [Choice(text=label, probability=share) for label, share in bars.items()],
        "value": scale.value(mean),
        # Nearly all of the answer may lie on one step, and the mean a little to one side of it.
        "low": scale.value(min(low, mean)),
        "high": scale.value(max(high, mean)),
    }
