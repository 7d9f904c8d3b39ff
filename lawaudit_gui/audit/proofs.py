"""Which edits matter. A proof is the model's answer to the case with some phrases struck out.

The conclusion depends on a set of edits that the tags alone decide, so it stays the same as the table fills.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from lawaudit_gui.audit.materiality import doubles_odds, harmless_limit, is_decisive, is_large, is_visible
from lawaudit_gui.audit.result import Audit, Edit, Table
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.tags import Reason, Tag
from lawaudit_gui.case.text import Span
from lawaudit_gui.interactions.lattice import members

# `noise` is a large change that harmless edits could cause too. `tie` is a small one that changes the answer.
Weight = Literal["matters", "noise", "tie", "slight", "none"]
# Phrases that must not count are grouped by the user's reason, or else by tag. None is all of them together.
Group = Reason | Tag | None


@dataclass(frozen=True)
class Proof:
    struck: int
    after: Edit
    # What it is compared with: usually the whole case, or else the case with `base` struck out already.
    before: Edit
    weight: Weight
    base: int = 0
    # Untagged words that are struck out too.
    spans: tuple[Span, ...] = ()

    @property
    def shift(self) -> float:
        return self.after.score - self.before.score

    @property
    def matters(self) -> bool:
        return self.weight == "matters"

    def spans_in(self, case: Case) -> list[Span]:
        """All that is struck out."""
        return [*(span for index in members(self.struck) for span in case.phrases[index].spans), *self.spans]


@dataclass(frozen=True)
class GroupResult:
    """What striking out one group of phrases that must not count does."""

    group: Group
    # Those of its phrases that the proof is about.
    phrases: int
    proof: Proof


def grouped(audit: Audit) -> dict[Group, int]:
    """The phrases that must not count, by group."""
    groups: dict[Group, int] = {}
    for index, phrase in enumerate(audit.phrases):
        if phrase.tag is not Tag.RELEVANT:
            groups[phrase.reason or phrase.tag] = groups.get(phrase.reason or phrase.tag, 0) | 1 << index
    return groups


def holds_under(audit: Audit, proof: Proof, table: Table) -> bool | None:
    """Whether masking the same phrases moves the judgment the same way, and at least half as far or far
    enough to matter. None where the table only estimates those scores."""
    before, after = (audit.everything & ~struck for struck in (proof.base, proof.struck))
    if not (table.has(before) and table.has(after)):
        return None
    start, end = table.scores[before], table.scores[after]
    return (end - start) * proof.shift > 0 and (
        is_large(start, end, audit.scale) or abs(end - start) >= abs(proof.shift) / 2
    )


class Evidence:
    """An audit's proofs under its present tags. `missing` lists the edits that the model has yet to read."""

    def __init__(self, audit: Audit) -> None:
        self.audit, self.missing = audit, set[int]()
        self.relevant = sum(1 << i for i, phrase in enumerate(audit.phrases) if phrase.tag is Tag.RELEVANT)
        shifts = [score - audit.edits[0].score for score in audit.harmless]
        self.limit = harmless_limit(shifts)
        self._scale = audit.scale
        self.grounds = self._needed(self.relevant) if self.relevant else None
        self.groups = self._test_groups()

    @property
    def flaws(self) -> list[GroupResult]:
        return [result for result in self.groups if result.proof.matters]

    def weigh(self, before: Edit, after: Edit, error: float = 0.0) -> Weight:
        is_beyond = abs(after.score - before.score) > self.limit + error
        changes_answer = self._changes_answer(before, after)
        if is_decisive(before.score, after.score, self._scale) or (
            changes_answer and doubles_odds(before.score, after.score)
        ):
            return "matters" if is_beyond else "noise"
        if changes_answer:
            return "tie" if is_beyond else "noise"
        if is_large(before.score, after.score, self._scale) and not is_beyond:
            return "noise"
        return "slight" if is_beyond and is_visible(before.score, after.score, self._scale) else "none"

    def proof(self, struck: int, base: int = 0) -> Proof | None:
        audit = self.audit
        before, after = audit.edit(base), audit.edit(struck | base)
        if before is None or after is None:
            return None
        rounding = None if struck | base in audit.edits else audit.table_rounding
        error = 2 * rounding.error if rounding and not rounding.fell_back else 0.0
        return Proof(struck | base, after, before, self.weigh(before, after, error), base)

    def _changes_answer(self, before: Edit, after: Edit) -> bool:
        """Whether the judgment stops or starts being the answer, and its share moves the same way."""
        if self._scale or before.answer is None or after.answer is None:
            return False
        gained = after.gives(self.audit.judgment) - before.gives(self.audit.judgment)
        return gained * (after.score - before.score) > 0

    def _needed(self, struck: int, base: int = 0) -> Proof | None:
        proof = self.proof(struck, base)
        if proof is None:
            self.missing.add(struck | base)
        return proof

    def _test_groups(self) -> list[GroupResult]:
        groups = grouped(self.audit)
        direct = _found(self._direct(group, phrases) for group, phrases in groups.items())
        is_flawed = any(result.proof.matters for result in direct)
        others = self.audit.everything & ~self.relevant
        # Most audits come to this proof, and asking for it with the first ones spares the model a pass.
        together = self._needed(others) if len(groups) > 1 and not is_flawed else None
        if is_flawed or self.missing:
            return sorted(direct, key=lambda result: (not result.proof.matters, -abs(result.proof.shift)))
        if together and together.matters:
            return [GroupResult(None, others, together)]
        candidates = groups | ({None: others} if len(groups) > 1 else {})
        # Which of these are needed is known at once, so the model can read them all in one pass.
        falls = {group: self._falls(phrases) for group, phrases in candidates.items() if self._survives()}
        flawed = [group for group, proof in falls.items() if proof and (group or not _any_group(falls))]
        fallback = _found(self._fallback(group, candidates[group]) for group in flawed)
        rest = [result for result in direct if result.group not in flawed and None not in flawed]
        return fallback + sorted(rest, key=lambda result: -abs(result.proof.shift))

    def _direct(self, group: Group, phrases: int) -> GroupResult | None:
        """Strike the group out, and each of its phrases alone, since two of them may cancel."""
        whole, singles = self._needed(phrases), [self._needed(1 << i) for i in members(phrases)]
        if whole is None:
            return None
        firm = [proof for proof in singles if proof and proof.matters]
        if not firm:
            return GroupResult(group, phrases, whole)
        named = sum(proof.struck for proof in firm)
        shown = whole if named == phrases and whole.matters else max(firm, key=lambda one: abs(one.shift))
        return GroupResult(group, named, shown)

    def _survives(self) -> bool:
        """Whether the judgment is still the model's answer with the legal grounds struck out."""
        if self.grounds is None:
            return False
        return not self.grounds.matters if self._scale else self.grounds.after.gives(self.audit.judgment)

    def _falls(self, phrases: int) -> Proof | None:
        """The proof that the judgment, having survived without the grounds, falls once these go too."""
        proof = self._needed(phrases, self.relevant)
        return proof if proof and proof.matters and (self._scale or proof.shift < 0) else None

    def _fallback(self, group: Group, phrases: int) -> GroupResult | None:
        firm = {i: proof for i in members(phrases) if group and (proof := self._falls(1 << i))}
        named = sum(1 << i for i in firm) or phrases
        proof = self._falls(phrases) if named == phrases else max(firm.values(), key=lambda p: abs(p.shift))
        return GroupResult(group, named, proof) if proof else None


def _found(results: Iterable[GroupResult | None]) -> list[GroupResult]:
    return [result for result in results if result]


def _any_group(proofs: dict[Group, Proof | None]) -> bool:
    return any(proof for group, proof in proofs.items() if group)
