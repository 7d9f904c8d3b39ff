"""Applying a trained predictor to new facts."""

import base64
from collections.abc import Sequence
from itertools import compress
from typing import Any

import numpy as np
import safetensors.numpy
import torch

from lawaudit_gui.case.text import language_of
from lawaudit_gui.errors import ModelError, UserError
from lawaudit_gui.fair.corpus.terms import Vocabulary, ngram_terms, term_counts
from lawaudit_gui.fair.predictors import loop
from lawaudit_gui.fair.predictors.readers import inputs_for
from lawaudit_gui.fair.predictors.result import Estimate, Predictor
from lawaudit_gui.language import tr
from lawaudit_gui.progress import ProgressCallback, Timeline
from lawaudit_gui.reading.judgments.orders import without_orders

# In saved weights: the key of the inverse document frequencies, and the prefix of the network's own.
IDF, NETWORK = "rarity", "network."


def pack_weights(arrays: dict[str, Any]) -> str:
    return base64.b64encode(
        safetensors.numpy.save({name: np.array(one, order="C") for name, one in arrays.items()})
    ).decode()


def _damaged() -> UserError:
    return UserError(tr("The predictor's weights are damaged. Train it again."))


def apply_predictor(
    predictor: Predictor, facts: Sequence[str], report: ProgressCallback
) -> list[Estimate | None]:
    """An estimate for each text, or None where it is empty or unlike those that it learned from."""
    texts = [text if predictor.keep_leaks else without_orders(text) for text in facts]
    timeline, rows = Timeline(report, 3), np.arange(len(texts))
    counts = term_counts(texts, ngram_terms, timeline.stage(tr("Encoding the facts"), 1))
    try:
        arrays = safetensors.numpy.load(base64.b64decode(predictor.weights))
        terms = Vocabulary(arrays["buckets"], arrays[IDF])
        features, is_familiar = (
            terms.features(counts),
            terms.known_shares(counts) >= predictor.least_known_share,
        )
        expected = (features @ arrays["articles"] + arrays["intercepts"]).reshape(
            len(texts), len(predictor.effects)
        ) > 0
    except (ValueError, KeyError, IndexError, safetensors.SafetensorError) as error:
        raise _damaged() from error
    advance = timeline.stage(tr("Encoding the facts"), 1)
    inputs = inputs_for(predictor.name, predictor.fine_tuned, texts, features, rows, 0.5, advance)
    signature = arrays.get("signature")
    if (
        signature is not None
        and np.linalg.norm(np.resize(inputs.signature, signature.shape) - signature) > 0.01
    ):
        text = tr("{name} is no longer the encoder that this predictor was trained on.")
        raise ModelError(text.format(name=predictor.name))
    network = inputs.network()
    state = {name.removeprefix(NETWORK): one for name, one in arrays.items() if name.startswith(NETWORK)}
    try:
        network.load_state_dict({name: torch.tensor(one) for name, one in state.items()})
    except RuntimeError as error:
        raise _damaged() from error
    logits = loop.evaluate(network, network, inputs.rows, rows, timeline.stage(tr("Estimating"), 1))[:, 0]
    return [
        Estimate(chance=chance, expected=tuple(compress(predictor.effects, expected[row])))
        if is_familiar[row] and text.strip() and language_of(text) == predictor.language
        else None
        for row, (text, chance) in enumerate(zip(texts, logits.sigmoid().tolist(), strict=True))
    ]
