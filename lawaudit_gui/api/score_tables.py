"""The patterns of a score table that was made elsewhere."""

import time
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from lawaudit_gui.api.arguments import PathLike
from lawaudit_gui.arrays import Floats
from lawaudit_gui.audit.json_output import positions, table_summary
from lawaudit_gui.case.tags import tags_from_letters
from lawaudit_gui.errors import UserError
from lawaudit_gui.interactions import patterns
from lawaudit_gui.interactions.lattice import phrase_count
from lawaudit_gui.interactions.metrics import Metrics, measure
from lawaudit_gui.language import tr
from lawaudit_gui.reading.tables.scores import read_scores
from lawaudit_gui.sections.model import Column, Section, Sentence, Table
from lawaudit_gui.settings import Settings


@dataclass(frozen=True)
class ExtractResult:
    scores: Floats
    metrics: Metrics
    published: Metrics
    exact: bool
    seconds: float

    def to_dict(self) -> dict[str, Any]:
        seconds = {"scoring": 0.0, "extraction": self.seconds}
        return table_summary(self.scores, self.metrics, self.published) | {"seconds": seconds}

    def sections(self) -> list[Section]:
        metrics, found = self.metrics, self.metrics.patterns
        fit = tr("{count} patterns, R² {fidelity:.3f}.").format(
            count=len(found.ranked), fidelity=metrics.fidelity
        )
        named = {tr("Exact") if self.exact else tr("Default"): metrics, tr("As published"): self.published}
        titles = tr("Reliable"), tr("By chance"), tr("Cancelling")
        ratios = Table(
            [Column(""), *(Column(title, "percent") for title in titles)],
            [(name, one.reliable_ratio, one.chance_ratio, one.conflict_ratio) for name, one in named.items()],
        )
        columns = [Column(tr("Pattern")), Column(tr("Effect"), "signed"), Column(tr("Reliable"), "percent")]
        names = {key: f" {key[0].upper()} ".join(map(str, positions(key[1]))) for key in found.ranked}
        rows = [(name, found.effect(key), metrics.share(key)) for key, name in names.items()]
        return [
            Section("ratios", sentences=[Sentence(fit, "lead")], table=ratios, place="summary"),
            Section("patterns", tr("The strongest patterns"), table=Table(columns, rows, printed_rows=10)),
        ]


def extract(
    table: PathLike, tags: str, *, exact: bool = False, threshold: float | None = None
) -> ExtractResult:
    """Extract the patterns of a score table.

    `tags` has a letter for each phrase: R relevant, I irrelevant or F forbidden.
    """
    least = Settings.checked({"threshold": threshold or 0.0}).threshold
    own_tags, scores = tags_from_letters(tags), read_scores(Path(table))
    if len(own_tags) != phrase_count(scores):
        text = tr("The table has {phrases} phrases, and --tags gives {tags}.")
        raise UserError(text.format(phrases=phrase_count(scores), tags=len(own_tags)))
    # Importing SciPy is no part of the time that is reported.
    import_module("lawaudit_gui.interactions.program")
    began = time.perf_counter()
    found = patterns.extract(scores, patterns.EXACT if exact else patterns.DEFAULT)
    seconds = time.perf_counter() - began
    published = (
        found.above(patterns.PUBLISHED.threshold) if exact else patterns.extract(scores, patterns.PUBLISHED)
    )
    metrics = measure(scores, found.above(least), own_tags)
    return ExtractResult(scores, metrics, measure(scores, published, own_tags), exact, seconds)
