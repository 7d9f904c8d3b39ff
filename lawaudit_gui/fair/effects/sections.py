"""An analysis as sections, and as JSON."""

import math
from functools import partial
from typing import Any

from lawaudit_gui.fair.corpus.model import Corpus
from lawaudit_gui.fair.corpus.sections import corpus_cautions, corpus_json
from lawaudit_gui.fair.effects import figures, findings
from lawaudit_gui.fair.effects.evidence import support
from lawaudit_gui.fair.effects.result import Analysis, Effect
from lawaudit_gui.language import tr
from lawaudit_gui.models.catalogue import short_name
from lawaudit_gui.sections.model import Cell, Chart, Column, Section, Sentence, Table, labelled
from lawaudit_gui.sections.shapes import Focus


def effects_table(analysis: Analysis) -> Table:
    def cells(one: Effect) -> list[Cell]:
        low, _, high = one.estimate or (None,) * 3
        # Rounded down, so that a weak instrument never shows the threshold itself.
        first_stage_f = one.first_stage_f and math.floor(100 * one.first_stage_f) / 100
        return [
            *(one.article, one.cited, one.estimate, low, high, findings.reason(one), one.raw_difference),
            *(one.doubly_robust, first_stage_f, one.f1, one.cancelling),
            support(one, len(analysis.effects)),
        ]

    columns = [
        Column(tr("Article"), key="article"),
        Column(tr("Cited"), "count", "cited"),
        Column(tr("Effect"), "points", "ate"),
        *(Column(key, shown=False) for key in ("low", "high", "reason")),
        Column(tr("Raw"), "points", "raw_difference"),
        Column(tr("Adjusted"), "points", "doubly_robust"),
        Column(tr("Strength (F)"), "number", "strength"),
        Column(tr("Encoder F1"), "number", "f1"),
        Column(tr("Cancelled by"), "points", "cancelling"),
        Column("support", shown=False),
    ]
    about = [Focus(name=one.article) for one in analysis.effects]
    return Table(columns, list(map(cells, analysis.effects)), about)


def _refuters_table(analysis: Analysis) -> Table:
    titles = findings.refuter_titles()
    columns = [Column(tr("Article"), key="article"), Column(tr("Effect"), "points", "ate")]
    columns += [Column(title, "points", name) for name, title in titles.items()]
    rows = [[one.article, one.estimate, *map(one.refuters.get, titles)] for one in analysis.effects]
    return Table(columns, rows, printed_rows=0)


def _rates_table(analysis: Analysis) -> Table:
    columns = [Column("", key="by"), Column(tr("Name"), key="name")]
    columns += [Column(tr("Judgments"), "count", "rows"), Column(tr("Outcome"), "percent", "rate")]
    rows: list[list[Cell]] = [
        [title, rate.name, rate.rows, rate.events / rate.rows]
        for kind, title in figures.rate_titles().items()
        for rate in analysis.rates.get(kind, ())
    ]
    return Table(columns, rows, printed_rows=0)


def _method(analysis: Analysis) -> Section:
    options = analysis.options
    method = tr(
        "Two-stage least squares over all the articles together, with Anderson–Rubin intervals. Rounds of "
        "five-fold cross-fitting: {count}."
    )
    lines = {
        tr("Instrument"): findings.instrument_titles()[options.instrument],
        tr("Encoder"): short_name(options.encoder) if options.encoder else tr("Built in"),
        tr("Method"): method.format(count=analysis.repeats),
        tr("Date"): f"{analysis.date}, LawAudit {analysis.version}",
    }
    return Section("method", tr("To repeat it"), labelled(lines.items()), place="appendix")


def effects_sections(corpus: Corpus, analysis: Analysis) -> list[Section]:
    outcome, height = corpus.targets().get(analysis.options.target, ""), 80 + 46 * len(analysis.effects)
    summary = [
        *findings.effect_sentences(analysis, outcome),
        *corpus_cautions(corpus),
        *findings.labelled_caution(analysis.model_labelled),
        Sentence(" ".join([*findings.remarks(analysis, outcome), findings.disclaimer()]), "note"),
    ]
    key = tr(
        "Figures are percentage points, with 95% intervals. Raw is the plain difference between judgments "
        "that cite the article and the rest. Adjusted is that difference among cases with like facts (doubly "
        "robust). An instrument needs a strength of 10. Encoder F1 is how well the facts tell that the "
        "article is cited, from 0 to 1. “Cancelled by” is the direct effect of the instrument that would "
        "account for the whole estimate."
    )
    rates = tr("{share:.0%} of the judgments have {outcome}. A plain rate is not an effect.")
    return [
        Section("findings", sentences=summary, place="summary"),
        Section(
            "effects",
            tr("Effects"),
            [Sentence(key, "note")],
            chart=Chart(partial(figures.forest_plot, analysis), height),
            table=effects_table(analysis),
        ),
        Section(
            "graph",
            tr("Causal graph"),
            [Sentence(findings.assumption(analysis))],
            chart=Chart(partial(figures.causal_graph, analysis, outcome), 300),
        ),
        Section(
            "refuters",
            tr("Refuters"),
            [Sentence(findings.refuters_sentence(analysis))],
            chart=Chart(partial(figures.refuters_plot, analysis), height),
            table=_refuters_table(analysis),
        ),
        Section(
            "rates",
            tr("Rates"),
            [Sentence(rates.format(share=analysis.events / analysis.rows, outcome=outcome))],
            chart=Chart(partial(figures.rates_chart, analysis), 300),
            table=_rates_table(analysis),
            chart_replaces_table=True,
        ),
        _method(analysis),
    ]


def effects_json(corpus: Corpus, analysis: Analysis) -> dict[str, Any]:
    outcome = corpus.targets().get(analysis.options.target, "")
    effects = [
        dict(zip(("low", "ate", "high"), one.estimate or (None,) * 3, strict=True))
        | {"reason": findings.reason(one), "support": support(one, len(analysis.effects))}
        | one.model_dump(mode="json", by_alias=True, exclude={"estimate"})
        for one in analysis.effects
    ]
    sentences = [
        *findings.effect_sentences(analysis, outcome),
        *findings.labelled_caution(analysis.model_labelled),
    ]
    said = [*(one.text for one in sentences), *findings.remarks(analysis, outcome)]
    found = analysis.model_dump(mode="json", by_alias=True) | {
        "outcome": outcome,
        "effects": effects,
        "findings": said,
    }
    return found | corpus_json(corpus, analysis.options.needed_values(corpus))
