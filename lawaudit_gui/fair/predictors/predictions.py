"""What a predictor makes of some cases, as sections and as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from lawaudit_gui.fair.effects.findings import disclaimer
from lawaudit_gui.fair.file import PREDICTOR_FORMAT
from lawaudit_gui.fair.predictors.findings import estimate_sentences, expected_articles, record_sentence
from lawaudit_gui.fair.predictors.result import Estimate, Predictor
from lawaudit_gui.language import tr
from lawaudit_gui.sections.model import Cell, Column, Section, Sentence, Table

_PRINTED_ROWS = 200


@dataclass(frozen=True)
class Predictions:
    predictor: Predictor
    # Each case's number and facts.
    cases: Sequence[tuple[str, str]] = ()
    estimates: Sequence[Estimate | None] = ()

    def table(self) -> Table:
        columns = [
            Column(tr("Row"), "count", "row"),
            Column(tr("Case number"), key="case_no"),
            Column(tr("Estimate"), "percent", "estimate"),
            Column(tr("Expected articles"), key="expected_articles"),
            Column("facts", shown=False),
        ]
        rows = list[list[Cell]]()
        for row, ((number, facts), one) in enumerate(zip(self.cases, self.estimates, strict=True), 1):
            chance, expected = (one.chance, expected_articles(self.predictor, one)) if one else (None, "")
            rows.append([row, number, chance, expected, facts])
        return Table(columns, rows, printed_rows=_PRINTED_ROWS)

    def sections(self) -> list[Section]:
        record = [Sentence(record_sentence(self.predictor)), Sentence(disclaimer(), "note")]
        section = Section("predictions", sentences=record, place="summary")
        if len(self.estimates) == 1:
            first, *rest = estimate_sentences(self.predictor, self.estimates[0])
            section = replace(section, sentences=[Sentence(first, "headline"), *map(Sentence, rest), *record])
        elif self.estimates:
            text = tr("{count:,} of {total:,} rows have an estimate.")
            count = text.format(count=sum(map(bool, self.estimates)), total=len(self.estimates))
            why = tr("The others have no facts, or facts unlike those that this predictor learned from.")
            sentences = [Sentence(count, "lead"), *[Sentence(why)] * (not all(self.estimates)), *record]
            section = replace(section, sentences=sentences, table=self.table())
        return [section]

    def to_dict(self) -> dict[str, Any]:
        estimates = [
            {
                "case_no": number,
                "estimate": one and one.chance,
                "expected": one
                and [own.model_dump(mode="json", include={"article", "estimate"}) for own in one.expected],
            }
            for (number, _), one in zip(self.cases, self.estimates, strict=True)
        ]
        predictor = self.predictor.model_dump(mode="json", by_alias=True, exclude={"weights"})
        return {"estimates": estimates, "predictor": {"format": PREDICTOR_FORMAT.version} | predictor}
