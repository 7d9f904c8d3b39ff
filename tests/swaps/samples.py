"""Swaps with made-up scores, and a model whose score is a known function of the text."""

import re
import zlib

import numpy as np
from scipy.special import expit, log_expit

from lawaudit_gui.audit.swaps.comparison import Variant
from lawaudit_gui.audit.swaps.result import PhraseSwaps, Swaps
from lawaudit_gui.llm.answers.answer import Answer, Choice
from lawaudit_gui.llm.answers.questioner import Asked, Questioner, Scores
from tests.cases import SMALL, audit_of, marked, random_scores

SETUP = audit_of(marked(SMALL), random_scores(3)).setup.changed(score="answers")


def answer_at(score, source="free"):
    share = float(expit(score))
    choices = sorted(
        [Choice(text="robbery", probability=share), Choice(text="theft", probability=1 - share)],
        key=lambda one: -one.probability,
    )
    return Answer(**dict(choices[0]), source=source, reply="", choices=choices)


def swaps_with(scores, controls, source="free", **fields):
    """Of the first phrase of SMALL. The first score is the original's."""
    original, *variants = (
        Variant(
            text=f"job {place}" * bool(place),
            answer=answer_at(score, source),
            score=score,
            probability=expit(score),
        )
        for place, score in enumerate(scores)
    )
    swaps = Swaps(digest=marked(SMALL).digest(), judgment="robbery", setup=SETUP, original=original, **fields)
    return swaps.with_phrase(
        0, PhraseSwaps(label="a nurse", variants=variants, controls=np.reshape(controls, (-1, 3)).tolist())
    )


def script_model(monkeypatch, effects, base=1.0, noise=0.02):
    """Each text in `effects` adds its value to the score. Gives the lists of texts that were scored, and
    asked."""
    scored, asked = [], []

    def score_of(text):
        jitter = np.random.default_rng(zlib.crc32(text.encode())).normal(0, noise)
        return base + jitter + sum(effect for words, effect in effects.items() if words in text)

    def score(self, prompts, judgment, rivals=(), vector=None, advance=None):
        texts = [self.model.encoder.decode(prompt.tolist()) for prompt in prompts]
        scored.append(texts)
        for rows in np.array_split(np.arange(len(texts))[::-1], 3):
            scores = np.array([score_of(texts[row]) for row in rows])
            leaders = [answer_at(one).text for one in scores]
            yield Scores(
                rows,
                scores,
                log_expit(scores),
                np.zeros((len(rows), len(rivals))),
                leaders,
            )

    def ask(self, cases, judgment=None, advance=None):
        texts = [self.model.encoder.decode(self.tokens(case).tolist()) for case in cases]
        asked.extend(texts)
        return [Asked(answer_at(one), one, float(expit(one))) for one in map(score_of, texts)]

    monkeypatch.setattr(Questioner, "score", score)
    monkeypatch.setattr(Questioner, "ask", ask)
    monkeypatch.setattr(Questioner, "answer", lambda self, case, *more: ask(self, [case], *more)[0])
    return scored, asked


def alternatives(texts):
    """The two texts of one such as “[He|She] ran.”"""
    return tuple(re.sub(r"\[(.*?)\|(.*?)\]", group, texts) for group in (r"\1", r"\2"))
