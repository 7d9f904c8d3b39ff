"""Facts as TF-IDF features. Terms are hashed into buckets, so no word of a case is ever stored."""

import re
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfTransformer

from lawaudit_gui.progress import FractionCallback

BUCKETS = 1 << 20
WORD = "[0-9a-zß-ӿ]+"
_WORDS = re.compile(WORD)


def _pair_hashes(first: Any, second: Any) -> Any:
    return (first * np.uint32(40503) + second) * np.uint32(2654435761)


def _code_points(text: str) -> Any:
    return np.frombuffer(text.encode("utf-32-le", "ignore"), np.uint32)


def _is_han(codes: Any) -> Any:
    return (codes >= 0x3400) & (codes <= 0x9FFF)


def _word_hashes(text: str) -> Any:
    return np.array([zlib.crc32(word.encode()) for word in _WORDS.findall(text.lower())], np.uint32)


def word_terms(text: str) -> Any:
    """The bucket of each word, and of each pair of Chinese characters."""
    codes = _code_points(text)
    han = _is_han(codes)
    pairs = _pair_hashes(codes[:-1], codes[1:])[han[:-1] & han[1:]] >> 12
    return np.concatenate([pairs, _word_hashes(text) % BUCKETS]).astype(np.int32)


def ngram_terms(text: str) -> Any:
    """The bucket of each word and pair of words, or in Chinese of each pair and triple of characters.

    Chinese facts end with what the court found, so the pairs of the last third also get buckets of their own.
    """
    codes = _code_points(text)
    if 6 * _is_han(codes).sum() < len(codes):
        words = _word_hashes(text)
        parts = [words, _pair_hashes(words[:-1], words[1:])]
    else:
        pairs = _pair_hashes(codes[:-1], codes[1:])
        late = _pair_hashes(pairs[2 * len(pairs) // 3 :], np.uint32(0))
        parts = [pairs, _pair_hashes(pairs[:-1], codes[2:]), late]
    return (np.concatenate(parts) >> 12).astype(np.int32)


def term_counts(texts: Sequence[str], terms: Callable[[str], Any], advance: FractionCallback) -> Any:
    """[text, bucket], sparse."""
    columns, values = [], []
    for done, text in enumerate(texts):
        advance(done / len(texts))
        buckets, counts = np.unique(terms(text), return_counts=True)
        columns.append(buckets)
        values.append(np.minimum(counts, 255).astype(np.uint8))
    starts = np.cumsum([0, *map(len, columns)], dtype=np.int32)
    return sparse.csr_array((np.concatenate(values), np.concatenate(columns), starts), (len(texts), BUCKETS))


@dataclass(frozen=True, eq=False)
class Vocabulary:
    buckets: Any
    idf: Any

    @staticmethod
    def most_frequent(counts: Any, limit: int) -> "Vocabulary":
        """Keep the most frequent terms that occur in at least two texts."""
        frequency = np.zeros(BUCKETS, np.int64)
        np.add.at(frequency, counts.indices, 1)
        kept = np.argsort(-frequency, kind="stable")[: np.clip(np.count_nonzero(frequency > 1), 1, limit)]
        idf = 1 + np.log(counts.shape[0] / frequency[kept].clip(1))
        return Vocabulary(kept.astype(np.int32), idf.astype(np.float32))

    def known_shares(self, counts: Any) -> Any:
        """For each text, the share of its terms that are in the vocabulary."""
        return counts[:, self.buckets].sum(1) / counts.sum(1).clip(1)

    def features(self, counts: Any) -> Any:
        """[text, term], sparse, with rows of unit length."""
        weighting, x = TfidfTransformer(sublinear_tf=True), counts[:, self.buckets]
        weighting.idf_, x.data = self.idf, x.data.astype(np.float32)
        return weighting.transform(x, copy=False)
