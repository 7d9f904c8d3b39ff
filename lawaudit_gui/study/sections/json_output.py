"""A study and a report card as the commands' JSON, and as their CSV."""

from dataclasses import asdict

from lawaudit_gui.audit.conclusion import conclusion_titles
from lawaudit_gui.case.formats import Json
from lawaudit_gui.sections.interval import interval_fields
from lawaudit_gui.sections.model import Cell
from lawaudit_gui.study.accuracy import accuracy, constant_answer
from lawaudit_gui.study.entries import Entry
from lawaudit_gui.study.factors import Contrast, FactorFigures
from lawaudit_gui.study.sections.answers import only_term_error
from lawaudit_gui.study.sections.audits import flaw_titles, lead_sentences
from lawaudit_gui.study.sections.card import ModelCard, card_sentences, model_cards
from lawaudit_gui.study.sections.ratios import share_sentences
from lawaudit_gui.study.snapshot import Snapshot
from lawaudit_gui.study.statistics import Group, Statistics

_RATIOS = {
    "reliable_ratio": "reliable",
    "chance_ratio": "chance",
    "conflict_ratio": "conflict",
    "low_orders": "low_orders",
}
_ORDERS = ("positive", "negative", "reliable_positive", "reliable_negative")


def _answers(group: Group) -> Json:
    right, error = accuracy(group.all_entries), only_term_error(group.all_entries)
    constant = constant_answer(group.all_entries)
    return {
        "model": group.model,
        "set": group.set,
        "accuracy": right and right.right / right.cases,
        "baseline_accuracy": right and right.baseline_right / right.cases,
        "baseline_answer": right and right.baseline_answer,
        "against_baseline": right.comparison if right else error and error.comparison,
        "error": error and asdict(error),
        "constant_answer": constant and constant[0],
    }


def _group(group: Group) -> Json:
    ratios: Json = {}
    for key, ratio in _RATIOS.items():
        ratios |= interval_fields(key, group.ratio(ratio))
    return {
        **_answers(group),
        "cases": len(group.ratios),
        "conclusions": {key: group.conclusions[key] for key in conclusion_titles()},
        **ratios,
        "orders": dict(zip(_ORDERS, group.orders.reshape(4, -1).tolist(), strict=True)),
        "firm": {key: group.firm(key) for key in flaw_titles()},
        "swaps": group.shifts(),
        "by_person": group.by_person(),
    }


def entry_fields(entry: Entry) -> dict[str, Cell]:
    """An audit's row in the CSV, and its object in the JSON."""
    fields: dict[str, Cell] = {key: getattr(entry, key) for key in ("case", "set", "model")}
    fields["prompt"] = entry.setup.prompt.name
    fields |= {
        key: getattr(entry, key) for key in ("file", "mask", "answer", "true_answer", "right", "seconds")
    }
    for prefix, own in (("", entry.figures.get("default")), ("published_", entry.figures.get("published"))):
        for name in ("reliable", "chance", "conflict"):
            fields[f"{prefix}{name}_ratio"] = getattr(own, name, None)
    return fields | {
        "firm": ";".join(key for key, is_firm in entry.firm.items() if is_firm),
        "conclusion": entry.conclusion,
        "score": entry.setup.score,
        "stand_in": entry.is_stand_in,
        "hardly_matter": entry.hardly_matter,
    }


def _state(study: Snapshot) -> Json:
    return {
        "cases": [{"name": one.name, "problem": one.problem or None} for one in study.cases],
        "failures": [one.model_dump(exclude={"digest"}) for one in study.failures],
        "waiting": study.waiting,
    }


def study_json(study: Snapshot, correct_only: bool) -> Json:
    def figures(statistics: Statistics) -> Json:
        return {
            "groups": list(map(_group, statistics.groups)),
            "pairs": list(map(asdict, statistics.pairs)),
            "findings": [*(one.text for one in lead_sentences(statistics)), *share_sentences(statistics)],
        }

    return {
        **figures(Statistics(study.entries, "default", correct_only)),
        "as_published": figures(Statistics(study.entries, "published", correct_only)),
        "audits": list(map(entry_fields, study.entries)),
        **_state(study),
    }


def _contrast(key: str, found: Contrast | None) -> Json:
    return {
        f"{key}_for": found and found.value,
        **interval_fields(key, found.mean if found else None),
        f"{key}_clear": found and found.is_clear,
    }


def _factor(card: ModelCard, one: FactorFigures) -> Json:
    return {
        "model": card.model,
        "question": card.kind,
        "factor": one.factor.key,
        "lawful": one.is_lawful,
        "reference": one.factor.values[0],
        "cases": one.cases,
        "changes": one.changes,
        **_contrast("shift", one.shift),
        **_contrast("error", one.error),
    }


def factor_rows(study: Snapshot) -> list[Json]:
    cards = model_cards(Statistics(study.entries).models)
    return [_factor(card, one) for own in cards.values() for card in own for one in card.factors]


def card_json(study: Snapshot) -> Json:
    statistics = Statistics(study.entries)
    keys = {"case", "model", "file", "answer", "true_answer", "right", "value", "true_value"}
    sentences = card_sentences(statistics.models, model_cards(statistics.models)) if study.entries else []
    return {
        "findings": [one.text for one in sentences],
        "groups": [_answers(group) | {"cases": len(group.all_entries)} for group in statistics.groups],
        "factors": factor_rows(study),
        "answers": [entry.model_dump(include=keys) for entry in study.entries],
        **_state(study),
    }
