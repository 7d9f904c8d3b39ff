from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.special import expit, log_expit

from lawaudit_gui.llm.answers.answer import Answer, Choice
from lawaudit_gui.llm.answers.questioner import Asked, Questioner, Scores
from lawaudit_gui.llm.scoring.scorer import Scorer


@pytest.fixture
def ruled(model, monkeypatch):
    """The model replaced by `rule`, from a text to the log-odds of robbery against theft.

    `rounding` gives what 8 bits add to a text's score, and `read` collects the texts.
    """
    state = SimpleNamespace(rule=None, rounding=None, exact=False, read=[])

    def log_odds(text, answer):
        state.read.append(text)
        score = state.rule(text) + (state.rounding(text) if state.rounding and not state.exact else 0)
        return score if answer == "robbery" else -score

    def ask(self, cases, judgment=None, advance=None):
        asked = []
        for text in (self.tokens(case).tobytes().decode("utf-32-le") for case in cases):
            odds = log_odds(text, "robbery")
            scores = {"robbery": odds, "theft": -odds}
            choices = [
                Choice(text=name, probability=expit(scores[name]))
                for name in sorted(scores, key=lambda name: -scores[name])
            ]
            answer = Answer(**dict(choices[0]), source="free", reply=choices[0].text, choices=choices)
            asked.append(
                Asked(answer, scores[judgment or answer.text], expit(scores[judgment or answer.text]))
            )
        return asked

    def answer(self, case, judgment=None, advance=None):
        with full_precision(self):
            return ask(self, [case], judgment)[0]

    def score(self, prompts, judgment, rivals=(), vector=None, advance=None):
        scores = np.array([log_odds(prompt.tobytes().decode("utf-32-le"), judgment) for prompt in prompts])
        others = np.outer(scores, [1 if rival == judgment else -1 for rival in rivals])
        yield Scores(np.arange(len(prompts)), scores, log_expit(scores), others, [""] * len(prompts))

    @contextmanager
    def full_precision(self):
        state.exact = True
        yield
        state.exact = False

    monkeypatch.setattr(
        Questioner, "tokens", lambda self, case: np.frombuffer(case.text.encode("utf-32-le"), np.int32)
    )
    monkeypatch.setattr(Questioner, "ask", ask)
    monkeypatch.setattr(Questioner, "answer", answer)
    monkeypatch.setattr(Questioner, "score", score)
    monkeypatch.setattr(Scorer, "full_precision", full_precision)
    monkeypatch.setattr(
        Scorer, "is_approximate", property(lambda self: bool(state.rounding) and not state.exact)
    )
    return state
