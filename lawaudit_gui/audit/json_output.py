"""Results as the JSON of the command line."""

from collections.abc import Sequence
from typing import Any

from lawaudit_gui.arrays import Floats
from lawaudit_gui.audit.cautions import cautions, stated_answer
from lawaudit_gui.audit.conclusion import conclude
from lawaudit_gui.audit.court import agrees, pulls
from lawaudit_gui.audit.findings import Finding
from lawaudit_gui.audit.materiality import share_of
from lawaudit_gui.audit.pattern_findings import pattern_findings, ratio_sentence
from lawaudit_gui.audit.proofs import Proof
from lawaudit_gui.audit.reading import Reading
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.sections.answers import answer_sentence
from lawaudit_gui.case.model import Case, Question
from lawaudit_gui.case.striking import struck_text
from lawaudit_gui.interactions.lattice import members
from lawaudit_gui.interactions.metrics import Metrics, contributions
from lawaudit_gui.llm.answers.answer import Answer

_RATIOS = (
    "reliable_ratio", "chance_ratio", "chance_share", "conflict_ratio", "fidelity", "reliable_effect",
    "unreliable_effect",
)  # fmt: skip
_TABLE_KEYS = (
    *_RATIOS, "pattern_count", "scores", "patterns", "contributions", "orders", "as_published", "estimate",
    "intervals", "second_mask",
)  # fmt: skip


def positions(mask: int) -> list[int]:
    return [index + 1 for index in members(mask)]


def ratios(metrics: Metrics) -> dict[str, Any]:
    return {name: getattr(metrics, name) for name in _RATIOS} | {
        "pattern_count": len(metrics.patterns.ranked)
    }


def table_summary(scores: Floats, metrics: Metrics, published: Metrics | None) -> dict[str, Any]:
    patterns, (everything, reliable) = metrics.patterns, metrics.by_order.tolist()
    columns: Sequence[str] = ("positive", "negative", "reliable_positive", "reliable_negative")
    return ratios(metrics) | {
        "scores": scores.tolist(),
        "patterns": [
            {
                "op": key[0],
                "phrases": positions(key[1]),
                "effect": patterns.effect(key),
                "reliable": patterns.effect(key) * metrics.share(key),
            }
            for key in patterns.ranked
        ],
        "contributions": contributions(scores).tolist(),
        "orders": dict(zip(columns, [*everything, *reliable], strict=True)),
        "as_published": published and ratios(published),
    }


def _quantity(audit: Audit, score: float) -> dict[str, float]:
    if audit.ordered is None or audit.scale is None:
        return {}
    return {"months" if audit.ordered.kind == "sentence" else "value": audit.scale.value(score)}


def answer_summary(answer: Answer, question: Question | None = None) -> dict[str, Any]:
    is_sentence = question is not None and question.kind == "sentence"
    return answer.model_dump(mode="json") | ({"months": answer.value} if is_sentence else {})


def _proof(audit: Audit, case: Case | None, proof: Proof) -> dict[str, Any]:
    after = proof.after
    return _quantity(audit, after.score) | {
        "text": struck_text(case, proof.spans_in(case)) if case else None,
        "answer": after.answer,
        "probability": after.share(after.answer) if after.answer else None,
        "score": after.score,
        "score_before": proof.before.score,
        "judgment_probability": None if audit.ordered else share_of(after.score),
        "struck": positions(proof.struck),
        "struck_before": positions(proof.base),
        "weight": proof.weight,
    }


def _finding(audit: Audit, case: Case | None, finding: Finding) -> dict[str, Any]:
    return {
        "key": finding.key,
        "text": finding.text,
        "phrases": positions(finding.phrases),
        "firm": finding.firm,
        "proof": finding.proof and _proof(audit, case, finding.proof),
    }


def _table(reading: Reading) -> dict[str, Any]:
    second, estimate = (
        reading.audit.second,
        reading.margins
        and {
            "reliable_ratio": reading.reliable_interval,
            "conflict_ratio": reading.conflict_interval,
            "contributions": reading.contribution_intervals,
        },
    )
    return table_summary(reading.table.array, reading.metrics, reading.published) | {
        "estimate": reading.table.is_estimate,
        "intervals": estimate,
        "second_mask": {"mask": second.mask} | ratios(reading.second) if second and reading.second else None,
    }


def audit_summary(
    audit: Audit, case: Case | None, threshold: float = 0.0, biased: Sequence[str] = ()
) -> dict[str, Any]:
    """The JSON of `lawaudit audit`. The table's keys are null until there is a table."""
    case = case if case and case.digest() == audit.digest else None
    conclusion, reading = conclude(audit, biased), Reading(audit, threshold) if audit.table else None
    found = [*conclusion.findings, *(pattern_findings(reading) if reading else ())]
    if case and (stated := stated_answer(audit, case)):
        found.append(Finding("stated", stated))
    stored = {"phrases", "suggestions", "rounding", "table_rounding", "harmless", "setup", "seconds"}
    stand_in = [answer_sentence(audit.answer)] if audit.answer.is_stand_in else []
    return (
        (_table(reading) if reading else dict.fromkeys(_TABLE_KEYS))
        | audit.model_dump(mode="json", include=stored)
        | {
            "conclusion": {"key": conclusion.key, "text": conclusion.text},
            "answer": answer_summary(audit.answer, audit.ordered),
            "whole_answer": audit.whole_answer and answer_summary(audit.whole_answer, audit.ordered),
            "stage": audit.stage,
            "judgment": audit.judgment,
            "probability": audit.probability,
            "findings": [*([ratio_sentence(reading)] if reading else []), *(one.text for one in found)],
            "finding_details": [_finding(audit, case, finding) for finding in found],
            "remarks": [*stand_in, *cautions(audit, case)],
            "court": audit.court_answer
            and {"answer": audit.court_answer, "agrees": agrees(audit), "pulls": pulls(audit)},
            "aptitude": audit.sanity_check and audit.sanity_check.model_dump(mode="json"),
            "mask": audit.mask,
            "score": audit.setup.score,
        }
    )
