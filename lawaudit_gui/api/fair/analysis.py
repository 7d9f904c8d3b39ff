"""FAIR: reading tables of judgments, and estimating the effect of each law article."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from lawaudit_gui import __version__
from lawaudit_gui.api.arguments import PathLike, Paths, as_list, as_paths, checked_outputs, refuse_unused
from lawaudit_gui.api.workspace import Workspace, shared_workspace
from lawaudit_gui.errors import UserError
from lawaudit_gui.fair.corpus.model import Corpus, Target
from lawaudit_gui.fair.corpus.sections import corpus_json, judgments_table, labels_sections, rows_section
from lawaudit_gui.fair.effects.findings import disclaimer
from lawaudit_gui.fair.effects.result import Analysis, EffectOptions, Instrument
from lawaudit_gui.fair.effects.sections import effects_json, effects_sections, effects_table
from lawaudit_gui.fair.file import SUFFIX, SavedAnalysis, open_analysis, save_analysis
from lawaudit_gui.fair.predictors.sections import training_sections
from lawaudit_gui.language import tr
from lawaudit_gui.progress import ProgressCallback, silent
from lawaudit_gui.reading.tables.columns import Columns, Role, guess_columns, header_key, with_roles
from lawaudit_gui.report.csv_export import save_csv
from lawaudit_gui.sections.model import Section, Sentence, Table
from lawaudit_gui.storage import write_file

if TYPE_CHECKING:
    from lawaudit_gui.reading.tables.reader import Sheet

# The column that the user named for each role, if any.
NamedColumns = Mapping[Role, str | None]


def named_columns(**names: str | None) -> NamedColumns:
    return cast(NamedColumns, names)


def open_sheet(
    paths: Sequence[Path], workspace: Workspace, report: ProgressCallback
) -> tuple["Sheet", Columns]:
    """The cells of some files, with the columns that were chosen for this header before, or a guess."""
    from lawaudit_gui.reading.tables.reader import read_table

    sheet = read_table(paths, report)
    return sheet, workspace.settings.columns.get(header_key(sheet.columns)) or guess_columns(sheet)


def load_sheet(sheet: "Sheet", columns: Columns, report: ProgressCallback) -> SavedAnalysis:
    from lawaudit_gui.fair.corpus.loading import load_corpus

    return SavedAnalysis(corpus=load_corpus(sheet, columns, report))


def open_saved(paths: Sequence[Path], named: NamedColumns, positive: str | None) -> SavedAnalysis | None:
    """The saved analysis among the inputs, if there is one. Its rows and columns cannot be changed."""
    if not any(path.suffix.lower() == SUFFIX for path in paths):
        return None
    if len(paths) > 1:
        raise UserError(
            tr("A saved analysis cannot be joined with other files. Give it alone, or give the tables.")
        )
    why = tr(
        "A saved analysis keeps the columns and labels that it was loaded with. Give the tables instead."
    )
    refuse_unused({**named, "outcome": None, "positive": positive}, why)
    return open_analysis(paths[0])


def _target_in(corpus: Corpus, asked: str | None) -> Target:
    if not asked:
        return corpus.default_target()
    target = "outcome" if corpus.outcome_column and asked.lower() == corpus.outcome_column[0] else asked
    if target not in corpus.targets():
        text = tr("There is no outcome “{name}”. Choose from: {names}.")
        raise UserError(text.format(name=asked, names=", ".join(corpus.targets())))
    return target


def open_tables(
    paths: Sequence[Path],
    named: NamedColumns,
    positive: str | None,
    workspace: Workspace,
    report: ProgressCallback,
    facts_suffice: bool = False,
) -> tuple[SavedAnalysis, Target]:
    """The judgments of some tables or of a saved analysis, and the outcome that `named` asks for."""
    asked = named.get("outcome")
    if saved := open_saved(paths, named, positive):
        return saved, _target_in(saved.corpus, asked)
    sheet, columns = open_sheet(paths, workspace, report)
    # These name what is read from whole judgments, unless the table has such a column itself.
    is_read = "text" in columns.roles and asked in {"outcome", "reversed", "probation"} - {*sheet.columns}
    columns = with_roles(columns, sheet.columns, {**named, "outcome": None if is_read else asked})
    if "outcome" not in columns.roles or (is_read and asked != "outcome"):
        refuse_unused({"positive": positive}, tr("It needs a column of outcomes."))
    positive = positive if asked or positive else columns.positive
    saved = load_sheet(sheet, columns.changed(positive=positive, facts_suffice=facts_suffice), report)
    return saved, _target_in(saved.corpus, asked if is_read else None)


def effect_options(target: Target, articles: str | Sequence[str] | None, **others: Any) -> EffectOptions:
    return EffectOptions.checked({"target": target, "articles": as_list(articles), **others})


def estimate(corpus: Corpus, options: EffectOptions, report: ProgressCallback) -> Analysis:
    from lawaudit_gui.fair.effects.analysis import analyse

    return analyse(corpus, options, report)


def analysis_sections(saved: SavedAnalysis, list_left_out: bool = False) -> list[Section]:
    """Everything that an analysis holds. A result from before the latest correction is marked so."""
    corpus, sections = saved.corpus, list[Section]()
    caution = [Sentence(tr("Out of date: a value has been corrected since. Run it again."), "caution")]
    if saved.is_outdated(saved.analysis):
        sections.append(Section("outdated", sentences=caution, place="summary"))
    sections += effects_sections(corpus, saved.analysis) if saved.analysis else []
    if saved.is_outdated(saved.training):
        sections.append(Section("predictors/outdated", tr("Predictors"), caution))
    sections += training_sections(saved.training) if saved.training else []
    options = saved.analysis.options if saved.analysis else saved.training and saved.training.options.effects
    needed = options.needed_values(corpus) if options else ()
    return [
        *sections,
        *labels_sections(corpus, corpus.labellings),
        rows_section(corpus, needed, list_left_out),
    ]


def save_report(path: Path, saved: SavedAnalysis, paper: str) -> None:
    """Write a PDF of the results that hold for the table as it now stands."""
    from lawaudit_gui.report.pdf import as_pdf

    outdated = [name for name in ("analysis", "training") if saved.is_outdated(getattr(saved, name))]
    current = saved.model_copy(update=dict.fromkeys(outdated))
    if not (current.analysis or current.training):
        raise UserError(tr("Estimate the effects for the table as it now stands first."))
    # The report counts the rows that were left out without listing them, as a file's name may name a party.
    sections = [replace(one, table=None) if one.key == "rows" else one for one in analysis_sections(current)]
    title = tr("The effect of each law article")
    if not current.analysis:
        title = tr("Predicting the outcome")
        sections.insert(0, Section("about", sentences=[Sentence(disclaimer(), "note")], place="summary"))
    write_file(path, as_pdf(title, sections, paper, f"LawAudit {__version__}"))


def write_outputs(
    outputs: Mapping[str, Path], saved: SavedAnalysis, table: Table, workspace: Workspace
) -> None:
    if path := outputs.get(SUFFIX):
        save_analysis(path, saved)
    if path := outputs.get(".csv"):
        save_csv(path, table)
    if path := outputs.get(".pdf"):
        save_report(path, saved, workspace.settings.paper)


@dataclass(frozen=True)
class ReadResult:
    corpus: Corpus
    list_left_out: bool = False

    def to_dict(self) -> dict[str, Any]:
        return {"rows": len(self.corpus.judgments)} | corpus_json(self.corpus)

    def sections(self) -> list[Section]:
        return [rows_section(self.corpus, list_all=self.list_left_out)]


@dataclass(frozen=True)
class EffectsResult:
    corpus: Corpus
    analysis: Analysis
    list_left_out: bool = False

    def to_dict(self) -> dict[str, Any]:
        return effects_json(self.corpus, self.analysis)

    def sections(self) -> list[Section]:
        return analysis_sections(
            SavedAnalysis(corpus=self.corpus, analysis=self.analysis), self.list_left_out
        )


def read(
    tables: Paths,
    *,
    out: PathLike | None = None,
    text: str | None = None,
    left_out: bool = False,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> ReadResult:
    """Read the facts, articles and results from whole Chinese judgments."""
    paths, workspace = as_paths(tables), workspace or shared_workspace()
    outputs = checked_outputs(paths, csv=out)
    saved, _ = open_tables(paths, {"text": text}, None, workspace, progress)
    write_outputs(outputs, saved, judgments_table(saved.corpus), workspace)
    return ReadResult(saved.corpus, left_out)


def effects(
    tables: Paths,
    *,
    facts: str | None = None,
    articles: str | None = None,
    outcome: str | None = None,
    positive: str | None = None,
    court: str | None = None,
    judge: str | None = None,
    article: str | Sequence[str] | None = None,
    instrument: Instrument = "facts",
    encoder: str | None = None,
    keep_leaks: bool = False,
    left_out: bool = False,
    out: PathLike | None = None,
    pdf: PathLike | None = None,
    csv: PathLike | None = None,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> EffectsResult:
    """Estimate the effect of law articles on an outcome."""
    paths, workspace = as_paths(tables), workspace or shared_workspace()
    outputs = checked_outputs(paths, lawfair=out, pdf=pdf, csv=csv)
    named = named_columns(facts=facts, articles=articles, outcome=outcome, court=court, judge=judge)
    saved, target = open_tables(paths, named, positive, workspace, progress)
    options = effect_options(target, article, instrument=instrument, encoder=encoder, keep_leaks=keep_leaks)
    analysis = estimate(saved.corpus, options, progress)
    write_outputs(
        outputs, saved.model_copy(update={"analysis": analysis}), effects_table(analysis), workspace
    )
    return EffectsResult(saved.corpus, analysis, left_out)
