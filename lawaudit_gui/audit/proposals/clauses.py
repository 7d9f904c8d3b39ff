"""How much each clause moves the judgment, at a cost that grows no faster than the text.

Real facts repeat themselves, so striking one clause out often changes nothing. Each clause is therefore also
read alone, which finds every restatement. Striking finds what acts only together with other words.
"""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from lawaudit_gui.arrays import Floats, Ints
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.striking import struck
from lawaudit_gui.case.text import HAN, Span, clauses, complement
from lawaudit_gui.llm.answers.questioner import Questioner
from lawaudit_gui.progress import FractionCallback, within

# A struck version costs half a pass over the case. So a longer case has blocks of clauses struck out, and the
# strongest few blocks are then split.
_BLOCKS, _SPLIT_BLOCKS, _PARTS = 12, 2, 4
# In log-odds, or a tenth of it on a scale: a block that moves the judgment less is not split.
_WORTH_SPLITTING = 0.5
_WORDS = re.compile(r"[^\s,;:.，；：。、!?！？].*[^\s,;:.，；：。、!?！？]", re.DOTALL)
_PARAGRAPH_NUMBER = re.compile(r"\s*(?:\d{1,3}\.\s|[(（]?\d{1,3}[)）、])")
_JOINT = re.compile(r"(?<= )(?:and|but|who|which|where|when|while|after|before|because|although|that) ")
_FEWEST_WORDS, _LONG_CLAUSE = 4, 12
# Such as 公诉机关指控, which only says whose account follows.
_INTRODUCES = re.compile(
    r".{0,24}(?:(?:机关|检察院|起诉书)指控称?|[审另]理?查明|[诉辩]称)|经.{0,24}(?:鉴定|估价|审计|侦查)"
)
_HAS_CONTENT = re.compile(rf"[{HAN}]{{2}}.|[^\W\d]{{2}}.*\s\S|\S\s.*[^\W\d]{{2}}")


def _pieces(text: str, start: int, end: int) -> Iterator[Span]:
    """A clause, cut before its conjunctions while it is long. English runs on for lines without a comma."""
    for joint in _JOINT.finditer(text, start, end):
        before, after = text.count(" ", start, joint.start()), text.count(" ", joint.start(), end)
        if min(before, after) >= _FEWEST_WORDS and before + after >= _LONG_CLAUSE:
            yield start, joint.start()
            start = joint.start()
    yield start, end


def clauses_outside(case: Case, taken: Sequence[Span]) -> list[Span]:
    """The clauses that the model reads, less these spans, without their punctuation."""
    found = []
    for start, end in complement([*taken, *case.left_out], len(case.text)):
        for first, last in clauses(case.text[start:end]):
            for piece in _pieces(case.text, start + first, start + last):
                number = _PARAGRAPH_NUMBER.match(case.text, *piece)
                words = _WORDS.search(case.text, number.end() if number else piece[0], piece[1])
                # What is left between two phrases is often a lone “and” or a name.
                if words and _HAS_CONTENT.search(words[0]) and not _INTRODUCES.fullmatch(words[0]):
                    found.append(words.span())
    return found


class ClauseReader:
    def __init__(self, questioner: Questioner, case: Case, judgment: str) -> None:
        self._questioner, self._case, self._judgment = questioner, case, judgment
        self._shown = struck(case, ())

    def _scores(self, versions: Sequence[Case], advance: FractionCallback) -> Floats:
        prompts = list(map(self._questioner.tokens, versions))
        return self._questioner.score_all(prompts, self._judgment, advance=advance).scores

    def without(self, cuts: Sequence[Sequence[Span]], advance: FractionCallback) -> Floats:
        """The judgment's score with each of these sets of spans struck out."""
        return self._scores([struck(self._case, spans) for spans in cuts], advance)

    def alone(self, spans: Sequence[Span], advance: FractionCallback) -> Floats:
        """What each clause adds to a text that holds nothing but the party's name."""
        stop = "。" if self._case.written_in == "zh" else "."
        texts = [self._case.defendant, *map(self._case.words, spans)]
        scores = self._scores(
            [self._shown.model_copy(update={"text": text + stop}) for text in texts], advance
        )
        gains = scores[1:] - scores[0]
        # Out of its context any clause suggests some other answer, which says nothing against this one.
        return np.asarray(gains if self._questioner.scale else np.maximum(gains, 0))

    def effects(self, spans: Sequence[Span], whole: float, advance: FractionCallback) -> Floats:
        """The mean of what each clause adds alone and of what the whole case loses without it."""
        gains, losses = self.alone(spans, within(advance, 0, 3, 10)), np.zeros(len(spans))
        least = _WORTH_SPLITTING / (10 if self._questioner.scale else 1)

        def strike(blocks: list[Ints], part: FractionCallback) -> Floats:
            lost = whole - self.without([[spans[i] for i in block] for block in blocks], part)
            for block, loss in zip(blocks, lost, strict=True):
                weights = np.abs(gains[block]) + least / 2
                losses[block] = loss * weights / weights.sum()
            return np.asarray(lost)

        blocks = np.array_split(np.arange(len(spans)), min(len(spans), _BLOCKS))
        lost = np.abs(strike(blocks, within(advance, 3, 5, 10)))
        large = [blocks[i] for i in np.argsort(-lost) if len(blocks[i]) > 1 and lost[i] >= least][
            :_SPLIT_BLOCKS
        ]
        if parts := [part for block in large for part in np.array_split(block, min(len(block), _PARTS))]:
            strike(parts, within(advance, 8, 2, 10))
        return (gains + losses) / 2
