"""Filling a score table from the model, through the cache."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext

import numpy as np

from lawaudit_gui.arrays import Floats, Ints
from lawaudit_gui.audit.materiality import share_of
from lawaudit_gui.audit.result import Edit, Table
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.striking import struck_phrases
from lawaudit_gui.interactions.lattice import members
from lawaudit_gui.interactions.patterns import PUBLISHED, extract
from lawaudit_gui.interactions.preview import completed
from lawaudit_gui.llm.answers.questioner import Questioner
from lawaudit_gui.llm.masks import Mask
from lawaudit_gui.llm.scoring import cache
from lawaudit_gui.llm.scoring.rows import Tokens
from lawaudit_gui.llm.scoring.scorer import Scorer
from lawaudit_gui.progress import FractionCallback


class ScoreTable:
    """One judgment's table under one mask. It starts from whatever an earlier run left in the cache."""

    def __init__(
        self,
        questioner: Questioner,
        scorer: Scorer,
        cases: Sequence[Case],
        judgment: str,
        mask: Mask,
        rivals: Sequence[str] = (),
        case_for: Callable[[int], int] = lambda _: 0,
        full_precision: bool = False,
    ) -> None:
        """`case_for` says in which of the cases a set of phrases is read. Only a swap has two."""
        self._questioner, self._scorer, self._cases, self._case_for = questioner, scorer, cases, case_for
        self._judgment, self.rivals, self.mask = judgment, tuple(rivals), mask
        self._encoded = [questioner.encode(case) for case in cases]
        self._stand_in, self._vector = (0, None) if mask.name == "struck" else scorer.stand_in(mask)
        self.is_approximate = scorer.is_approximate and not full_precision
        self.masks = np.arange(1 << len(cases[0].phrases))
        self._path = cache.path_for(
            questioner.cache_key(judgment, self.rivals),
            [(prompt.tokens.tolist(), prompt.owners.tolist()) for prompt in self._encoded],
            # What is struck out depends on the phrases' characters, and not only on their tokens.
            [case.digest() for case in cases] if mask.name == "struck" else None,
            list(map(case_for, self.masks.tolist())),
            mask,
            self.is_approximate,
        )
        # [score, log-probability, then each rival's score; mask]. NaN is not known yet.
        self.known: Floats = cache.load(self._path, (2 + len(self.rivals), len(self.masks)))
        self.scoring_seconds = self.extraction_seconds = 0.0

    def adopt(self, table: Table, masks: Ints | None = None) -> None:
        """Take over the scores that an earlier table measured, or only those at these masks."""
        if (table.mask, table.mask_digest) != (self.mask.name, self.mask.digest) or set(self.rivals) - set(
            table.rivals
        ):
            return
        measured = np.array(table.known, int) if table.is_estimate else self.masks
        taken = measured if masks is None else np.intersect1d(measured, masks)
        rows = [table.scores, table.log_probabilities, *(table.rivals[text] for text in self.rivals)]
        self.known[:, taken] = np.array(rows)[:, taken]

    def adopt_edits(self, edits: Mapping[int, Edit]) -> None:
        """Take over the proofs' scores, for a table that strikes phrases out as they do."""
        for struck, edit in edits.items():
            shares = [share for text in self.rivals if (share := edit.share(text)) and share < 1]
            if len(shares) == len(self.rivals):
                rivals = [math.log(share / (1 - share)) for share in shares]
                self.known[:, len(self.masks) - 1 - struck] = [edit.score, self._log_share(edit), *rivals]

    def _log_share(self, edit: Edit) -> float:
        return 0.0 if self._questioner.scale else math.log(max(share_of(edit.score), 1e-300))

    def missing(self, masks: Ints) -> Ints:
        return masks.compress(np.isnan(self.known[0, masks]))

    def tokens(self, masks: Ints) -> int:
        """The work that is left for these masks."""
        missing, prompt = self.missing(masks), self._encoded[-1]
        target = self._questioner.target_tokens(self._judgment, self.rivals)
        if self._scorer.uses_tree:
            return prompt.tree_tokens(missing, target)
        return len(missing) * (len(prompt.tokens) + target)

    def _prompt(self, present: int) -> Tokens:
        which = self._case_for(present)
        if self.mask.name != "struck":
            return self._encoded[which].masked(present, self._stand_in)
        return self._questioner.tokens(
            struck_phrases(self._cases[which], members(len(self.masks) - 1 - present))
        )

    def fill(self, masks: Ints, advance: FractionCallback) -> None:
        missing, began = self.missing(masks), time.perf_counter()
        if not len(missing):
            return
        prompts = list(map(self._prompt, missing.tolist()))
        self._scorer.prefer_centring()
        precision = nullcontext() if self.is_approximate else self._scorer.full_precision()
        with precision, cache.keeping(self._path, self.known) as learned:
            for read in self._questioner.score(prompts, self._judgment, self.rivals, self._vector, advance):
                self.known[:, missing[read.prompts]] = [read.scores, read.log_probabilities, *read.rivals.T]
                learned()
        self.scoring_seconds += time.perf_counter() - began

    def table(self, proofs: Mapping[int, Edit] | None = None, published: bool = False) -> Table:
        """With the unknown scores estimated. The scores of `proofs` replace its own, so that the two
        agree."""
        began, known = time.perf_counter(), self.known.copy()
        for struck, edit in (proofs or {}).items():
            known[:2, len(self.masks) - 1 - struck] = edit.score, self._log_share(edit)
        scores, log_probabilities, *rivals = map(completed, known)
        patterns = extract(scores)
        self.extraction_seconds = time.perf_counter() - began
        measured = np.flatnonzero(~np.isnan(known).any(axis=0)).tolist()
        return Table(
            mask=self.mask.name,
            mask_digest=self.mask.digest,
            scores=scores.tolist(),
            log_probabilities=np.minimum(log_probabilities, 0).tolist(),
            rivals={text: row.round(4).tolist() for text, row in zip(self.rivals, rivals, strict=True)},
            measured=len(measured),
            known=measured if len(measured) < len(self.masks) else (),
            patterns=patterns,
            published=extract(scores, PUBLISHED) if published else None,
        )
